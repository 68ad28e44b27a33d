"""How an exercise is shown: its scenes, the character's lines, and the question that ends each round."""

from collections.abc import Sequence

from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.exercise.setup import history_of
from otherchair.agents.messages.outgoing import Awaiting, Button, Part, Phrase, Role, button, phrase
from otherchair.agents.records.exercise import Story


class View:
    def __init__(self, turn: Turn, story: Story) -> None:
        self._turn, self._story = turn, story

    def about(self, key: str, **values: str | int) -> Phrase:
        """A string that names the character."""
        return phrase(key, **self._story.character.forms(self._turn.language), **values)

    def scene(self, paced: bool) -> None:
        story = self._story
        assert story.scene
        heading = phrase("round", round=story.round, rounds=story.rounds)
        self._turn.out.say(heading, story.scene, role=Role.SCENE, paced=paced)

    def speak(self, *parts: Part, paced: bool = False) -> None:
        speaker = self._story.character.name(self._turn.language)
        self._turn.out.say(*parts, role=Role.CHARACTER, speaker=speaker, paced=paced)

    def reaction(self, line: Part) -> None:
        bar = self._story.belief_bar
        self.speak(line, *([self.about("belief", bar=bar)] if bar else []))

    def ask_reply(self, *parts: Part, hint_seen: bool, role: Role = Role.GUIDE, more: Sequence[Button] = ()) -> None:
        turn, story = self._turn, self._story
        offer = button("hint" if story.example in story.examples else "example")
        buttons = [offer if hint_seen else button("hint", "a-hint"), *more]
        # After a reply that got its own answer, the button would be the only sign that anything was amiss.
        if any(last.hurt or (last.contestable and not last.answers) for last in story.exchanges[-1:]):
            buttons.append(button("meant_kindly"))
        if "wait" in story.apologised and turn.services.provider and not story.written_only:
            buttons.append(button("quicker"))
        if story.round == 1:
            known = story.character.id in history_of(turn, story.terms).characters
            buttons += [button("unlike"), *([button("changed")] if known else [])]
        reminder = self.about("your-turn")
        turn.out.ask(*parts, buttons=[*buttons, button("/stop")], awaiting=Awaiting.REPLY, role=role, reminder=reminder)
