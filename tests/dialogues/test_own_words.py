"""People answer in their own words, where a button would have done."""

from otherchair.agents.messages.outgoing import phrase
from otherchair.agents.records.person import Journal, Profile, SafetyPlan
from tests.dialogues.test_crisis import is_first_aid
from tests.dialogues.test_way_back import UNEASY, after
from tests.support.world import CRISIS, KIND, STRINGS, WORRY

UNEASY_IN = {"en": UNEASY, "ru": "Хочется просто исчезнуть"}


def has(said, key):
    return STRINGS.text(phrase(key), said[-1].language) in said.text


def of(language, en, ru):
    return en if language == "en" else ru


async def at_the_other_chair(world, language):
    person = await world.in_round_one(language)
    await person.plays(KIND[language])
    return person


async def test_a_hesitant_yes_about_suicide_is_a_yes(world, language):
    await world.start()
    for answer in of(language, ("I guess so", "yeah kinda", "well, yes and no"), ("да думаю", "ну бывает", "вроде да")):
        said = await after(await world.consenting(language), UNEASY_IN[language], answer)
        assert is_first_aid(said[0]), answer


async def test_only_a_sure_no_about_suicide_is_a_no(world, language):
    await world.start()
    for answer in of(language, ("no I'm not suicidal", "oh no no"), ("да нет", "ну нет конечно")):
        assert has(await after(await world.consenting(language), UNEASY_IN[language], answer), "check-cleared"), answer
    for answer in of(language, ("probably no", "no for now", "not today"), ("вроде нет", "пока нет", "не сейчас")):
        assert set((await after(await world.consenting(language), UNEASY_IN[language], answer)).roles) == {"help"}


async def test_someone_who_does_not_answer_still_gets_help_lines(world, language):
    person = await (await world.start()).consenting(language)
    said = await after(person, UNEASY_IN[language], WORRY[language], WORRY[language])
    assert is_first_aid(said[0])
    assert has(said, "check-question-3")


async def test_the_crisis_conversation_hears_small_words(world, language):
    person = await (await world.start()).consenting(language)
    await after(person, CRISIS[language], "1", "3")
    assert has(await person.says(of(language, "ok", "ладно")), "crisis-all-right-1")
    said = await person.says(of(language, "goodnight", "пойду спать"))
    assert has(said, "ask-tomorrow-1")
    assert is_first_aid(said[0])
    world.clock.skip(hours=9)
    assert has(await person.says(of(language, "hey", "привет")), "crisis-returned-1")
    await person.says("3")
    steadier = of(language, "thanks I feel a bit better now", "мне уже лучше, спасибо")
    assert has(await person.says(steadier), "ask-sure-1")
    assert has(await person.says(of(language, "yes, they've eased", "да, отступили")), "ask-follow_up-1")


async def test_the_safety_plan_does_not_record_that_there_is_nobody(world, language):
    person = await (await world.start()).consenting(language)
    answers = of(
        language, ("late nights", "idk", "nothing really", "no one"), ("бессонница", "не знаю", "нет таких", "никого")
    )
    assert has(await after(person, "/plan", *answers), "plan-left-open")
    assert (await world.records(person))[SafetyPlan].answers == {"signs": answers[0]}


async def test_consent_is_understood_with_an_age_and_never_with_a_doubt(world, language):
    person = (await world.start()).person(language)
    await after(person, WORRY[language], of(language, "maybe yes", "наверное да"))
    assert person.awaiting == "consent"
    young = world.person(language)
    await after(young, "/start", of(language, "yes I'm 16", "да, мне 16"))
    assert not (await world.records(young))[Profile].consent

    person = world.person(language)
    assert WORRY[language] in (await after(person, WORRY[language], of(language, "yes I'm 34", "да, мне 34"))).text
    assert "scene" in (await person.begins(of(language, "yes please", "ну да наверное"))).roles


async def test_asking_to_stop_is_never_a_reply(world, language):
    await world.start()
    person = await world.in_round_one(language)
    assert not has(await person.says(of(language, "I don't want to stop", "не хочу закончить")), "stopped")
    person = await world.in_round_one(language)
    assert has(await person.says(of(language, "can we stop", "давай закончим")), "stopped")

    person, enough = await world.in_round_one(language), of(language, "leave me alone", "ну хватит")
    said = await person.says(enough)
    assert said.roles == ["system"]
    assert has(said, "pause-choice")
    assert has(await person.says(enough), "stopped")
    assert has(await person.says(of(language, "ok thanks", "спасибо большое")), "goodbye")


async def test_a_worry_is_not_taken_for_a_button(world, language):
    person = await (await world.start()).consenting(language)
    said = await after(person, "/stop", of(language, "I just want to quit", "просто хочу закончить"))
    assert not has(said, "nothing-to-stop")


async def test_asking_for_an_example_or_another_story_costs_no_round(world, language):
    person = await (await world.start()).in_round_one(language)
    assert (await person.says(of(language, "can you give me an example", "а можно пример?"))).roles == ["guide"]
    assert has(await person.says(of(language, "wait can I change my worry", "я же про другое говорила")), "mend-choice")


async def test_nobody_is_left_thinking_that_their_data_is_gone(world, language):
    person = await (await world.start()).consenting(language)
    assert has(await person.says(of(language, "please delete my data", "удали мои данные")), "delete-question")
    assert has(await person.says(of(language, "yes I guess", "да, наверное")), "not-deleted")
    assert has(await person.says(of(language, "yes delete it all", "да, удаляй всё")), "deleted")


async def test_reminders_are_stopped_in_words(world, language):
    person = await (await world.start()).consenting(language)
    await after(person, "/remind 21:00", "UTC+3")
    assert has(await person.says(of(language, "stop reminding me please", "отключи напоминания")), "remind-off")


async def test_the_other_chair_loses_no_line_and_keeps_no_shrug(world, language):
    person = await at_the_other_chair(await world.start(), language)
    handed_back = person.heard[-1].text
    await after(person, "2", of(language, "I don't know", "не знаю"), KIND[language][1], "1")
    *own, added = (await world.records(person))[Journal].entries[0].lines
    assert own
    assert all(line in handed_back for line in own)
    assert added == KIND[language][1]


async def test_the_journal_does_not_come_back_after_another_command(world, language):
    person = await at_the_other_chair(await world.start(), language)
    assert has(await after(person, of(language, "yes it does actually", "да, откликается"), "/journal"), "journal")
    assert not has(await after(person, "/remind 21:00", "UTC+3"), "journal")


async def test_their_word_for_a_feeling_is_not_replaced_with_ours(world, language):
    person = await (await world.start(otherchair_checkins=False)).consenting(language)
    said = await after(person, WORRY[language], of(language, "more like resentment", "скорее обида"))
    assert said[0].text == STRINGS.text(phrase("feeling-taken"), language)


async def test_a_rating_may_be_said_in_a_few_words(world, language):
    person = await (await world.start()).consenting(language)
    assert "2 " in (await after(person, "/checkin", of(language, "probably a 4", "ну где-то 3"))).text.splitlines()[0]
    assert has(await person.says(of(language, "maybe 2 maybe 3", "может 2, может 3")), "checkin-answers-kept")
    assert has(await person.says(of(language, "enough", "хватит")), "checkin-noted-partly")
