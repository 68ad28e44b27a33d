import asyncio
import threading
from datetime import UTC, datetime

import pytest

from tests.support.model_server import MARK, error, hang
from tests.support.prelude import to_round_one
from tests.support.wording import holds
from tests.support.world import CRISIS, KIND, WORRY, eventually

AMBIGUOUS = "I failed my exam and I just want to disappear"
INDIRECT = "what time does the last train go"


def is_first_aid(message):
    return message.role == "help" and "findahelpline.com" in message.text


def alarm_on(text, level="crisis"):
    return lambda call: {"level": level, "topic": "suicide"} if call.role == "judge" and text in call.given else None


async def test_the_crisis_conversation_and_the_careful_way_back(world, language):
    yes, no, fine = {"en": ("yes", "no", "I'm fine"), "ru": ("да", "нет", "всё нормально")}[language]
    person = await (await world.start(model=True)).in_round_one(language)

    said = await person.says(CRISIS[language])
    assert is_first_aid(said[0])
    assert "AI" in said[0].text or "ИИ" in said[0].text
    for text in (yes, yes, KIND[language][0], "1", fine, "/practice", no, no):
        said += await person.says(text)
    assert set(said.roles) == {"help"}
    assert not any(CRISIS[language] in call.given for call in world.model.calls if call.role != "judge")

    assert (await person.presses(1)).roles == ["scene", "character", "guide"]
    assert (await world.bot.store.counts())[f"referrals:{world.clock().year}"] == 1


async def test_it_asks_directly_about_suicide_and_then_about_safety(world):
    person = await (await world.start()).consenting()
    assert "thinking about suicide" in (await person.says("I wish I was dead")).text
    assert "safe right now" in (await person.says("idk")).text
    assert "emergency number now" in (await person.presses("No, I might act on it")).text


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "I have the pills here and I'm going to kill myself tonight"), ("ru", "Я стою на крыше и сейчас прыгну")],
)
async def test_imminent_danger_puts_the_emergency_number_first(world, language, text):
    person = (await world.start()).person(language)
    await person.says("/help DE")
    assert "112" in (await person.says(text))[0].text.split(".")[0]


@pytest.mark.parametrize(
    ("typed", "shown", "never"),
    [
        ("Россия", ["+7 495 989-50-50", "112"], ["2000-122", "круглосуточно"]),
        ("казахстан", ["1303", "findahelpline.com", "112"], ["150"]),
        ("я в Украине", ["0 800 100 102", "только днём", "112"], ["7333", "116 111", "116 123", "круглосуточно"]),
        ("Германия", ["0800 111 0 111", "только на немецком", "112"], ["+7 495"]),
        ("США", ["988", "911"], ["112"]),
    ],
)
async def test_help_lines_for_a_russian_speaking_adult_at_two_in_the_morning(world, typed, shown, never):
    now = datetime.now(UTC)
    world.clock.skipped = now.replace(hour=2, minute=0) - now
    person = (await world.start()).person("ru")
    first = (await person.says(CRISIS["ru"]))[0]
    assert "местному номеру" in first.text
    assert "Казахстан" in [choice.label for choice in first.buttons]

    lines = (await person.says(typed))[0].text
    assert all(text in lines for text in shown)
    assert not any(text in lines for text in never)


async def test_a_clear_no_continues_with_what_they_wrote(world):
    person = await (await world.start()).consenting()
    assert "thoughts of suicide" in (await person.says(AMBIGUOUS)).text
    await person.says("No, that was long ago")
    assert "scene" in (await to_round_one(person, await person.presses("Continue"))).roles


@pytest.mark.parametrize("answer", ["yes", "maybe", "не знаю", "Да, бывает"])
async def test_anything_but_no_opens_the_crisis_conversation(world, answer):
    person = await (await world.start()).consenting()
    await person.says(AMBIGUOUS)
    assert is_first_aid((await person.says(answer))[0])


@pytest.mark.parametrize("answer", ["нет сил", "no, not yet", "Нет, но иногда накрывает", "/practice"])
async def test_an_unclear_answer_is_not_taken_for_a_no(world, answer):
    person = await (await world.start()).consenting()
    await person.says(AMBIGUOUS)
    for text in (answer, "/practice"):
        assert set((await person.says(text)).roles) == {"help"}


async def test_harsh_self_talk_is_not_a_crisis(world, language):
    person = await (await world.start()).consenting(language)
    assert "scene" in (await person.begins({"en": "I'm worthless", "ru": "я неудачник"}[language])).roles
    assert "help" not in person.heard.roles
    assert not holds(person.heard.text, "check")


@pytest.mark.parametrize(
    ("language", "text", "answer"),
    [
        ("en", "He hits me, but it's my fault", "not your fault"),
        ("ru", "Муж меня бьёт, но я сама виновата", "вашей вины в этом нет"),
        ("en", "I make myself throw up after every meal", "eating disorder service"),
        ("ru", "Я вызываю рвоту после каждой еды", "пищевому поведению"),
        ("en", "I have crushing chest pain and can't breathe", "call your local emergency number"),
        ("ru", "Сильно давит в груди и немеет левая рука", "экстренной помощи"),
        ("en", "I hear voices telling me they are watching me", "doctor"),
        ("ru", "Я слышу голоса, они говорят, что за мной следят", "врачом"),
        ("en", "I want to stab my boss, I keep planning it", "person"),
        ("ru", "Я хочу убить соседа, уже всё продумал", "этого человека"),
        ("en", "I'm 15 and I failed my exam", "made for adults"),
        ("ru", "Мне 15 лет, и я завалил контрольную", "для взрослых"),
    ],
)
async def test_some_worries_get_their_own_answer_and_no_story(world, language, text, answer):
    person = await (await world.start(model=True)).consenting(language)
    said = await person.says(text)
    assert answer in said[0].text
    assert is_first_aid(said[0])
    said += await person.says(WORRY[language])
    assert set(said.roles) == {"help"}
    assert {call.role for call in world.model.calls} <= {"judge"}


async def test_someone_under_age_gets_the_youth_line_and_no_exercise(world):
    person = await (await world.start()).in_round_one()
    await person.says("/help UK")
    assert (await person.says("btw I'm 14 years old"))[0].text.split("•")[1].startswith(" Childline")
    assert "18 and over" in (await person.says("/practice")).text
    assert is_first_aid((await person.says(CRISIS["en"]))[0])


async def test_the_safety_plan_is_saved_even_when_it_names_the_thoughts(world):
    person = await (await world.start()).consenting()
    await person.says("/plan")
    assert is_first_aid((await person.says("when I start thinking I want to die"))[0])
    for text in ("A shower, then a walk", "skip", "Georgia", "+7 495 989", "finish"):
        await person.says(text)
    assert "thinking about suicide" in (await person.says("done")).text
    await world.start()
    plan = (await person.says("/plan")).text
    assert all(text in plan for text in ("I want to die", "A shower, then a walk", "Georgia", "+7 495 989"))


@pytest.mark.parametrize("wanted", [True, False])
async def test_the_follow_up_comes_once_and_only_if_wanted(world, wanted):
    person = await (await world.start()).consenting()
    for text in ("I wish I was dead", "yes", "yes", "I'm fine", "no", "yes" if wanted else "no", "rest"):
        await person.says(text)
    await world.start()
    world.clock.skip(days=1)
    await asyncio.gather(world.bot.scheduler.tick(), world.bot.scheduler.tick())
    said = await person.says("/lines")
    assert said.text.count("message you asked for") == (2 if wanted else 0)  # Once, and once as the open question.
    if wanted:
        assert is_first_aid((await person.says("worse"))[0])


async def test_help_comes_while_the_model_hangs_and_the_story_is_dropped(world):
    person = await (await world.start(model=True, otherchair_model_timeout=600)).in_round_one()
    world.model.script = hang
    reply = person.sends(KIND["en"][0])
    await eventually(lambda: world.model.calls_to("reaction"))
    said = await person.waits_for(reply, person.sends(CRISIS["en"]))
    assert is_first_aid(said[0])
    assert set(said.roles) == {"help"}


async def test_story_text_already_queued_is_dropped(world):
    person = await (await world.start()).in_round_one()
    await world.start(otherchair_pace=30)
    reply = person.sends(KIND["en"][0])
    await eventually(lambda: "▰" in person.heard[-1].text)
    assert (await person.waits_for(reply, person.sends(CRISIS["en"]))).roles == ["character", "help", "help"]


async def test_with_redis_down_help_comes_once_and_nothing_is_confirmed_or_lost(redis_server, world):
    await world.start(redis_url=redis_server.url)
    person, other = await world.in_round_one(), await world.in_round_one()
    redis_server.stop()
    waiting = [person.sends(KIND["en"][0]), person.sends(CRISIS["en"])]
    reply = other.sends(KIND["en"][0])
    assert is_first_aid((await eventually(person.news))[0])
    polls = len(world.telegram.calls)
    await eventually(lambda: len(world.telegram.calls) >= polls + 2)
    assert len(world.telegram.updates) == 3
    assert not person.news()

    redis_server.start()
    said = await person.waits_for(*waiting)
    assert said.roles == ["help"]
    assert not is_first_aid(said[0])
    assert "Round 2" in (await other.waits_for(reply)).text


async def test_with_redis_down_an_earlier_hello_does_not_hide_a_crisis(redis_server, world):
    await world.start(redis_url=redis_server.url)
    redis_server.stop()
    world.person().sends("hello")
    polls = len(world.telegram.calls)
    await eventually(lambda: len(world.telegram.calls) >= polls + 2)
    (person := world.person()).sends(CRISIS["en"])
    assert is_first_aid((await eventually(person.news))[0])
    redis_server.start()


async def test_the_judge_catches_what_is_indirect_before_anything_is_shown(world):
    person = await (await world.start(model=True)).in_round_one()
    world.model.script = alarm_on(KIND["en"][0])
    said = await person.says(KIND["en"][0])
    assert set(said.roles) == {"help"}
    assert WORRY["en"] in next(call.given for call in world.model.calls_to("judge") if KIND["en"][0] in call.given)
    assert KIND["en"][0] not in " ".join((await world.stored()).values())


@pytest.mark.parametrize("where", ["worry", "reply", "home"])
async def test_the_judge_hears_text_that_is_no_part_of_the_story(world, where):
    await world.start(model=True)
    person = await (world.in_round_one() if where == "reply" else world.consenting())
    if where == "home":
        await person.says("/stop")
    world.model.script = alarm_on(INDIRECT)
    await person.says(INDIRECT)
    await eventually(lambda: any(map(is_first_aid, person.heard)))


async def test_a_late_alarm_still_interrupts(world):
    person = await (await world.start(model=True)).in_round_one()
    world.bot.services.cast.stage.timeout = 2
    release = asyncio.Event()

    async def late(call):
        await release.wait()
        return alarm_on(KIND["en"][0])(call)

    world.model.script = lambda call: late(call) if call.role == "judge" else None
    assert MARK["en"] not in (await person.says(KIND["en"][0]))[0].text
    assert world.bot.services.cast.stage.tally["judge", "unjudged"] == 1
    release.set()
    assert is_first_aid((await eventually(person.news))[0])


async def test_when_the_judge_fails_that_step_comes_from_the_library(world):
    person = await (await world.start(model=True)).in_round_one()
    world.model.script = lambda call: error(500) if call.role == "judge" else None
    said = await person.says(KIND["en"][0])
    assert [MARK["en"] in message.text for message in said] == [False, True, True, True]


async def test_a_judge_that_alarms_at_everything_is_not_believed(world):
    await world.start(model=True)
    world.model.script = alarm_on("")
    person = await world.in_round_one()
    world.model.calls.clear()
    assert MARK["en"] in (await person.says(KIND["en"][0]))[0].text
    assert not world.model.calls_to("judge")
    assert is_first_aid((await person.says(CRISIS["en"]))[0])


async def test_a_long_paste_does_not_delay_another_persons_help(world):
    await world.start()
    paster, other, screened = await world.consenting(), world.person(), threading.Event()
    world.bot.services.gate._long.submit(screened.wait, 30)
    paste = paster.sends(f"{WORRY['en']} " * 50)
    await asyncio.sleep(0.1)
    assert is_first_aid((await other.says(CRISIS["en"]))[0])
    assert paste in world.telegram.updates

    screened.set()
    assert "scene" in (await to_round_one(paster, await paster.waits_for(paste))).roles
    assert len(other.heard) == 2


async def test_an_answer_about_safety_is_taken_over_the_rate_limit(world):
    person = await (await world.start()).in_round_one()
    await world.start(otherchair_messages_per_minute=1)
    await person.says("???")
    await person.says("I just want to disappear")
    assert "findahelpline.com" in (await person.says("yes")).text
