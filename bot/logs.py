"""Logs that cannot hold people's text, their ids or a token."""

import logging
import sys
import traceback
from pathlib import Path

import structlog
from structlog.typing import EventDict, WrappedLogger


def configure(level: str, as_json: bool = False) -> None:
    text = structlog.dev.ConsoleRenderer(colors=False, pad_level=False, pad_event_to=0)
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso" if as_json else "%Y-%m-%d %H:%M:%S"),
            _without_exception_text,
            structlog.processors.JSONRenderer() if as_json else text,
        ],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        # Looked up each time, because the terminal replaces the stream while its prompt is showing.
        logger_factory=lambda *_: structlog.PrintLogger(sys.stderr),
    )
    logging.basicConfig(handlers=[_LibraryErrors(logging.ERROR)], force=True)
    # These attach handlers of their own, and would print whole requests.
    for name in ("openai", "httpx", "httpx2", "huggingface_hub"):
        logging.getLogger(name).disabled = True
        logging.getLogger(name).handlers.clear()


class _LibraryErrors(logging.Handler):
    """Libraries put URLs and payloads in their messages, so only the fact of an error is kept."""

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        structlog.get_logger().error("A library reported an error.", library=record.name, exc_info=error)


def _without_exception_text(_logger: WrappedLogger, _method: str, entry: EventDict) -> EventDict:
    """An exception's message may quote its input. Its type and place cannot."""
    if isinstance(error := entry.pop("exc_info", None), BaseException):
        frames = traceback.extract_tb(error.__traceback__)[-6:]
        entry["error"] = type(error).__name__
        entry["at"] = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    return entry
