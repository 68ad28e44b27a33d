"""Reading a reply beside its story, for an exercise, a circle or a study's arm."""

from dataclasses import replace

from otherchair.agents.cast.story_sheet import facts_among
from otherchair.agents.engine.services import Services
from otherchair.agents.library.remarks import Expected
from otherchair.agents.reader.reader import Reading
from otherchair.agents.records.exercise import Story
from otherchair.safety.verdict import Language

_FACTS = 3


async def read_reply(services: Services, story: Story, language: Language, thought: str, reply: str) -> Reading:
    """The reading holds a written answer if the reply is one that the story's sheet expects."""
    reading = await services.analyser.read(thought, reply, story.scene or "", _expected(services, story, language))
    just_misread = bool(story.exchanges) and story.exchanges[-1].contestable
    return replace(reading, protest=True) if just_misread and reading.objects else reading


async def facts_near(services: Services, story: Story, language: Language, reply: str) -> str:
    """What the written sheet says that bears most on the reply, for a model that is to answer it."""
    expected = _expected(services, story, language)
    questions = [one for one in (*expected.now, *expected.before, *expected.life) if one.is_question]
    return facts_among((await services.analyser.nearest(reply, questions))[:_FACTS], story.character, language)


def _expected(services: Services, story: Story, language: Language) -> Expected:
    library, name = services.library, story.script
    expected = Expected(common=library.lines[language].remarks)
    if name and name in library.stories_in(language):
        # A story told again keeps only its first scene.
        told = [library.remarks_on(name, language, at + 1) for at in range(1 if story.retold else story.round)]
        expected = Expected(
            now=told.pop() if len(told) == story.round else (),
            before=tuple(remark for scene in told for remark in scene),
            life=library.sheet(name, language).life,
            common=expected.common,
        )
    return expected
