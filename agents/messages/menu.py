"""The commands that every platform lists, in order. The registry of flows checks that each is served."""

MENU = (
    *("practice", "stop", "talk", "calm", "checkin", "progress", "journal", "remind"),
    *("settings", "help", "plan", "privacy", "export", "delete"),
)
