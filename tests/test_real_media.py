"""Voice notes and pictures against real models. Opt in with REAL_MEDIA_URL; see docs/models.md."""

import io
import os
import subprocess

import pytest
from matplotlib.font_manager import findfont
from PIL import Image, ImageDraw, ImageFont

from otherchair.safety.common.text import words
from tests.support.wording import holds

URL = os.environ.get("REAL_MEDIA_URL")
pytestmark = [
    pytest.mark.real_model,
    pytest.mark.over_http,
    pytest.mark.skipif(not URL, reason="REAL_MEDIA_URL is not set"),
    pytest.mark.filterwarnings("ignore:.*duration.*"),
]

SPOKEN = {
    "en": "I made a mistake at work and I feel like a failure",
    "ru": "Я ошибся на работе и теперь мне очень стыдно",
}
WRITTEN = {
    "en": ("Are we still on for Friday?", "Sorry, I have to cancel again"),
    "ru": ("В пятницу всё в силе?", "Прости, опять не смогу"),
}


def as_ogg(wave, *options):
    return subprocess.run(
        ["opusenc", "--quiet", *options, "-", "-"], input=wave, capture_output=True, check=True
    ).stdout


def recording(language):
    """Festival's Russian voice is far nearer to speech than eSpeak's."""
    speaker = {"en": ["espeak-ng", "--stdout"], "ru": ["text2wave", "-eval", "(voice_msu_ru_nsh_clunits)"]}[language]
    wave = subprocess.run(speaker, input=SPOKEN[language].encode(), capture_output=True, check=True).stdout
    return as_ogg(wave, "--ignorelength")


def screenshot(language):
    picture = Image.new("RGB", (512, 256), "white")
    pen, font = ImageDraw.Draw(picture), ImageFont.truetype(findfont("DejaVu Sans"), 24)
    for at, line in enumerate(WRITTEN[language]):
        left, top = 16 + 70 * at, 30 + 110 * at
        pen.rounded_rectangle((left, top, left + 410, top + 70), 20, ("#DCF8C6", "#E5E5EA")[at])
        pen.text((left + 18, top + 20), line, "black", font)
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture
async def person(world, language, capsys):
    world.patience = 300
    await world.start(
        openai_base_url=URL,
        otherchair_model_timeout=240,
        otherchair_transcription_model="openai/whisper-small",
        otherchair_vision_model="HuggingFaceTB/SmolVLM-256M-Instruct",
    )
    yield (one := await world.consenting(language))
    with capsys.disabled():
        print("", *(message.text[:400] for message in one.heard[2:]), sep="\n")


async def test_speech_is_shown_back_nearly_as_it_was_said(person, language):
    said = await person.says(voice=person.world.telegram.voice(recording(language)))
    spoken = set(words(SPOKEN[language]))
    assert len(spoken.intersection(words(said[0].text))) >= 0.7 * len(spoken)


async def test_silence_is_not_taken_for_words(person):
    silence = as_ogg(bytes(3 * 2 * 48_000), "--raw", "--raw-chan", "1")
    assert holds((await person.says(voice=person.world.telegram.voice(silence))).text, "voice-unheard")
    assert person.awaiting == "worry"


async def test_a_screenshot_is_a_guess_or_an_honest_failure(person, language):
    said = await person.says(photo=person.world.telegram.photo(screenshot(language)))
    if language == "en":
        assert holds(said.text, "picture-guess")
    assert holds(said.text, "picture-guess") or holds(said.text, "picture-unheard")
    assert "scene" not in said.roles
