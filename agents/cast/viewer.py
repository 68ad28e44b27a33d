"""Has a vision model read a picture as a whole scene, with its words."""

import asyncio
import io
import re
from collections.abc import Awaitable, Callable

from PIL import Image, ImageDraw, ImageFont, ImageOps

from otherchair.agents.cast.prompt import FOLDER
from otherchair.agents.models.port import Unusable
from otherchair.agents.reader.labels import Feeling
from otherchair.safety.common.datafile import Data, load
from otherchair.safety.common.text import clipped
from otherchair.safety.verdict import Language

_MOST_PIXELS = 30_000_000
_LONGEST_SIDE = 1536
_LONGEST_READING = 1200
_FEELING = re.compile(r"(?im)\W*?\bfeeling\W*:\W*(\w+).*$")


class _Requests(Data, frozen=True):
    request: dict[Language, str]


_REQUESTS = load(FOLDER / "viewer.yaml", _Requests).request


async def described(describe: Callable[[bytes, str], Awaitable[str]], picture: bytes, language: Language) -> str:
    """The model's words, unfiltered. Raises only `ModelFailure`."""
    return clipped(await describe(await asyncio.to_thread(_redrawn, picture), _REQUESTS[language]), _LONGEST_READING)


def split_feeling(reading: str) -> tuple[str, Feeling | None]:
    """The description, and the feeling if the model named one of ours."""
    found = _FEELING.search(reading)
    if not found:
        return reading, None
    description = reading[: found.start()] + found[0][: len(found[0]) - len(found[0].lstrip(".!?\"'»”)"))]
    return description, next((feeling for feeling in Feeling if feeling == found[1].lower()), None)


def _redrawn(picture: bytes) -> bytes:
    """Only the pixels go to the model, and not where or when the picture was taken."""
    try:
        with Image.open(io.BytesIO(picture), formats=("JPEG", "PNG", "WEBP")) as opened:
            if opened.width * opened.height > _MOST_PIXELS:
                raise Unusable("too_many_pixels")
            opened.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            upright = ImageOps.exif_transpose(opened).convert("RGBA")
        flat = Image.new("RGB", upright.size, "white")
        flat.paste(upright, mask=upright)
        flat.save(jpeg := io.BytesIO(), "JPEG", quality=88)
    except (OSError, ValueError, Image.DecompressionBombError):
        raise Unusable("not_a_picture") from None
    return jpeg.getvalue()


async def reads_a_screenshot(describe: Callable[[bytes, str], Awaitable[str]]) -> bool:
    """Whether the model quotes the words of a made-up chat. Raises only `ModelFailure`."""
    picture = Image.new("RGB", (512, 256), "white")
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(28)
    for (left, top), colour, line in (
        ((16, 30), "#DCF8C6", "Are we still on for Friday?"),
        ((90, 140), "#E5E5EA", "Sorry, I have to cancel again"),
    ):
        pen.rounded_rectangle((left, top, left + 410, top + 70), 20, colour)
        pen.text((left + 18, top + 18), line, "black", font)
    picture.save(png := io.BytesIO(), "PNG")
    return bool(re.search("(?i)cancel|friday", await described(describe, png.getvalue(), "en")))
