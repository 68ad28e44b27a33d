from pathlib import Path

import pytest

from otherchair.bot.settings import Settings, SettingsError, env_file, load_settings

EXAMPLE = Path(__file__).parents[2] / "deploy/example.env"


@pytest.fixture
def env(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / ".env"


def doubts():
    return list(env_file.doubts(Settings.model_fields))


def test_the_example_names_real_settings_at_their_defaults(env):
    env.write_text(EXAMPLE.read_text())
    names = {line.partition("=")[0].lower() for line in env.read_text().splitlines() if line and line[0] != "#"}
    assert names <= Settings.model_fields.keys()
    assert (load_settings().model_dump(), doubts()) == (Settings(_env_file=None).model_dump(), [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"])
def test_however_windows_saved_it(env, encoding):
    env.write_bytes("OTHERCHAIR_INBOX_DEPTH = 7 \r\n# Мой бот\r\nOTHERCHAIR_SECRET_KEY=abc\r\n".encode(encoding))
    settings = load_settings()
    assert (settings.otherchair_inbox_depth, settings.otherchair_secret_key.get_secret_value()) == (7, "abc")
    assert doubts() == []


def test_a_value_in_an_unknown_code_page_is_never_guessed(env):
    env.write_bytes("OTHERCHAIR_SECRET_KEY=пароль\r\n".encode("cp1251"))
    with pytest.raises(SettingsError, match="UTF-8"):
        load_settings()


@pytest.mark.parametrize(
    "line",
    [
        "MONITOR=http://x",
        "MONITOR=99999",
        "MODEL_CALLS=0",
        "TOTAL_TOKENS=1,000",
        "TOTAL_TOKENS=200.000",
        "LOG_FORMAT=xml",
        "HOME=~no-such-user/data",
        "CHECKINS=да",
        "PACE=1,5",
    ],
)
def test_a_wrong_value_names_its_setting(env, line):
    env.write_text(f"OTHERCHAIR_{line}")
    with pytest.raises(SettingsError, match=f"OTHERCHAIR_{line.partition('=')[0]} is not right: it should"):
        load_settings()


def test_slips_are_pointed_out_without_quoting_a_value(env):
    env.with_name(".env.txt").touch()
    assert doubts() == [".env.txt is ignored; rename it to .env."]
    env.write_text(
        "OTHERCHAIR_MODLE=m\n\nset DISCORD_BOT_TOKEN=secret\nsecret\nUNRELATED=1\nOTHERCHAIR_COLOUR_SCHEME=dark\n"
    )
    assert doubts() == [
        "Line 3 of .env is ignored; write it as NAME=value.",
        "Line 4 of .env is ignored; write it as NAME=value.",
        "OTHERCHAIR_MODLE is not a setting; did you mean OTHERCHAIR_MODEL?",
        "OTHERCHAIR_COLOUR_SCHEME is not a setting, and is ignored; docs/reference.md lists them.",
    ]
    env.write_text(f"OTHERCHAIR_ALLOWED=123\n{EXAMPLE.read_text()}TELEGRAM_BOT_TOKEN=secret\n")
    assert doubts() == ["OTHERCHAIR_ALLOWED is in .env twice, and only the last counts; remove one."]
