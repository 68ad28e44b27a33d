"""What the bot says in one step, and the question that it leaves open."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from otherchair.agents.engine.stack import FlowStack
from otherchair.agents.messages.outgoing import Awaiting, Button, Part, Phrase, Question, Role, Say
from otherchair.agents.records.person import Session


class Outbox:
    def __init__(self, session: Session, stack: FlowStack, now: datetime) -> None:
        self._session, self._stack, self._now = session, stack, now
        self._said: list[Say] = []

    def __iter__(self) -> Iterator[Say]:
        return iter(self._said)

    def __len__(self) -> int:
        return len(self._said)

    def send(self, say: Say) -> None:
        self._said.append(say)

    def lead_with(self, say: Say) -> None:
        """It goes before whatever else this step says."""
        self._said.insert(0, say)

    def say(self, *parts: Part, role: Role = Role.SYSTEM, speaker: str | None = None, paced: bool = False) -> None:
        self.send(Say(role, parts, speaker, paced=paced))

    def ask(
        self,
        *parts: Part,
        buttons: Sequence[Button],
        awaiting: Awaiting = Awaiting.CHOICE,
        role: Role = Role.SYSTEM,
        speaker: str | None = None,
        reminder: Phrase | None = None,
        paced: bool = False,
        edit: bool = False,
    ) -> Question:
        """The reminder defaults to the last part."""
        session = self._session
        # Taken from the clock, so that a button from before a deletion cannot match a question from after it.
        number = session.last_question = max(session.last_question + 1, int(self._now.timestamp() * 1000))
        if reminder is None and awaiting is not Awaiting.NOTHING and isinstance(parts[-1], Phrase):
            reminder = parts[-1]
        session.question = Question(
            number=number, awaiting=awaiting, buttons=list(buttons), reminder=reminder, about_safety=role is Role.HELP
        )
        self.send(Say(role, parts, speaker, buttons, question=number, asks=awaiting, paced=paced, edit=edit))
        return session.question

    def remind(self, *parts: Part) -> None:
        """Says something beside the point, and puts the open question back in view."""
        question = None if self._stack.top.busy else self._session.question
        if question and question.reminder:
            parts = (*parts, question.reminder)
        if question and parts:
            role = Role.HELP if question.about_safety else Role.SYSTEM
            self.send(Say(role, parts, buttons=question.buttons, question=question.number))
        elif parts:
            self.say(*parts)

    def aside(self, say: Say) -> None:
        """A message with command buttons of its own, which leaves the open question open."""
        self.send(say)
        if self._session.question:
            self._session.question.asides = list(say.buttons)
        self.remind()

    def invite(self, said: Phrase, buttons: Sequence[Button]) -> None:
        """Speaks unprompted. What they left half done can still be answered."""
        question = self._session.question
        if question and question.awaiting is not Awaiting.NOTHING and self._stack.top.left_after > timedelta():
            question.asides = list(buttons)
            self.send(Say(Role.SYSTEM, [said], buttons=buttons))
        else:
            self.ask(said, buttons=buttons, awaiting=Awaiting.NOTHING)
        self.send_directly(unprompted=True)

    def send_directly(self, unprompted: bool = False) -> None:
        """For the last message, since the way back to where they last wrote may have expired."""
        self._said[-1] = replace(self._said[-1], direct=True, unprompted=unprompted)
