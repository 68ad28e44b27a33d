"""The Russian dictionary, loaded once and only when it is needed."""

from functools import cache
from typing import Any


@cache
def morphology() -> Any:
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()
