"""Empathy training: comforting a stranger in one fixed story. No worry is asked for, and nothing is handed back."""

from otherchair.agents.cast import devil, trigger
from otherchair.agents.cast.brief import Brief
from otherchair.agents.engine.hearing import read_reply
from otherchair.agents.engine.hosting import tell_host
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.exercise.pause import Pause
from otherchair.agents.flows.needs.short_chat import ShortChat
from otherchair.agents.messages.outgoing import Awaiting, Role, button, phrase
from otherchair.agents.reader.labels import Move
from otherchair.agents.records.exercise import Story, Terms

STORY = "burst-pipe"
_PAINFUL = (Move.AGREE, Move.ATTACK, Move.ABOUT_SELF)


class EmpathyTraining(ShortChat):
    name = "empathy_training"

    story: Story | None = None
    painful_replies: int = 0

    async def prompt(self, turn: Turn) -> None:
        if self.busy:
            return
        story = self.story = self.story or self._introduce(turn)
        brief, forms = _brief(turn, story), story.character.forms(turn.language)
        heading = phrase("round", round=story.round, rounds=story.rounds)
        turn.out.say(heading, trigger.NEXT_SCENE.library(brief).scene, role=Role.SCENE, paced=True)
        turn.out.say(brief.thought_line, role=Role.CHARACTER, speaker=forms["nom"], paced=True)
        self.asked = turn.out.ask(
            phrase("your-turn", **forms), buttons=[button("/stop")], awaiting=Awaiting.REPLY
        ).number

    async def proceed(self, turn: Turn) -> None:
        reply = self._take(turn)
        assert self.story
        # A copy, so that a reply which raises an alarm is not kept.
        story = self.story.model_copy(deep=True)
        thought, earlier = _brief(turn, story).thought_line, [exchange.reply for exchange in story.exchanges[-2:]]
        reading = await read_reply(turn.services, story, turn.language, thought, reply)
        if reading.worse:
            await turn.open(Pause(worse=True))
            return
        story.record(thought, reply, reading)
        reaction = (
            await self._answer(turn, devil.REACTION, _brief(turn, story), reply, earlier, "reply")
        ).lines.reaction
        self.story = story
        tell_host(turn, "round")
        story.said.append(reaction)
        turn.out.say(reaction, role=Role.CHARACTER, speaker=story.character.name(turn.language))
        if story.round == story.rounds:
            turn.out.say(trigger.ENDING.library(_brief(turn, story)).scene, role=Role.SCENE, paced=True)
            await self._finish(turn)
            return
        story.round += 1
        painful = any(move in _PAINFUL for move in reading.moves)
        self.painful_replies += painful
        await (turn.open(Pause()) if painful and self.painful_replies % 2 == 0 else self.prompt(turn))

    def _introduce(self, turn: Turn) -> Story:
        library = turn.services.library
        written, character = library.stories[STORY], library.characters[0]
        turn.out.say(phrase("empathy-begins", **character.forms(turn.language)))
        return Story(
            seed=self.seed,
            character=character,
            worry="",
            theme=written.theme,
            trap=written.trap,
            script=STORY,
            terms=Terms(rounds=self.rounds, adapts=False),
            written_only=True,
        )


def _brief(turn: Turn, story: Story) -> Brief:
    return story.brief(turn.services.library, turn.language)
