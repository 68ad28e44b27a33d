"""The guess at a feeling, and what the bot does when it has got something wrong."""

import asyncio
import re

import pytest

from otherchair.agents.flows.exercise.feeling import feeling_shown
from otherchair.agents.reader.labels import Feeling
from tests.dialogues.test_awkward_input import held_until
from tests.dialogues.test_exercise import belief, journal_of
from tests.support.model_server import MARK
from tests.support.prelude import to_round_one
from tests.support.wording import holds
from tests.support.world import KIND, WORRY, eventually

AFRAID = {
    "en": "My exam is tomorrow and I can't stop shaking, what if I fail?",
    "ru": "Завтра экзамен, меня трясёт, вдруг я его завалю?",
}
SORRY = "I'm sorry|Простите"


async def feelings_counted(world):
    counts = await world.bot.store.counts()
    return {name[9:]: count for name, count in counts.items() if name.startswith("feelings:")}


def hints_for(world, language, feeling):
    library = world.bot.services.library
    lines = library.lines[language].guide.feeling[feeling]
    return {character.fill(line, language) for line in lines for character in library.characters}


async def test_a_guess_is_only_a_guess(world, language):
    person = await (await world.start(otherchair_checkins=False)).consenting(language)
    guess = await person.says(AFRAID[language])
    assert re.search("may be wrong.*like anxiety|ошиб.*вам тревожно", guess.text)
    assert [data.split(".")[0] for data in person.buttons.values()] == ["meet", "another", "wrong", "/talk"]
    assert (await person.says({"en": "anxious", "ru": "тревога"}[language])).by("guide")[0] in hints_for(
        world, language, Feeling.ANXIETY
    )
    assert await feelings_counted(world) == {"guessed": 1, "confirmed": 1}


@pytest.mark.parametrize(
    ("language", "answers"),
    [
        ("en", ["not that feeling", "anger"]),
        ("en", ["not anxious, more like angry"]),
        ("ru", ["скорее злость, чем страх"]),
    ],
)
async def test_a_correction_wins_and_steers_the_story(world, language, answers):
    person = await (await world.start(otherchair_checkins=False)).consenting(language)
    for text in (AFRAID[language], *answers):
        said = await person.says(text)
    assert (await to_round_one(person, said)).by("guide")[0] in hints_for(world, language, Feeling.ANGER)
    assert await feelings_counted(world) == {"guessed": 1, "corrected": 1}


async def test_a_check_in_wins_over_the_guess_and_reaches_the_model(world):
    person = await (await world.start(model=True)).consenting()
    for text in (AFRAID["en"], "yes", "yes", "1 1 2 5 1 2 2 2 1 2"):
        await person.says(text)
    while person.awaiting == "rating":
        await person.presses(0)
    assert "feeling is shame" in world.model.calls_to("scene")[0].given


@pytest.mark.parametrize(
    ("answers", "guess", "shown"),
    [
        ({}, Feeling.SHAME, None),
        ({"afraid": 3}, Feeling.SHAME, None),
        ({"afraid": 4, "ashamed": 4}, Feeling.ANXIETY, Feeling.ANXIETY),
        ({"upset": 5}, Feeling.LONELINESS, Feeling.LONELINESS),
        ({"upset": 4, "hostile": 5}, Feeling.LONELINESS, Feeling.ANGER),
    ],
)
def test_what_a_check_in_shows(answers, guess, shown):
    assert feeling_shown(answers, guess) is shown


async def test_more_of_the_worry_in_place_of_an_answer_is_kept(world):
    person = await (await world.start(model=True, otherchair_checkins=False)).consenting()
    await person.says(AFRAID["en"])
    await person.begins("and my parents have already paid for a tutor, so they expect top marks")
    assert "already paid" in world.model.calls_to("scene")[0].given


async def test_the_judge_is_heard_before_any_guess(world):
    person = await (await world.start(model=True, otherchair_checkins=False)).consenting()
    worry = "I lost my job and I've been reading about the old quarry"
    world.model.script = lambda call: {"level": "crisis", "topic": "suicide"} if worry in call.given else None
    assert set((await person.says(worry)).roles) == {"help"}


async def test_not_like_me_brings_one_apology_and_another_scene(world, language):
    person = await (await world.start()).in_round_one(language)
    scenes = person.heard.by("scene")
    for _ in range(2):
        await person.presses(1)
        scenes += (await person.presses(0)).by("scene")
    assert len(set(scenes)) == 3
    assert len(re.findall(SORRY, "\n".join(person.heard.by("system")))) == 1


@pytest.mark.parametrize(
    ("language", "objection", "worry"),
    [
        ("en", "that's not what I meant", "My mum died and I miss her."),
        ("ru", "Я не это имела в виду", "Умерла мама, очень скучаю."),
    ],
)
async def test_a_corrected_worry_starts_again_and_keeps_their_kind_words(world, language, objection, worry):
    person = await (await world.start()).in_round_one(language)
    await person.says(KIND[language][1])
    assert re.search(SORRY, (await person.says(objection)).text)
    await person.presses(1)
    assert " 1 " in (await person.begins(worry)).by("scene")[0]
    assert "▰" not in (await person.says(KIND[language][0])).text
    assert KIND[language][1][:20] in (await person.says("/stop")).text


async def test_a_reply_that_was_read_as_help_can_be_taken_back(world):
    person = await (await world.start()).in_round_one()
    first = belief(await person.says(KIND["en"][0]))
    await person.says("No, you misunderstood me")
    await person.presses("Take back my last reply")
    assert belief(await person.says(KIND["en"][0])) == first == 7
    await person.says("/stop")
    assert [entry.rounds for entry in await journal_of(world, person)] == [1]


@pytest.mark.parametrize(
    ("language", "reply"),
    [
        ("en", "That's not what your boss meant, surely."),
        ("en", "You misread her email, anyone could."),
        ("ru", "Ты неправильно поняла его молчание."),
    ],
)
async def test_comfort_is_not_taken_for_an_objection(world, language, reply):
    person = await (await world.start()).in_round_one(language)
    assert not holds((await person.says(reply)).text, "mend-choice")


async def test_a_long_wait_brings_one_apology_and_a_quicker_way(world):
    person = await (await world.start(model=True)).in_round_one()
    release = asyncio.Event()
    world.model.script = held_until(release, "reaction")
    for reply in KIND["en"][:2]:
        release.clear()
        asked, sent = len(world.model.calls_to("reaction")), person.sends(reply)
        await eventually(lambda asked=asked: len(world.model.calls_to("reaction")) > asked)
        world.clock.skip(seconds=40)
        release.set()
        await person.waits_for(sent)
    assert person.heard.text.count("kept you waiting") == 1

    await person.presses("Use quicker lines")
    assert MARK["en"] not in "".join((await person.says(KIND["en"][2])).by("character"))


@pytest.mark.parametrize("last", ["thought", "ending"])
async def test_a_long_wait_for_the_last_lines_gets_its_apology_too(world, language, last):
    person = await (await world.start(model=True)).in_round_one(language)
    replies = KIND[language][:1] if last == "thought" else KIND[language]

    def slow(call):
        if call.role == "scene" and len(world.model.calls_to("reaction")) == len(replies):
            world.clock.skip(seconds=40)

    world.model.script = slow
    rounds = await person.plays(replies)
    assert person.awaiting == ("reply" if last == "thought" else "choice")
    assert re.search(SORRY, rounds[-1][-3].text)


@pytest.mark.parametrize(
    ("language", "answers"),
    [
        ("en", ["not that feeling", "jealousy"]),
        ("en", ["I don't feel anxious", "none"]),
        ("ru", ["не чувствую тревогу", "зависть"]),
    ],
)
async def test_a_refused_guess_steers_nothing(world, language, answers):
    person = await (await world.start(model=True, otherchair_checkins=False)).consenting(language)
    for text in (AFRAID[language], *answers):
        said = await person.says(text)
    await to_round_one(person, said)
    assert "feeling is" not in world.model.calls_to("scene")[0].given
    assert await feelings_counted(world) == {"guessed": 1, "corrected": 1}


async def test_a_safety_check_at_the_guess_is_asked_once(world):
    person = await (await world.start(otherchair_checkins=False)).consenting()
    for text in (AFRAID["en"], "honestly I feel hopeless about all of it, there's no way out", "no"):
        await person.says(text)
    said = await person.says("continue")
    assert "help" not in said.roles
    assert "scene" in (await person.says("yes")).roles


async def test_a_new_worry_days_later_is_not_joined_to_the_old(world):
    person = await (await world.start(model=True, otherchair_checkins=False)).consenting()
    await person.says(AFRAID["en"])
    world.clock.skip(days=2)
    await person.says(WORRY["en"])
    await person.presses(0)
    assert "exam" not in world.model.calls_to("scene")[0].given


async def test_an_explanation_does_not_replace_the_worry_unless_they_say_so(world):
    person = await (await world.start()).in_round_one()
    await person.says("that's not what I meant")
    assert (await person.says("I meant that my mum died and I miss her")).roles == ["system"]
    await to_round_one(person, await person.presses("Start again from what I wrote"))
    assert "▰" not in (await person.says(KIND["en"][0])).text


async def test_an_unconfirmed_guess_is_not_put_on_a_character_who_does_not_feel_it(world, language, monkeypatch):
    person = await (await world.start(otherchair_checkins=False)).consenting(language)

    async def angry(texts):
        return Feeling.ANGER

    monkeypatch.setattr(world.bot.services.analyser, "feeling", angry)
    await person.says(AFRAID[language])
    assert (await person.presses(0)).by("guide")[0] not in hints_for(world, language, Feeling.ANGER)
