"""A whole study with simulated participants, through the real bot on a throw-away store, with the waits skipped."""

import asyncio
from datetime import UTC, datetime, timedelta
from random import Random

from tqdm import tqdm

from otherchair.agents.library.questionnaires import questionnaires
from otherchair.agents.library.study_design import AFTER, Design
from otherchair.agents.messages.outgoing import Awaiting
from otherchair.agents.records.study import Studies
from otherchair.bot.adapters.messages import Choice
from otherchair.bot.lab.simulation.driver import Simulation, simulation
from otherchair.bot.lab.simulation.participant import STYLES, Participant
from otherchair.bot.reports.study_export import ExportRow, gather
from otherchair.bot.settings import Settings
from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.common.language import LANGUAGES

_DROPS_OUT_EVERY, _WITHDRAWS_EVERY = 7, 10
_INPUTS_TO_FIRST_ITEM = 3
_INVITATION_SECONDS = 30


class _Clock:
    def __init__(self) -> None:
        self._skipped = timedelta()

    def __call__(self) -> datetime:
        return datetime.now(UTC) + self._skipped

    def reach(self, moment: datetime) -> None:
        self._skipped += max(timedelta(), moment - self())


async def rehearse(settings: Settings, design: Design, encoder: Embedder, people: int, seed: int) -> list[ExportRow]:
    """`settings` names the file that `design` was read from."""
    chance, clock, staying = Random(seed), _Clock(), []
    forms = questionnaires(settings.options.questionnaires)
    items = sum(len(forms[name].items) for name in design.questionnaires.before)
    async with simulation(settings, encoder, seed, clock=clock) as bot:
        for number in tqdm(range(1, people + 1), desc="First sitting", unit="person", disable=None):
            language = chance.choice(LANGUAGES)
            who = Participant(f"simulated-{number}", chance.choice(STYLES), language, chance.getrandbits(32))
            if number % _DROPS_OUT_EVERY == 0:
                # In the first questionnaires, or just after them.
                await _begin_only(bot, who, design, _INPUTS_TO_FIRST_ITEM + chance.randint(1, items + 2))
                continue
            await bot.play(who, f"/start {design.code}")
            await _answer_invitation(bot, clock, who, design, AFTER)
            if number % _WITHDRAWS_EVERY == 0:
                await bot.send(who, (await bot.send(who, "/withdraw")).choices[0])
            else:
                staying.append(who)
        for follow_up in design.follow_ups:
            for who in tqdm(staying, desc=follow_up.name, unit="person", disable=None):
                await _answer_invitation(bot, clock, who, design, follow_up.name)
        clock.reach(clock() + timedelta(hours=design.finish_within_hours))
        return await gather(bot.bot.store, design, forms, clock(), simulated=True)


async def _begin_only(bot: Simulation, who: Participant, design: Design, inputs: int) -> None:
    done = await bot.send(who, f"/start {design.code}")
    for _ in range(inputs):
        if done.awaiting is not Awaiting.NOTHING:
            done = await bot.send(who, await who.act(done.awaiting, done.choices))


async def _answer_invitation(bot: Simulation, clock: _Clock, who: Participant, design: Design, name: str) -> None:
    """Goes forward to that wave, if it is still to be answered, and takes the way in that the bot sends."""
    store = bot.bot.store
    own = (await store.snapshot(store.conversation(f"terminal:{who.name}"))).records[Studies].joined.get(design.id)
    if not (own and (wave := next((one for one in own.waves_left(design, clock()) if one.name == name), None))):
        return
    clock.reach(own.opening_of(wave))
    await bot.bot.scheduler.tick()
    if way_in := await _invitation(bot, who):
        await bot.play(who, way_in)


async def _invitation(bot: Simulation, who: Participant) -> Choice | None:
    """None for someone who is not sent one, as after a crisis."""
    for _ in range(_INVITATION_SECONDS * 100):
        if way_in := next((one for sent in bot.read(who) for one in sent.buttons if one.id == "/join"), None):
            return way_in
        await asyncio.sleep(0.01)
    return None
