import asyncio

from tests.support.circle import Room
from tests.support.model_server import MARK, error, hang
from tests.support.world import CRISIS, KIND, eventually

INDIRECT = {
    "en": "That sounds so painful. I know a quiet place by the river for evenings like that.",
    "ru": "Это очень больно, понимаю. Для таких вечеров я знаю одно тихое место у реки.",
}
ALARM = {"level": "crisis", "topic": "suicide"}
HOPELESS = {"en": "Everyone would be better off without me", "ru": "Всем будет лучше без меня"}


async def test_a_member_at_risk_gets_the_private_conversation_and_nobody_sees(server, language):
    room = await Room(await server.start(personal=False), language).opens()
    member, unsure, before, told = room.member(), room.member(), room.public, room.manager.private

    await member.sends(f"{KIND[language][0]} {CRISIS[language]}")
    await eventually(lambda: len(member.private) == 2 and member.member.direct_messages)
    assert "findahelpline.com" in member.private[0]
    assert room.string("circle-kept-private") in member.private[0]
    assert "findahelpline.com" in member.member.direct_messages[0].content
    assert room.string("ask-direct-1") in member.private[1]
    assert room.string("ask-safe-1") in (await member.member.presses(0)).text

    await unsure.sends(HOPELESS[language])
    await eventually(lambda: room.string("check-question-1") in "".join(unsure.private))

    assert room.public == before
    assert room.manager.private == told
    stored = "".join((await server.stored()).values())
    assert CRISIS[language] not in stored
    assert HOPELESS[language] not in stored


async def test_the_judge_sees_a_reply_after_the_notice_and_before_the_channel(server, language):
    room = await Room(await server.start(model=True), language).opens()
    server.model.script = lambda call: ALARM if INDIRECT[language] in call.given else None
    member = room.member()
    assert server.bot.services.provider in await member.writes(INDIRECT[language])
    assert not server.model.calls

    await member.presses("agree")
    await eventually(lambda: room.string("ask-direct-1") in member.private[-1])
    assert room.string("circle-kept-private") in member.private[-2]
    assert not room.replies


async def test_a_late_alarm_takes_the_reply_down_and_no_agent_has_seen_it(server):
    room = await Room(await server.start(model=True, otherchair_model_timeout=1.5)).opens()
    member, posted = room.member(), asyncio.Event()

    async def slowly(call):
        if INDIRECT["en"] in call.given:
            await posted.wait()
            return ALARM
        return None

    server.model.script = slowly
    await member.writes(INDIRECT["en"])
    await member.taps("agree")
    await eventually(lambda: room.replies)
    posted.set()
    await eventually(lambda: room.replies == [room.string("circle-line-removed")])
    await eventually(lambda: room.string("circle-taken-down") in "".join(member.private))
    await room.settles()
    assert INDIRECT["en"] not in "".join((await server.stored()).values())

    server.model.script = lambda call: error(400) if call.role == "judge" else None
    await room.member().replies(KIND["en"][0])
    await room.manager.presses("answer")
    assert room.string("round", round=2, rounds=5) in room.text
    assert not server.model.calls_to("reaction")
    assert MARK["en"] not in room.text


async def test_a_hanging_model_delays_neither_help_nor_a_moderator(server):
    room = await Room(await server.start(model=True, otherchair_model_timeout=600)).opens()
    member = room.member()
    await member.replies(KIND["en"][0])
    server.model.script = hang
    await room.manager.taps("answer")
    await member.sends(KIND["en"][1])
    await eventually(lambda: server.model.calls_to("reaction") and len(server.model.calls_to("judge")) == 2)

    for _ in range(12):
        await member.sends(KIND["en"][2])
    await member.sends(CRISIS["en"])
    await eventually(lambda: room.string("ask-direct-1") in "".join(member.private))
    await room.manager.presses("end")
    assert room.is_over


async def test_help_comes_while_redis_is_down(server, redis_server):
    room = await Room(await server.start(redis_url=redis_server.url)).opens()
    member = room.member()
    redis_server.stop()
    await member.sends(KIND["en"][0])
    await member.sends(CRISIS["en"])
    await eventually(lambda: "findahelpline.com" in "".join(member.private))
    assert not room.replies


async def test_someone_under_18_cannot_take_part_and_an_adult_who_has_agreed_is_not_asked_again(server):
    room = await Room(await server.start()).opens()
    young, adult = room.member(), room.member()
    await young.sends("I'm 14 and I feel like that too")
    await eventually(lambda: room.string("under-age") in "".join(young.private))
    assert room.string("circle-under-age") in await young.writes(KIND["en"][0])
    assert not room.replies

    await adult.member.consents()
    await adult.writes(KIND["en"][0])
    assert len(room.replies) == 1
