"""Draws discord.png: a real run of the bot from the story library, in simcord's imitation of Discord.

Needs `simcord[screenshot]` and Chromium. From the repository's root: .venv/bin/python -m docs.draw_discord
"""

import asyncio
import io
import shutil
import tempfile
from functools import partialmethod
from pathlib import Path

from matplotlib.font_manager import findfont
from PIL import Image, ImageDraw, ImageFont
from playwright.async_api import BrowserType

from otherchair.agents.models.encoder import Encoder
from otherchair.agents.models.encoder_files import prepare
from otherchair.bot.settings import Settings
from tests.support.discord_world import discord_world

WORRY = "I made a mistake at work again and I always mess everything up."
REPLY = "That sounds mortifying, and I'm sorry. But one typo isn't the whole of you. What went well this week?"
CAPTION = "A real run of Otherchair with scripted input, drawn by simcord. It is not a screenshot of Discord."
WIDTH, HEIGHT, STRIP = 900, 1100, 36


async def drawn(home: Path) -> bytes:
    async with discord_world(Encoder(prepare(Settings().otherchair_encoder_dir)), home) as world:
        await world.start(personal=True)
        world.env.backend.bot_user.name = "Otherchair"
        member = await world.member(name="sam").consents()
        await member.says(WORRY)
        await member.says(REPLY)
        size = {"display": "fixed", "width": WIDTH, "height": HEIGHT}
        async with world.env.preview(world.channel, viewers=[member.actor], layout="channel", **size) as preview:
            return (await preview.screenshot(mode="viewport")).png


def captioned(png: bytes) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, HEIGHT + STRIP), "#111214")
    picture.paste(Image.open(io.BytesIO(png)))
    font = ImageFont.truetype(findfont("DejaVu Sans"), 14)
    ImageDraw.Draw(picture).text((WIDTH / 2, HEIGHT + STRIP / 2), CAPTION, "#dbdee1", font, anchor="mm")
    return picture


if __name__ == "__main__":
    # simcord has no setting for the browser. With none on PATH, Playwright's own is used.
    BrowserType.launch = partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"))
    with tempfile.TemporaryDirectory() as folder:
        captioned(asyncio.run(drawn(Path(folder)))).save(Path(__file__).with_name("discord.png"), optimize=True)
