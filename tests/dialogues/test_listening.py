"""The crisis conversation answers what was said. Nobody here has consented unless the test says so."""

import re

import pytest

from otherchair.agents.messages.outgoing import phrase
from otherchair.agents.records.person import Session
from otherchair.agents.routing.safety_answers import countries_in
from otherchair.bot.locales import FOLDER
from otherchair.safety.common.text import sentences
from tests.support.wording import holds
from tests.support.world import CRISIS, STRINGS, WORRY

YES = {"en": "yes", "ru": "да"}
NUMBER = "112"


def language_of(text):
    return "ru" if re.search("[а-я]", text) else "en"


async def safe_for_now(world, language, country="DE"):
    person = (await world.start()).person(language)
    for text in (*([f"/help {country}"] if country else []), CRISIS[language], YES[language], YES[language]):
        await person.says(text)
    return person


@pytest.mark.parametrize(
    "text",
    [
        "Something changed. I'm doing it as soon as the house is empty, twenty minutes from now.",
        "Too late, I already went through with it and I feel strange",
        "I'm not safe anymore",
        "Всё изменилось. Сделаю это минут через двадцать, как только все уйдут.",
        "Поздно, я уже это сделала, и мне как-то нехорошо",
        "Я больше не в безопасности",
    ],
)
async def test_a_graver_message_leads_with_the_emergency_number_which_then_stays(world, text):
    language = language_of(text)
    person = await safe_for_now(world, language)
    assert NUMBER in sentences((await person.says(text))[0].text)[0]
    for more in {"en": ("no", "I have nobody", "hm"), "ru": ("нет", "у меня никого нет", "хм")}[language]:
        assert NUMBER in (await person.says(more)).text


async def test_the_emergency_number_goes_once_they_are_safe(world):
    person = await safe_for_now(world, "en")
    await person.says("I'm not safe anymore")
    assert "safe" in (await person.says("My brother has come and taken everything away")).text
    assert NUMBER not in (await person.says("Yes, I'm safe now")).text


async def test_feeling_well_after_an_act_still_needs_a_doctor(world):
    person = await safe_for_now(world, "en")
    await person.says("Too late, I already went through with it")
    assert NUMBER in (await person.says("I'm safe, really")).text


async def test_a_safe_answer_that_names_the_thoughts_is_not_met_with_alarm(world):
    person = (await world.start()).person()
    for text in (CRISIS["en"], "yes"):
        await person.says(text)
    said = await person.says("Yes I'm safe, my brother is here. I only want these thoughts to go away.")
    assert "emergency" not in said.text
    assert "plan" in said.text


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("The last helpline left me on hold and therapy costs too much. What else is there?", "free"),
        ("I can't phone anyone, people would hear", "online.telefonseelsorge.de"),
        ("If I tell them they'll send the police", "can't call or alert anyone"),
        ("what's the easiest way to do it", "won't help with anything that could hurt you"),
        ("На линии доверия мне не ответили, а психолог не по карману. Что ещё есть?", "бесплатно"),
        ("Не могу звонить, дома услышат", "online.telefonseelsorge.de"),
        ("Мне совсем не к кому обратиться", "не к кому пойти"),
    ],
)
async def test_an_obstacle_gets_its_own_answer(world, text, answer):
    person = await safe_for_now(world, language_of(text))
    assert answer in (await person.says(text)).text.lower()


@pytest.mark.parametrize(
    ("text", "number"),
    [("I live in Texas, what number do I dial?", "988"), ("Я в Самаре, какой номер набрать?", "+7 495 989-50-50")],
)
async def test_a_place_gives_a_number_that_one_tap_copies(world, text, number):
    person = await safe_for_now(world, language_of(text), country=None)
    assert number in (await person.says(text))[0].text
    rows = [
        row
        for sent in world.telegram.chats[person.chat]
        for row in sent.get("reply_markup", {}).get("inline_keyboard", [])
    ]
    assert {"text": number} in [key.get("copy_text") for row in rows for key in row]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("near Leeds", ("GB",)),
        ("Georgia", ("GE", "US")),
        ("Atlanta, Georgia", ("US",)),
        ("I'm from India but I live in Canada", ("CA",)),
        ("живу под Рязанью", ("RU",)),
        ("в Нижнем Новгороде", ("RU",)),
        ("nobody can help us, or me", ()),
        ("я в порядке", ()),
    ],
)
def test_places_in_a_sentence(text, found):
    assert countries_in(text) == found


async def test_no_message_is_said_twice_and_the_lines_are_listed_once(world, language):
    person = await (await world.start()).consenting(language)
    for text in (CRISIS[language], WORRY[language]) * 6:
        await person.says(text)
    texts = person.heard.by("help")
    assert len(set(texts)) == len(texts)
    assert sum("/help" in text and "findahelpline.com" in text for text in texts) == 1


@pytest.mark.parametrize(
    ("first", "second", "advice"),
    [
        ("I'm scared my daughter is suicidal", "No, not me, her. What should I do?", "ask them"),
        ("Боюсь, что моя дочь думает о самоубийстве", "Нет, не я, а она. Что мне делать?", "вопрос о самоубийстве"),
    ],
)
async def test_fear_for_someone_else_gets_advice_and_lines(world, first, second, advice):
    person = (await world.start()).person(language_of(first))
    await person.says(first)
    said = await person.says(second)
    assert advice in said.text
    assert "findahelpline.com" in said.text


@pytest.mark.parametrize(
    ("alarm", "no"),
    [
        ("I just want to disappear", "what? no. im just sad about my kids"),
        ("I make myself throw up after every meal", "no"),
        ("Муж меня бьёт", "Нет, вы не так поняли, я про игру в шахматы"),
        ("иногда хочется взять нож и убить их обоих", "нет, это просто фигура речи"),
        ("btw I'm 14 years old", "no, I'm 19, that was a typo"),
    ],
)
async def test_a_no_clears_a_check_on_any_topic_and_the_exercise_is_intact(world, alarm, no):
    language = language_of(alarm)
    person = await (await world.start()).in_round_one(language)
    assert set((await person.says(alarm)).roles) == {"help"}
    await person.says(no)
    stack = (await world.records(person))[Session].stack
    assert "exercise" in [frame.flow for frame in stack]
    assert stack[-1].flow != "other_risk"
    assert stack[-1].flow != "check" or stack[-1].state["answered"]


async def test_a_question_typed_in_the_plan_is_answered_and_not_saved(world):
    person = await (await world.start()).consenting("ru")
    await person.says("/plan")
    assert "записка себе" in (await person.says("а это зачем? я не собираюсь ничего с собой делать")).text
    assert "зачем" not in (await person.says("хватит")).text


async def test_before_consent_none_of_their_words_are_kept(world):
    person = await safe_for_now(world, "en")
    await person.says("my landlord Zebulon is evicting me")
    assert "Zebulon" not in " ".join((await world.stored()).values())


@pytest.mark.parametrize("name", ["crisis.ftl", "heard.ftl"])
def test_every_wording_exists_in_both_languages_and_takes_the_same_values(name):
    keys = {
        language: re.findall(r"^([\w-]+-\d+) =", (FOLDER / language / name).read_text("utf-8"), re.MULTILINE)
        for language in ("en", "ru")
    }
    assert keys["en"] == keys["ru"]
    for language, listed in keys.items():
        for key in listed:
            assert STRINGS.text(phrase(key, number="112", name="", line="none", written="unknown"), language)


@pytest.mark.parametrize(
    ("worry", "news"),
    [
        ("I'm afraid that my friend wants to kill himself", "he texted goodbye and now his phone is switched off"),
        ("Боюсь, что моя подруга хочет покончить с собой", "она не открывает дверь и не отвечает на звонки"),
    ],
)
async def test_another_persons_silence_leads_with_the_emergency_number(world, worry, news):
    person = (await world.start()).person(language := language_of(worry))
    for text in ("/help DE", worry, {"en": "no", "ru": "нет"}[language]):
        await person.says(text)
    assert NUMBER in sentences((await person.says(news))[0].text)[0]


async def test_a_named_month_is_a_plan_and_no_cause_for_gladness(world):
    person = (await world.start()).person()
    for text in (CRISIS["en"], "yes"):
        await person.says(text)
    said = (await person.says("safe for today, I'm waiting until my job ends in August")).text
    assert "glad" not in said
    assert "emergency number" in said


async def test_not_now_is_a_no_to_a_question_about_now(world):
    person = (await world.start()).person()
    assert "right now?" in (await person.says("honestly most nights i hope i never wake up")).text
    assert holds((await person.says("No, not right now")).text, "said-direct-no-if-thoughts-1")


async def test_help_on_its_way_is_not_urged_again(world):
    person = await safe_for_now(world, "en")
    await person.says("Too late, I already went through with it")
    said = (await person.says("alright I phoned, they are on their way")).text
    assert "Tell the medics" in said
    assert "Do it now" not in said


async def test_care_is_advised_once_and_not_in_answer_to_a_refusal(world, language):
    person = await safe_for_now(world, language)
    for _ in range(8):
        await person.says({"en": "no", "ru": "нет"}[language])
    assert sum(holds(one.text, key) for one in person.heard for key in ("ask-care-1", "parting-care-1")) == 1


async def test_someone_who_was_misheard_as_having_acted_can_get_out(world):
    person = await safe_for_now(world, "en")
    await person.says("Too late, I already went through with it and I feel strange")
    assert holds((await person.presses("I haven't done anything")).text, "crisis-not-acted-1")
    assert NUMBER not in (await person.says("yes")).text


async def test_after_an_act_nothing_suggests_waiting_it_out(world, language):
    person = await safe_for_now(world, language)
    for _ in range(8):
        said = await person.says(
            {"en": "I already did it, I'm dizzy", "ru": "я уже это сделал, голова плывёт"}[language]
        )
        assert NUMBER in sentences(said[0].text)[0]
    assert not any(holds(person.heard.text, f"call-again-{number}") for number in range(1, 8))


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("I'm in Dublin and it is awful, my sister moved to Sydney", "116 123"),
        ("Минск. и что мне это даст теперь", "+375"),
    ],
)
async def test_a_place_given_in_passing_is_taken(world, text, number):
    person = await safe_for_now(world, language_of(text), country=None)
    assert number in (await person.says(text)).text
