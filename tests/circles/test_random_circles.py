from collections import Counter
from datetime import timedelta
from random import Random

from otherchair.agents.circle.presses import WITH_TEXT, Act, Press
from otherchair.agents.circle.router import CircleRouter, is_reacting
from otherchair.agents.messages.incoming import Arrival, Event, Route, Seat
from otherchair.agents.records.circle import Channel, Circle
from otherchair.bot.adapters.messages import Renderer
from otherchair.storage.records import Records
from tests.support.world import KIND, STRINGS

ROUTE = Route(lane="test", address="channel")
UNFIT = ["You idiot", "Ты ничтожество", "Sorry, see example.com"]
LIKELY = [Act.REPLY] * 12 + [Act.START, Act.ALLOW, Act.ANSWER, Act.REMOVE, Act.MUTE] * 3


async def test_whatever_members_press_a_circle_stays_fair_and_ends(world):
    conductor, renderer, chance = CircleRouter((await world.start()).bot.services), Renderer(STRINGS), Random(5)
    stored, now, seen = {}, world.clock(), Counter()

    def records():
        return Records({name: lambda raw=raw: raw for name, raw in stored.items()})

    for number in range(700):
        before, channel = records()[Circle], records()[Channel]
        member, act = chance.choice(["boss", "boss", "a", "b", "c"]), chance.choice([*Act, *LIKELY])
        numbers = [one.number for one in (before.replies if act in (Act.REMOVE, Act.MUTE) else before.rounds[-2:])]
        event = Event(
            id=str(number),
            actor=member,
            conversation="circle",
            route=ROUTE,
            at=now,
            press=Press(act, chance.choice([*numbers * 5, 0, 99])).id,
            text=chance.choice([*KIND["en"], *KIND["ru"], *UNFIT]) if act in WITH_TEXT else "",
            seat=Seat(channel=ROUTE, name=member, manages=member == "boss", moderates=member == "boss"),
            due="circle" if chance.random() < 0.15 else None,
        )
        now += timedelta(seconds=chance.choice([1, 20, 60, 60, 1000]) if event.due else 1)
        by_member = not event.due
        if is_reacting(records()) and chance.random() < 0.7:
            step, by_member = await conductor.proceed(records(), now), False
            seen["reactions"] += 1
        else:
            step = await conductor.handle(records(), Arrival(event=event), now)
        stored |= {record.name: record.dumped() for record in step.records}
        circle, said = records()[Circle], [m for say in step.said for m in renderer.messages(say, step.language)]

        assert by_member == any(not message.shared for message in said)
        assert not [text for text in UNFIT for message in said if message.shared and text in message.text]
        assert bool(circle.story) == bool(step.continues or step.due["circle"])
        assert circle.story or circle == Circle()
        assert max(Counter((one.member, one.round) for one in circle.replies).values(), default=0) <= 2
        assert not [one for one in circle.replies[len(before.replies) :] if one.member in before.muted]
        if by_member and member != "boss":
            assert (records()[Channel], circle.muted) == (channel, before.muted)
            assert circle.story or not before.story
        seen["ended"] += bool(before.story and not circle.story)
        seen["muted"] += len(circle.muted) > len(before.muted)
    assert min(seen[name] for name in ("reactions", "ended", "muted")) >= 3, seen
