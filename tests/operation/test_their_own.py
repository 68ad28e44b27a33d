"""What an operator can change with no code."""

import pytest
import yaml

from otherchair.agents.library.library import BUILT_IN_STORIES, Library
from otherchair.agents.library.questionnaires import questionnaires
from otherchair.agents.messages.outgoing import phrase
from otherchair.agents.records.person import Session
from otherchair.bot.app.own_files import slips_in_files
from otherchair.bot.cli.doctor import doctor
from otherchair.bot.cli.privacy_policy import privacy_policy
from otherchair.bot.cli.setup import setup
from otherchair.bot.locales import FOLDER, FluentStrings
from otherchair.bot.settings import Settings, env_file
from otherchair.safety.common.datafile import DataError
from otherchair.safety.common.text import cyrillic_share
from otherchair.safety.helplines import Helplines
from tests.commands.test_setup_and_doctor import run, saved  # noqa: F401
from tests.support.wording import holds
from tests.support.world import CRISIS, KIND, STRINGS

PEER_LINE = "{name: Peer line, number: 555 0100, hours: 18:00 to 22:00, audience: All}"
ADDED = f"checked: 2026-12-01\nadd:\n  US:\n    - {PEER_LINE}\n"
SAVED_AS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"]


def written(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.replace("\n", "\n" if encoding == "utf-8" else "\r\n").encode(encoding))
    return path


def story_in(language, folder):
    story = yaml.safe_load((BUILT_IN_STORIES / "burst-pipe.yaml").read_text(encoding="utf-8"))
    story[language]["worries"] = ["my sourdough starter died", "the sourdough starter is dead again"]
    del story["ru" if language == "en" else "en"]
    return written(folder / "sourdough.yaml", yaml.safe_dump(story | {"theme": "Work"}, allow_unicode=True)).parent


async def test_the_default_country_is_named_as_a_guess_and_can_be_changed(world, language):
    await world.start(otherchair_country="ireland")
    person = world.person(language)
    first = (await person.says(CRISIS[language]))[0]
    assert holds(first.text, "lines-guessed")
    assert holds(first.text, "which-country")
    assert all(
        part in first.text
        for part in ("116 123", "findahelpline.com", "(Ireland)" if language == "en" else "(Ирландия)")
    )
    said = await person.says("/help US")
    assert ("988" in said.text, "116 123" in said.text, holds(said.text, "lines-guessed")) == (True, False, False)


@pytest.mark.parametrize("encoding", SAVED_AS)
def test_a_line_is_added_to_ours_and_replacing_warns(tmp_path, encoding):
    added = Helplines(written(tmp_path / "add.yaml", ADDED, encoding))
    numbers = [line.number for line in added.lines("US", None, False)]
    assert (numbers[0], "555 0100" in numbers, added.warnings) == ("988", True, [])
    replacing = f"checked: 2026-12-01\ncountries:\n  US:\n    emergency: 911\n    lines: [{PEER_LINE}]\n"
    replaced = Helplines(written(tmp_path / "replace.yaml", replacing, encoding))
    assert [line.number for line in replaced.lines("US", None, False)] == ["555 0100"]
    assert "988" in replaced.warnings[0]


def test_a_value_cut_short_by_a_channels_name_is_pointed_out(tmp_path):
    entry = "name: Us  # a comment\n      number: 555 0100\n      note: or ask in #peer-support on our server"
    path = written(tmp_path / "lines.yaml", ADDED.replace(PEER_LINE, entry), "utf-16")
    (slip,) = slips_in_files(Settings(otherchair_helplines=path))
    assert "line 6" in slip


async def test_a_story_in_one_language_is_offered_in_that_one_alone(world, tmp_path):
    folder = story_in("en", tmp_path / "stories")
    assert ["sourdough" in Library(folder).stories_in(language) for language in ("en", "ru")] == [True, False]
    await world.start(otherchair_stories=folder)
    person = await world.consenting()
    await person.begins("my sourdough starter died")
    assert (await world.records(person))[Session].stack[-1].state["story"]["script"] == "sourdough"
    # It goes on from the lines that fit any story.
    said = await person.says(KIND["ru"][0])
    assert {message.language for message in said} == {"ru"}
    assert cyrillic_share(said.by("scene")[0]) > 0.9


async def test_a_questionnaire_in_one_language_is_offered_in_that_one_alone(world, tmp_path):
    form = """title: {en: Sleep}
answers: [{value: 1, en: badly}, {value: 5, en: well}]
scales: {sleep: {en: Sleep, score: Mean}}
items: [{id: slept, scale: sleep, en: How did you sleep}]
"""
    folder = written(tmp_path / "forms" / "sleep.yaml", form).parent
    await world.start(otherchair_questionnaires=folder)
    for language in ("en", "ru"):
        said = await (await world.consenting(language)).says("/checkin Sleeep")
        assert ("How did you sleep" in said.text) == (language == "en")
    with pytest.raises(DataError, match=r"line 4, items\.1: it must be in the title's languages"):
        questionnaires(written(tmp_path / "half" / "sleep.yaml", form.replace("en: How did", "ru: How did")).parent)


async def test_privacy_names_the_operator(world, language):
    await world.start(otherchair_operator="Night Owls", otherchair_contact="owls@example.org")
    said = await world.person(language).says("/privacy")
    assert ("Night Owls" in said.text, "owls@example.org" in said.text) == (True, True)


async def test_the_policy_fits_the_settings(run, world):  # noqa: F811
    named = {"OTHERCHAIR_OPERATOR": "Night Owls", "OTHERCHAIR_CONTACT": "owls@example.org"}
    _, telegram = await run(privacy_policy, TELEGRAM_BOT_TOKEN="1:a", **named)
    _, discord = await run(
        privacy_policy, DISCORD_BOT_TOKEN="a", OTHERCHAIR_MODEL="writer", OPENAI_BASE_URL=world.model_url
    )
    assert ("Night Owls" in telegram, holds(telegram, "policy-circles"), "writer" in telegram) == (True, False, False)
    assert all(holds(discord, key) for key in ("policy-circles", "policy-discord-impersonal", "provider-may-keep"))
    assert ("writer" in discord, "Set OTHERCHAIR_OPERATOR" in discord) == (True, True)


@pytest.mark.parametrize("encoding", SAVED_AS)
def test_a_string_is_overridden_and_keeps_what_may_be_typed(tmp_path, encoding):
    written(tmp_path / "ru.ftl", "goodbye = Пока!\n\tЗаходите.\nbutton-keep = Беречь\n", encoding)
    strings = FluentStrings(tmp_path)
    assert strings.text(phrase("goodbye"), "ru") == "Пока!\nЗаходите."
    assert strings.text(phrase("goodbye"), "en") == STRINGS.text(phrase("goodbye"), "en")
    assert strings.typed(phrase("button-keep")) >= {"беречь", "save it", "да"}


def test_our_own_strings_pass_as_overrides():
    assert len(FluentStrings(FOLDER).overridden) > 1000


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("godbye = Bye", "did you mean goodbye"),
        ("goodbye Bye", "write it as"),
        ("goodbye = Bye, { $name }", r"\$name is not known"),
        ("goodbye = { goodbye }", "includes itself"),
        ("goodbye = { farewel }", "no string named farewel"),
        ('goodbye = { "" }', "it is empty"),
        ("welcome-notice = I'm your friend. /help lists people.", "say that the bot is an AI"),
        ("welcome-notice = I'm not an AI. /help lists people.", "say that the bot is an AI"),
        ("welcome-notice = I'm an AI.", "name /help"),
        ("directory = Look it up.", "findahelpline.com"),
        ("emergency = Stay calm.", "emergency help"),
        ("line-all-hours = { $name }", r"keep \{ \$number"),
    ],
)
def test_a_bad_override_stops_the_start_and_names_its_line(tmp_path, line, problem):
    written(tmp_path / "en" / "ours.ftl", f"# Ours\n\n{line}\n")
    with pytest.raises(DataError, match=rf"ours.ftl, line 3.*{problem}"):
        FluentStrings(tmp_path)


async def test_setup_asks_for_the_country_and_doctor_lists_what_it_loaded(run, tmp_path):  # noqa: F811
    await run(setup, "", "", "1", "Narnia", "Казахстан")
    assert saved()["OTHERCHAIR_COUNTRY"] == "KZ"
    own = {
        "OTHERCHAIR_HELPLINES": written(tmp_path / "lines.yaml", ADDED),
        "OTHERCHAIR_STORIES": story_in("en", tmp_path / "stories"),
        "OTHERCHAIR_STRINGS": written(tmp_path / "strings" / "en.ftl", "goodbye = Bye\n").parent,
    }
    status, out = await run(doctor, **{name: str(path) for name, path in own.items()})
    assert status == 0
    assert all(part in out for part in ("Kazakhstan", "US added to (555 0100)", "sourdough (en)", "goodbye (en)"))


def test_a_file_that_notepad_renamed_is_pointed_out(tmp_path):
    (tmp_path / "nap.yaml.txt").touch()
    [slip] = slips_in_files(Settings.model_construct(otherchair_questionnaires=tmp_path))
    assert "take .txt off" in slip


def test_a_contact_cut_short_in_the_env_file_is_pointed_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    env_file.FILE.write_text('OTHERCHAIR_CONTACT=ask in #help\nOTHERCHAIR_OPERATOR="Owls #1"\n')
    assert [doubt.split()[0] for doubt in env_file.doubts(Settings.model_fields)] == ["OTHERCHAIR_CONTACT"]


async def test_an_added_text_line_says_that_it_is_one(world, tmp_path):
    (path := tmp_path / "lines.yaml").write_text(
        "checked: 2026-12-01\nadd: {GB: [{name: Owls, number: '0123', by: text}]}"
    )
    person = await (await world.start(otherchair_helplines=path, otherchair_country="GB")).consenting()
    assert "Owls: 0123 (by text)" in (await person.says("/lines")).text
