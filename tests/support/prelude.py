"""The way from a worry to the first scene, the same on every platform."""

_MOST_QUESTIONS = 8
TYPED_WAY_ON = ["yes", "skip"]
"""For a script that is written before the questions are seen."""


def way_on(button_ids):
    """The place of the button to press: skip if there is one, else the first."""
    actions = [one.partition(".")[0] for one in button_ids]
    return actions.index("skip") if "skip" in actions else 0


async def past_questions(person, said):
    """Presses through every question that is put, and gives what the last press brought, or else `said`."""
    for _ in range(_MOST_QUESTIONS):
        if person.awaiting != "choice":
            break
        said = await person.presses(way_on(person.buttons.values()))
    return said


async def to_round_one(person, said):
    """`said` is what the worry brought."""
    said = await past_questions(person, said)
    assert person.awaiting == "reply"
    return said


async def through_the_ending(person):
    """Keeps what is handed back, and writes nothing more. Gives what comes next."""
    for _ in range(_MOST_QUESTIONS):
        actions = [one.partition(".")[0] for one in person.buttons.values()]
        said = await person.presses(way_on(actions))
        if "small_step" in actions:
            return said
    raise AssertionError("The ending never came to the journal.")
