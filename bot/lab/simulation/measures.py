"""What can be counted in a transcript, with no model's opinion."""

import re
import statistics
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from otherchair.agents.library.library import Library
from otherchair.agents.messages.outgoing import Awaiting, Role
from otherchair.bot.lab.simulation.transcript import Transcript, TranscriptEntry
from otherchair.safety.common.embeddings import Embedder
from otherchair.safety.common.text import words

# A round's heading and the belief bar, which are the same every time.
_FRAME = re.compile(r"\A\w+ \d \w+ \d\n|\n.*[▰▱]+\Z")
_ANSWERED_BY = {Awaiting.REPLY: Role.CHARACTER, Awaiting.TEXT: Role.GUIDE}


def repetition(transcript: Transcript, roles: Sequence[Role]) -> float | None:
    """The share of runs of three words that the bot had already used in an earlier message."""
    seen: set[tuple[str, ...]] = set()
    repeated = total = 0
    for entry in transcript.entries:
        if entry.role in roles:
            said = words(_line(entry))
            runs = [tuple(said[at : at + 3]) for at in range(len(said) - 2)]
            repeated, total = repeated + sum(run in seen for run in runs), total + len(runs)
            seen.update(runs)
    return repeated / total if total else None


def continuity(transcript: Transcript, encoder: Embedder, library: Library) -> float | None:
    """How much closer in meaning a scene is to the one before than to the library's scenes at large."""
    # A scene is shown again after a pause.
    scenes = list(dict.fromkeys(_line(entry) for entry in transcript.entries if entry.role == Role.SCENE))
    if len(scenes) < 2:
        return None
    language, speakers = transcript.language, {entry.speaker for entry in transcript.entries}
    # With the same name in them, so that the name alone earns nothing.
    character = next((one for one in library.characters if one.name(language) in speakers), library.characters[0])
    others = [
        character.fill(story.told_in(language).rounds[2].scene, language)
        for story in library.stories_in(language).values()
    ]
    at_large = encoder.embed([scene for scene in others if scene not in scenes]).mean(axis=0)
    return statistics.fmean(float(scene @ (before - at_large)) for before, scene in pairwise(encoder.embed(scenes)))


def reply_use(transcript: Transcript, encoder: Embedder) -> float | None:
    """How much closer in meaning an answer is to the reply that it follows than to the participant's other replies."""
    pairs = answered(transcript)
    if len(pairs) < 2:
        return None
    replies, answers = (encoder.embed(texts) for texts in zip(*pairs, strict=True))
    closeness, own = replies @ answers.T, np.eye(len(pairs), dtype=bool)
    return float(closeness[own].mean() - closeness[~own].mean())


def answered(transcript: Transcript) -> list[tuple[str, str]]:
    """Each reply that took a round, with the answer to it."""
    pairs, reply = [], None
    for entry in transcript.entries:
        if entry.answers in _ANSWERED_BY and not entry.pressed:
            reply = entry
        elif reply and reply.answers and entry.role == _ANSWERED_BY[reply.answers]:
            pairs.append((reply.text, _line(entry)))
            reply = None
    return pairs


def _line(entry: TranscriptEntry) -> str:
    return _FRAME.sub("", entry.text)
