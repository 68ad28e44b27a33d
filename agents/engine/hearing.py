"""Reading a reply beside its story, for an exercise, a circle or a study's arm."""

from otherchair.agents.engine.turn import Services
from otherchair.agents.library.remarks import Expected
from otherchair.agents.reader.reader import Reading
from otherchair.agents.records.exercise import Story
from otherchair.safety.verdict import Language


async def read_reply(services: Services, story: Story, language: Language, thought: str, reply: str) -> Reading:
    """The reading holds a written answer if the reply is one that the story's sheet expects."""
    library, name = services.library, story.script
    expected = Expected(common=library.lines[language].remarks)
    if name in library.stories:
        # A story told again keeps only its first scene.
        told = [library.remarks_on(name, language, at + 1) for at in range(1 if story.retold else story.round)]
        expected = Expected(
            now=told.pop() if len(told) == story.round else (),
            before=tuple(remark for scene in told for remark in scene),
            life=library.sheet(name, language).life,
            common=expected.common,
        )
    return await services.analyser.read(thought, reply, story.scene or "", expected)
