"""The crisis conversation fits its answers and questions to what it has been told."""

import pytest

from otherchair.agents.records.person import SafetyPlan
from otherchair.safety.common.text import sentences
from tests.dialogues.test_listening import NUMBER, YES, language_of, safe_for_now
from tests.support.wording import holds
from tests.support.world import CRISIS


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("if this gets on my record ill never be allowed to teach again", "fears_fallout"),
        ("the waiting list round here is fourteen months", "no_access"),
        ("my phone has run out of credit", "no_phone"),
        ("two years of therapy and three kinds of tablets did nothing", "tried_care"),
        ("does it ever actually get better", "asks_hope"),
        ("what would i even say to my gp", "asks_doctor"),
        ("меня же на учёт поставят и права отберут", "fears_fallout"),
        ("я в чужой стране и языка не знаю", "language"),
        ("родители скажут, что я с жиру бешусь", "judged"),
        ("эту переписку кто-нибудь читает?", "asks_privacy"),
        ("как мне дотянуть до утра", "asks_night"),
    ],
)
async def test_each_kind_of_obstacle_and_request_has_an_answer_of_its_own(world, text, sign):
    person = await safe_for_now(world, language_of(text))
    await person.says({"en": "no", "ru": "нет"}[person.language])
    assert holds((await person.says(text)).text, f"heard-{sign}-1")


@pytest.mark.parametrize("text", ["my wife left me for someone else last month", "жена месяц назад ушла к другому"])
async def test_a_partner_who_has_left_is_not_mourned_as_dead(world, text):
    person = await safe_for_now(world, language_of(text))
    await person.says({"en": "no", "ru": "нет"}[person.language])
    assert holds((await person.says(text)).text, "heard-pain_breakup-1")


@pytest.mark.parametrize(
    ("day", "safe"),
    [
        ("yes, ive settled on the 20th, after my sons exams", "im safe tonight, nothing will happen today"),
        ("да, решила, что двадцатого, после экзаменов сына", "сегодня я в безопасности, ничего делать не буду"),
    ],
)
async def test_a_chosen_day_leads_with_the_emergency_number_and_is_not_forgotten(world, day, safe):
    person = await safe_for_now(world, language_of(day))
    assert NUMBER in sentences((await person.says(day))[0].text)[0]
    assert holds((await person.says(safe)).text, "crisis-safe-again-if-dated-1")


async def test_a_plan_without_a_day_still_brings_the_question_about_means(world):
    person = await safe_for_now(world, "en")
    assert holds((await person.says("yes i know how id do it, but i havent chosen when")).text, "ask-means-1")


async def test_a_needless_emergency_ends_when_they_say_so(world):
    person = await safe_for_now(world, "en")
    await person.says("I'm not safe anymore")
    said = (await person.says("you got me wrong, this is no emergency, im safe and im not going to do anything")).text
    assert holds(said, "crisis-overreacted-1")
    assert NUMBER not in said


async def test_someone_in_the_next_room_is_remembered_when_danger_comes(world):
    person = (await world.start()).person()
    for text in ("/help DE", CRISIS["en"], "yes", "yes im safe, my husband is asleep upstairs"):
        await person.says(text)
    assert holds((await person.says("I'm not safe anymore")).text, "ask-near-if-company-1")


async def test_a_relative_named_beside_their_own_decision_does_not_make_it_someone_elses(world):
    person = await safe_for_now(world, "en")
    said = await person.says("my sister tried last year and now its my turn, im doing it tonight")
    assert holds(said[0].text, "call-now-1")


async def test_the_same_country_again_does_not_bring_the_list_again(world):
    person = await safe_for_now(world, "en", country="GB")
    assert "findahelpline" not in (await person.says("no plan. i live in leeds")).text
    again = (await person.says("sorry what was the number to ring")).text
    assert "116 123" in again
    assert "findahelpline" not in again
    assert "116 123" in (await person.says("Leeds")).text
    assert "85258" in (await person.says("/help GB")).text


async def test_a_question_that_they_will_not_answer_is_left(world):
    person = await safe_for_now(world, "en")
    said = (await person.says("id rather not answer that")).text
    assert holds(said, "heard-wont_say-1")
    assert "plan" not in said


async def test_someone_who_leaves_early_is_pointed_to_care_and_a_way_to_cope(world, language):
    person = await safe_for_now(world, language)
    leaving = {"en": "im going to bed now, goodnight", "ru": "всё, пойду спать, спокойной ночи"}[language]
    assert holds((await person.says(leaving)).text, "parting-both-1")


async def test_despair_typed_into_the_plan_is_answered_and_not_saved(world):
    person = await (await world.start()).consenting()
    for text in (CRISIS["en"], YES["en"], YES["en"], "/plan", "lying awake at night"):
        await person.says(text)
    assert "3 of 6" not in (await person.says("nothing helps and nothing ever will, its all pointless")).text
    assert list((await world.records(person))[SafetyPlan].answers) == ["signs"]


async def test_an_earlier_attempt_does_not_cancel_tonights(world):
    person = await safe_for_now(world, "en")
    await person.says("Too late, I already went through with it")
    said = (await person.says("i did the same thing once years ago")).text
    assert NUMBER in said
    assert not holds(said, "crisis-not-acted-1")


async def test_thoughts_that_come_out_after_a_no_bring_the_question_about_a_plan(world):
    person = (await world.start()).person()
    for text in ("i cut myself when it all gets too much", "no", "yes"):
        await person.says(text)
    assert not holds(person.heard.text, "ask-plan-1")
    assert holds((await person.says("ok honestly i do think about killing myself, most days")).text, "ask-plan-1")


async def test_a_country_chosen_after_the_goodbye_is_answered(world):
    person = await (await world.start()).consenting()
    for text in (CRISIS["en"], "yes", "yes", "im going to bed now, goodnight"):
        await person.says(text)
    assert "116 123" in (await person.says("/help GB")).text
    assert not holds(person.heard.text, "apology")
