"""/settings: language and the character's gender, in one message that is edited in place."""

from otherchair.agents.speech import button, phrase
from otherchair.agents.turn import Flow, Turn


class Settings(Flow):
    name = "settings"
    commands = ("settings",)
    needs_consent = False

    async def prompt(self, turn: Turn, edit: bool = False) -> None:
        profile = turn.profile
        language = profile.language if profile.language_from == "choice" else "auto"
        actions = ("done", "en", "ru", "auto", "female", "male", "any_gender")
        turn.ask(
            phrase("settings", language=language, gender=profile.character_gender or "any"),
            buttons=[button(action) for action in actions],
            edit=edit,
        )

    async def press(self, turn: Turn, action: str) -> None:
        profile = turn.profile
        match action:
            case "done":
                await turn.close(self)
                return
            case "en" | "ru":
                profile.language, profile.language_from = action, "choice"
            case "auto":
                profile.language_from = "writing"
            case "female" | "male":
                profile.character_gender = action
            case _:
                profile.character_gender = None
        await self.prompt(turn, edit=True)
