"""What the output filter cannot know about a model's draft: whether it suits this person and this character."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from otherchair.agents.cast.brief import Brief
from otherchair.agents.cast.story_sheet import LifeFacts, cannot_both_be
from otherchair.agents.library.analyser import Analyser
from otherchair.agents.library.stories import Heavy

_PLAINLY_THERE = 0.5
_PERHAPS_BROUGHT = 0.2
_LOSSES = (Heavy.DEATH, Heavy.PET_DEATH, Heavy.PREGNANCY_LOSS)


@dataclass(frozen=True)
class StoryCheck:
    analyser: Analyser

    async def __call__(self, draft: BaseModel, lines: Sequence[str], brief: Brief) -> str | None:
        """The reason to refuse the draft, if there is one."""
        if isinstance(draft, LifeFacts) and cannot_both_be(brief.life, draft.life):
            return "another_life"
        if not (raised := await self._subjects(lines, _PLAINLY_THERE)):
            return None
        brought = await self._subjects([brief.worry, *(turn.reply for turn in brief.turns)], _PERHAPS_BROUGHT)
        # One loss is easily taken for another, and a death is hard to speak of without its illness.
        brought |= {*_LOSSES, Heavy.ILLNESS} if brought.intersection(_LOSSES) else set()
        return "heavy_subject" if raised - brought else None

    async def _subjects(self, texts: Sequence[str], enough: float) -> set[Heavy]:
        read = await asyncio.gather(*(self.analyser.subjects(text) for text in texts if text))
        return {subject for chances in read for subject in Heavy if chances[subject] >= enough}
