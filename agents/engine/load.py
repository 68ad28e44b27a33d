"""How far behind the process is, and so which work is shed."""

from dataclasses import dataclass


@dataclass
class Load:
    """The risk screen, the judge and help are never shed."""

    busy: bool = False
    """Stories use written lines in place of a model's, and send several lines as one message."""
    full: bool = False
    """New exercises wait."""
