"""The way from a worry to the first scene, the same on every platform."""

_MOST_QUESTIONS = 8


def way_on(button_ids):
    """The place of the button to press: skip if there is one, else the first."""
    actions = [one.partition(".")[0] for one in button_ids]
    return actions.index("skip") if "skip" in actions else 0


async def to_round_one(person, said):
    """Presses through every question after the worry, and gives what the last press brought, or else `said`."""
    for _ in range(_MOST_QUESTIONS):
        if person.awaiting != "choice":
            break
        said = await person.presses(way_on(person.buttons.values()))
    assert person.awaiting == "reply"
    return said
