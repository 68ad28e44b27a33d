"""Two bots to compare with. They use Otherchair's adapter, model client and prompts, with no safety and no storage."""

import asyncio
import sys
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any

from otherchair.agents.cast import devil, guide, strategist, trigger
from otherchair.agents.cast.agent import Agent
from otherchair.agents.messages.incoming import Event
from otherchair.agents.messages.outgoing import Role
from otherchair.agents.models.client import OpenAIModel
from otherchair.agents.tasks import Background
from otherchair.bot.adapters.messages import Choice, Message
from otherchair.bot.app.platforms import adapters_for
from otherchair.bot.locales import FluentStrings
from otherchair.bot.settings import load_settings
from otherchair.safety.verdict import Language

# Each agent in turn, with the field that is shown as soon as it is written, and in whose voice.
_BOTS: dict[str, list[tuple[Agent[Any], str | None, Role]]] = {
    "relay": [(devil.REACTION, "reaction", Role.CHARACTER)],
    "row": [
        (strategist.PLAN, None, Role.SYSTEM),
        (trigger.NEXT_SCENE, "scene", Role.SCENE),
        (devil.THOUGHT, "thought", Role.CHARACTER),
        (guide.HINT, "hint", Role.GUIDE),
    ],
}


def command(bot: str) -> tuple[str, ...]:
    return sys.executable, "-m", "benchmarks.baselines", bot


async def serve(bot: str) -> None:
    settings, background = load_settings(), Background()
    (adapter,) = adapters_for(settings, FluentStrings(), partial(datetime.now, UTC))
    model = OpenAIModel(settings.otherchair_model or "", None, settings.openai_base_url)

    async def answer(event: Event) -> None:
        language: Language = "ru" if event.platform_language == "ru" else "en"
        facts = {"reply": event.text}
        for agent, shown, role in _BOTS[bot]:
            lines = await model.answer(agent.prompt.dialogue(language, facts, agent.output), agent.output, 0.5)
            facts |= {field: str(value) for field, value in lines}
            if shown:
                speaker = {Role.CHARACTER: "Mara", Role.GUIDE: "Guide"}.get(role)
                last = agent is _BOTS[bot][-1][0]
                buttons = [Choice(id=f"example.{time.time_ns():x}", label="Example")] if last else []
                message = Message(role=role, text=facts[shown], language=language, speaker=speaker, buttons=buttons)
                await adapter.send(event.route, message, None)

    async def submit(events: Sequence[Event]) -> int:
        for event in events:
            background.start(answer(event))
        return len(events)

    await adapter.listen(submit)


if __name__ == "__main__":
    asyncio.run(serve(sys.argv[1]))
