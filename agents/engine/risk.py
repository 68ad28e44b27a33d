"""A second look at text that intake has already screened."""

from otherchair.agents.engine.turn import Turn
from otherchair.safety.verdict import Context, Verdict


async def screened_again(turn: Turn, text: str, context: Context) -> Verdict | None:
    """Parts can say together what none said alone, and the encoder may have arrived since."""
    verdict = await turn.services.gate.screen(text, context)
    return verdict if verdict.urgent or (verdict.alarming and not turn.cleared(text)) else None
