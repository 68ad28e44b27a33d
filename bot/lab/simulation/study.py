"""A whole study with simulated participants, through the real bot on a throw-away store, with the waits skipped."""

import asyncio
import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from random import Random

from tqdm import tqdm

from otherchair.agents.library.questionnaires import questionnaires
from otherchair.agents.library.study_design import AFTER, Design, FollowUpWave
from otherchair.agents.messages.outgoing import Awaiting
from otherchair.agents.records.study import Studies
from otherchair.bot.adapters.messages import Choice, Done
from otherchair.bot.lab.simulation.driver import Simulation, simulation
from otherchair.bot.lab.simulation.participant import STYLES, Participant
from otherchair.bot.reports.study_export import StudyData, gather
from otherchair.bot.settings import Settings
from otherchair.safety.common.embeddings import Embedder

_DROPS_OUT_EVERY, _WITHDRAWS_EVERY, _LOST_EVERY, _LATE_EVERY = 7, 10, 6, 5
_SKIPPED = 0.01
_INPUTS_TO_FIRST_ITEM = 3
_INVITATION_SECONDS = 30


class _Clock:
    def __init__(self) -> None:
        self._skipped = timedelta()

    def __call__(self) -> datetime:
        return datetime.now(UTC) + self._skipped

    def reach(self, moment: datetime) -> None:
        self._skipped += max(timedelta(), moment - self())


class _Respondent(Participant):
    """Meets a study's criteria, and now and then skips an item."""

    design: Design

    async def act(self, awaiting: Awaiting, choices: Sequence[Choice]) -> str | Choice:
        asked, by_action = self.transcript.entries[-1].text, {one.id.partition(".")[0]: one for one in choices}
        for criterion in self.design.eligibility or ():
            if criterion.said_in(self.language) in asked and "yes" in by_action:
                return by_action["yes" if criterion.eligible else "no"]
        if awaiting is Awaiting.RATING and self._chance.random() < _SKIPPED:
            return by_action["skip"]
        if awaiting is Awaiting.RATING and "rate_a" not in by_action:
            return str(self._chance.randint(*map(int, re.findall(r"\d+", asked)[-2:])))
        return await super().act(awaiting, choices)


async def rehearse(settings: Settings, design: Design, encoder: Embedder, people: int, seed: int) -> StudyData:
    """`settings` names the file that `design` was read from."""
    chance, clock, staying = Random(seed), _Clock(), list[Participant]()
    forms = questionnaires(settings.options.questionnaires)
    items = sum(len(forms[name].items) for name in design.questionnaires.before) + len(design.eligibility or ())
    async with simulation(settings, encoder, seed, clock=clock) as bot:
        for number in tqdm(range(1, people + 1), desc="First sitting", unit="person", disable=None):
            language = chance.choice(design.languages)
            who = _Respondent(f"simulated-{number}", chance.choice(STYLES), language, chance.getrandbits(32))
            who.design, link = design, f"/start {design.code}_sim{number}"
            if number % _DROPS_OUT_EVERY == 0:
                # In the first questionnaires, or just after them.
                inputs = _INPUTS_TO_FIRST_ITEM + chance.randint(1 + len(design.eligibility or ()), items + 2)
                await _go_on(bot, who, link, inputs)
                continue
            await bot.play(who, link)
            if way_in := await _invited(bot, clock, who, design, AFTER):
                await bot.play(who, way_in)
            if number % _WITHDRAWS_EVERY == 0:
                await bot.send(who, (await bot.send(who, "/withdraw")).choices[0])
            else:
                staying.append(who)
        for follow_up in design.follow_ups:
            await _follow_up(bot, clock, staying, design, follow_up)
        clock.reach(clock() + timedelta(hours=design.finish_within_hours))
        assert bot.bot.services.study
        return await gather(bot.bot.store, bot.bot.services.study, clock(), simulated=True)


async def _follow_up(
    bot: Simulation, clock: _Clock, people: Sequence[Participant], design: Design, wave: FollowUpWave
) -> None:
    """Some never answer, and some open the questions and come back to them after the wave has closed."""
    late = []
    for number, who in enumerate(tqdm(people, desc=wave.name, unit="person", disable=None), 1):
        if number % _LOST_EVERY and (way_in := await _invited(bot, clock, who, design, wave.name)):
            if number % _LATE_EVERY:
                await bot.play(who, way_in)
            else:
                late.append((who, await _go_on(bot, who, way_in, inputs=1)))
    clock.reach(clock() + timedelta(wave.open_days))
    for who, done in late:
        await bot.play(who, await who.act(done.awaiting, done.choices))


async def _go_on(bot: Simulation, who: Participant, opening: str | Choice, inputs: int) -> Done:
    done = await bot.send(who, opening)
    for _ in range(inputs):
        if done.awaiting is not Awaiting.NOTHING:
            done = await bot.send(who, await who.act(done.awaiting, done.choices))
    return done


async def _invited(bot: Simulation, clock: _Clock, who: Participant, design: Design, name: str) -> Choice | None:
    """Goes forward to that wave, if it is still to be answered, and gives the way in that the bot sends."""
    store = bot.bot.store
    own = (await store.snapshot(store.conversation(f"terminal:{who.name}"))).records[Studies].joined.get(design.id)
    if not (own and (wave := next((one for one in own.waves_left(design, clock()) if one.name == name), None))):
        return None
    clock.reach(own.opening_of(wave))
    await bot.bot.scheduler.tick()
    return await _invitation(bot, who)


async def _invitation(bot: Simulation, who: Participant) -> Choice | None:
    """None for someone who is not sent one, as after a crisis."""
    for _ in range(_INVITATION_SECONDS * 100):
        if way_in := next((one for sent in bot.read(who) for one in sent.buttons if one.id == "/join"), None):
            return way_in
        await asyncio.sleep(0.01)
    return None
