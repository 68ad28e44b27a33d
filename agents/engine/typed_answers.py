"""Understands the short things that people type in place of a button: "ok sure", «ну да, наверное».

Every word must be accounted for, so that a sentence with anything of its own in it is never taken for a press.
"""

from collections.abc import Collection, Sequence

from otherchair.agents.messages.outgoing import Awaiting, Button, Question, Strings, phrase
from otherchair.safety.common.text import words

_MOST_WORDS = 12
_ADULT_AGES = {str(age) for age in range(18, 100)}
# "I guess" is no ground for consent, for what cannot be undone, or for believing that someone is safe.
_MUST_BE_SURE = (
    *("agree", "allow", "take_part", "adult"),
    *("erase", "leave", "/stop"),
    *("no", "safe", "eased", "better", "someone_else"),
)
_OWN_PADDING = {"agree": "words-age", "adult": "words-age", "erase": "words-everything", "/stop": "words-before-stop"}


def exactly(strings: Strings, choices: Sequence[Button], text: str) -> Button | None:
    said = " ".join(words(text))
    return next((choice for choice in choices if said and said in strings.typed(choice.label)), None)


def loosely(strings: Strings, choices: Sequence[Button], text: str, question: Question | None) -> Button | None:
    """The first button whose words, with courtesies around them, make up the whole text."""
    said = ["18" if word in _ADULT_AGES else word for word in words(text)]
    if len(said) > _MOST_WORDS:
        return None
    # Where their own words are wanted, "just quit" may be those words.
    choosing = question is not None and question.awaiting in (Awaiting.CHOICE, Awaiting.CONSENT, Awaiting.NOTHING)
    courtesies, softeners = _listed(strings, "words-courtesy"), _listed(strings, "words-softening")
    for choice in choices:
        own, padding = strings.typed(choice.label), courtesies
        if choosing and choice.action not in _MUST_BE_SURE:
            padding |= softeners
        if choice.action in _OWN_PADDING:
            padding |= _listed(strings, _OWN_PADDING[choice.action])
        if choosing and question and not question.about_safety:
            own |= _listed(strings, *(f"words-{answer}" for answer in ("yes", "no") if answer in own))
            if "yes" in own and choice.action not in _MUST_BE_SURE:
                own |= _listed(strings, "words-half-yes")
        if _made_of(said, own, padding):
            return choice
    return None


def only_says(strings: Strings, text: str, *keys: str) -> bool:
    """Whether the text holds nothing but words from these lists, and courtesies."""
    said = words(text)
    return len(said) <= _MOST_WORDS and _made_of(said, _listed(strings, *keys), _listed(strings, "words-courtesy"))


def _listed(strings: Strings, *keys: str) -> frozenset[str]:
    return frozenset(form for key in keys for form in strings.typed(phrase(key)))


def _made_of(said: Sequence[str], own: Collection[str], padding: Collection[str]) -> bool:
    """Whether the words divide into those phrases, with at least one of `own`."""
    # For each place that a division reaches: whether one gets there with a phrase of `own`.
    reached = {0: False}
    for end in range(1, len(said) + 1):
        for start, has_own in list(reached.items()):
            if (part := " ".join(said[start:end])) in own or part in padding:
                reached[end] = reached.get(end, False) or has_own or part in own
    return reached.get(len(said), False)
