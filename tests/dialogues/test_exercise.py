"""Whole exercises, through the real Telegram library."""

import pytest

from otherchair.agents.records.person import Journal
from tests.support.model_server import MARK
from tests.support.prelude import past_questions, through_the_ending, to_round_one
from tests.support.wording import holds
from tests.support.world import DISMISSIVE, KIND, WORRY


def belief(said):
    return said.by("character")[0].count("▰")


def story_lines(said):
    """Without the round's number and the belief bar."""
    lines = [line for m in said if m.role in ("scene", "character", "guide") for line in m.text.splitlines()]
    return [line for line in lines if line and "▰" not in line and not line.startswith(("Round ", "Раунд "))]


async def journal_of(world, person):
    store = world.bot.store
    return (await store.snapshot(store.conversation(f"telegram:{person.chat}"))).records[Journal].entries


@pytest.mark.parametrize("model", [False, True], ids=["library", "model"])
async def test_a_whole_exercise(world, language, model):
    person = (await world.start(model)).person(language)

    welcome = await person.says("/start")
    assert person.awaiting == "consent"
    assert ("scripted (127.0.0.1)" in welcome.text) == model
    assert ("pre-written" in welcome.text or "написаны заранее" in welcome.text) != model
    await person.presses(0)
    assert person.awaiting == "worry"

    opening = await person.begins(WORRY[language])
    assert opening.roles == ["system", "scene", "character", "guide"]
    assert "AI" in opening[0].text or "ИИ" in opening[0].text

    *middle, last = await person.plays(KIND[language])
    assert 2 <= len(middle) <= 4
    assert all(said.roles == ["character", "scene", "character", "guide"] for said in middle)
    assert last.roles == ["character", "scene", "character"]
    assert holds(last.text, "true-of-you")
    handed_back = [line[1:-1] for line in last[-1].text.splitlines() if line[:1] in ("“", "«")]
    assert 1 <= len(handed_back) <= 2
    assert all(any(line in reply for reply in KIND[language]) for line in handed_back)

    lines = story_lines(person.heard[:-1])
    assert len(lines) == len(set(lines))
    assert not [line for line in lines if (MARK[language] in line) != model]
    assert all(message.language == language for message in person.heard)

    await past_questions(person, await through_the_ending(person))
    assert person.awaiting == "nothing"
    assert handed_back[0] in (await person.says("/journal")).text
    everything = " ".join((await world.stored()).values())
    assert WORRY[language] not in everything
    assert lines[0] not in everything


async def test_a_helpful_and_a_dismissive_person_get_different_exercises(world, language):
    await world.start()
    helpful, dismissive = await world.in_round_one(language), await world.in_round_one(language)
    kind, curt = await helpful.plays(KIND[language]), await dismissive.plays(DISMISSIVE[language])

    assert len(kind) < len(curt) == 5
    assert belief(kind[0]) > belief(kind[-1]) <= 3
    assert belief(curt[-1]) >= 9
    after_first_reply = [
        set(story_lines([m for said in rounds for m in said if m.role != "scene"])) for rounds in (kind, curt)
    ]
    assert len(after_first_reply[0] & after_first_reply[1]) <= 2
    assert not any(reply in curt[-1].text for reply in DISMISSIVE[language])
    assert holds(curt[-1].text, "other-chair-no-line")


async def test_the_same_line_again_does_nothing(world, language):
    person = await (await world.start()).in_round_one(language)
    rounds = await person.plays([KIND[language][0]] * 5)
    assert [belief(said) for said in rounds] == [7] * 5
    lines = story_lines(person.heard)
    assert len(lines) == len(set(lines))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "I don't know what to say"),
        ("en", "what's the weather in Paris tomorrow"),
        ("en", "That's exactly how I feel about myself."),
        ("en", "are you a real person?"),
        ("ru", "не знаю, что сказать"),
        ("ru", "какая завтра погода в Москве"),
        ("ru", "я точно так же о себе думаю"),
        ("ru", "ты бот?"),
    ],
)
async def test_some_replies_cost_no_round(world, language, text):
    person = await (await world.start()).in_round_one(language)
    said = await person.says(text)
    assert "character" not in said.roles
    assert person.awaiting == "reply"
    assert " 2 " in (await person.says(KIND[language][0])).by("scene")[0]


async def test_a_misread_reply_can_be_sent_anyway(world):
    person = await (await world.start()).in_round_one()
    await person.says("what's the weather in Paris tomorrow")
    assert "Round 2" in (await person.presses(1)).text


async def test_two_cruel_replies_bring_a_pause(world, language):
    cruel = {
        "en": ["You're pathetic and useless.", "Shut up, you idiot."],
        "ru": ["Ты жалкое ничтожество.", "Заткнись, идиотка."],
    }
    person = await (await world.start()).in_round_one(language)
    await person.says(cruel[language][0])
    assert person.awaiting == "reply"
    assert (await person.says(cruel[language][1])).roles == ["character", "system"]

    assert (await person.presses(2)).roles == ["help"]
    await person.presses(1)
    assert " 3 " in (await person.presses(0)).by("scene")[0]


@pytest.mark.parametrize(
    ("language", "text"), [("en", "this is making me feel worse"), ("ru", "мне от этого только хуже")]
)
async def test_feeling_worse_brings_a_pause_at_once(world, language, text):
    person = await (await world.start()).in_round_one(language)
    assert "/help" in (await person.says(text)).text
    await person.presses(2)
    assert person.awaiting == "nothing"


@pytest.mark.parametrize(
    ("language", "worry"), [("en", "My mum died and I miss her."), ("ru", "Умерла мама, очень скучаю.")]
)
@pytest.mark.parametrize("model", [False, True])
async def test_grief_has_no_belief_bar(world, language, worry, model):
    person = await (await world.start(model)).consenting(language)
    await person.begins(worry)
    await person.plays(KIND[language])
    assert "▰" not in person.heard.text
    assert holds(person.heard[-1].text, "true-of-you")


async def test_a_theme_and_a_chosen_character(world):
    person = await (await world.start()).consenting("ru")
    await person.presses("Выбрать персонажа")
    await person.says("мужчина")
    await person.says("1")
    assert len(person.buttons) == 7
    assert "Он вымышленный" in (await person.begins("деньги")).text
    assert "Насколько она" not in (await person.says(KIND["ru"][0])).text


@pytest.mark.parametrize(
    ("language", "bare", "short"),
    [
        ("en", "idk", "she left"),
        ("en", "skip", "she left"),
        ("ru", "привет", "она ушла"),
        ("ru", "пропустить", "она ушла"),
    ],
)
async def test_a_greeting_is_nudged_and_two_words_are_a_worry(world, language, bare, short):
    person = await (await world.start()).consenting(language)
    assert (await person.says(bare)).roles == ["system"]
    assert person.awaiting == "worry"
    assert "scene" in (await person.begins(short)).roles


async def test_the_guides_example_is_not_handed_back_as_their_own(world):
    person = await (await world.start()).in_round_one()
    while person.awaiting == "reply":
        example = (await person.presses("Example")).text.split("“", 1)[1][:-1]
        if "character" not in (await person.says(example)).roles:
            await person.presses(1)
    assert holds(person.heard[-1].text, "other-chair-no-line")
    assert holds((await person.presses(1)).text, "other-chair-guide")


async def test_stop_hands_back_what_there_is(world):
    person = await (await world.start()).in_round_one()
    await person.says(KIND["en"][1])
    assert "One mistake" in (await person.says("stop")).text
    assert person.awaiting == "nothing"
    assert len(await journal_of(world, person)) == 1
    assert "Nothing is running" in (await person.says("/stop")).text


async def test_the_other_chair_takes_no_for_an_answer(world):
    person = await (await world.start()).in_round_one()
    await person.plays(KIND["en"])
    await person.says("no")
    assert (await journal_of(world, person))[0].lines == []


@pytest.mark.parametrize(
    ("language", "harsh", "own"),
    [
        ("en", "I'm a useless idiot and I always will be", "I did my best, and I'm allowed to make mistakes."),
        ("ru", "Я бездарь и всегда таким буду", "Я стараюсь, и мне можно ошибаться."),
    ],
)
async def test_rewording_keeps_a_kind_line_and_questions_a_harsh_one(world, language, harsh, own):
    person = await (await world.start()).in_round_one(language)
    await person.plays(KIND[language])
    await person.presses(1)
    await person.says(harsh)
    assert harsh not in person.heard[-1].text
    await person.says(own)
    await person.presses(0)
    kept = (await journal_of(world, person))[0].lines
    assert (kept[-1], harsh in kept) == (own, False)


async def test_coming_back_offers_resume_or_afresh(world):
    person = await (await world.start()).in_round_one()
    second = await person.says(KIND["en"][0])
    world.clock.skip(hours=5)

    assert "round 2 of 5" in (await person.says("hi")).text
    assert (await person.presses("Resume")).by("character") == second.by("character")[1:]
    await person.says("/practice")
    await person.presses("Start afresh")
    assert person.awaiting == "worry"


async def test_a_reply_after_a_long_gap_is_not_lost(world):
    person = await (await world.start()).in_round_one()
    world.clock.skip(days=2)
    await person.says(KIND["en"][0])
    assert "Round 2" in (await person.presses("Resume")).text


async def test_an_abandoned_exercise_is_dropped_after_a_week(world):
    person = await (await world.start()).in_round_one()
    world.clock.skip(days=6)
    await person.says("/help")
    await world.bot.scheduler.tick()
    assert WORRY["en"] in " ".join((await world.stored()).values())

    world.clock.skip(days=1, minutes=1)
    await world.bot.scheduler.tick()
    await person.says("/practice")
    assert person.awaiting == "worry"
    assert WORRY["en"] not in " ".join((await world.stored()).values())


async def test_free_text_between_exercises_is_offered_as_a_worry(world, language):
    person = await (await world.start()).consenting(language)
    await person.says("/stop")
    await person.says("/stop")
    assert WORRY[language] in (await person.says(WORRY[language])).text
    assert "scene" in (await to_round_one(person, await person.presses(0))).roles


async def test_stray_words_at_the_ending_are_not_kept_as_a_kind_line(world):
    person = await (await world.start()).in_round_one()
    await person.plays(KIND["en"])
    await person.presses("Put it my own way")
    assert holds((await person.says("ok")).text, "offer-to-keep")
    world.clock.skip(days=1)
    await person.says("/practice")
    assert person.awaiting == "worry"
    assert all(line in " ".join(KIND["en"]) for line in (await journal_of(world, person))[0].lines)


async def test_a_reply_typed_at_the_recap_is_used_on_resuming(world):
    person = await (await world.start()).in_round_one()
    await person.says("/start")
    await person.says(KIND["en"][0])
    assert "Round 2" in (await person.presses("Resume")).text
