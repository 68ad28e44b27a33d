"""/settings: language, the character's gender and check-ins, in one message that is edited in place."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.engine.turn import Turn
from otherchair.agents.messages.outgoing import button, phrase
from otherchair.agents.records.checkins import CheckinState

_OFFERS = ("daily", "always", "never")


class Preferences(Flow):
    name = "settings"
    commands = ("settings",)
    needs_consent = False

    async def prompt(self, turn: Turn, edit: bool = False) -> None:
        profile = turn.profile
        language = profile.language if profile.language_from == "choice" else "auto"
        actions = ("done", "en", "ru", "auto", "female", "male", "any_gender")
        parts = [phrase("settings", language=language, gender=profile.character_gender or "any")]
        buttons = [button(action) for action in actions]
        if turn.consented and turn.personal:
            state = turn.records[CheckinState]
            parts.append(phrase("settings-form", count=state.length))
            buttons.append(button("long_form") if state.length == 10 else button("short_form"))
            if turn.services.options.checkins:
                parts.append(phrase("settings-offer", offer=state.offer))
                buttons += [button(offer, f"offer-{offer}") for offer in _OFFERS if offer != state.offer]
        turn.out.ask(*parts, buttons=buttons, reminder=phrase("settings-open"), edit=edit)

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
            case "short_form" | "long_form":
                turn.records[CheckinState].length = 20 if action == "long_form" else 10
            case "daily" | "always" | "never":
                turn.records[CheckinState].offer = action
            case _:
                profile.character_gender = None
        await self.prompt(turn, edit=True)
