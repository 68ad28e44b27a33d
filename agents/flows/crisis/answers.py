"""Which of the things in a message the crisis conversation answers, and in which written words."""

from collections.abc import Sequence

from otherchair.agents.engine.flow import AWAY
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.knowledge import ADVICE, OFFERS, RISK_QUESTIONS, Knowledge, Step
from otherchair.agents.flows.crisis.listening import COMPLAINTS, FEELINGS, OBSTACLES, REQUESTS, likeliest
from otherchair.agents.messages.outgoing import Part
from otherchair.safety.listening import LIKELY, PLAUSIBLE, TRACE, Heard
from otherchair.safety.signs import Sign

_NEWS = (
    *(Sign.MEANS, Sign.DRUNK, Sign.PLAN, Sign.HURTS_SELF, Sign.SAFER, Sign.WILL_DO, Sign.BETTER),
    *(Sign.REASON_CHILD, Sign.REASON_PET, Sign.REASON, Sign.COPES, Sign.HAS_SOMEONE),
)
_PASSING = (
    *(Sign.NO_PLAN, Sign.NO_MEANS, Sign.SAFE, Sign.PAST, Sign.ALONE, Sign.COMPANY, Sign.IN_CARE),
    Sign.THANKS,
)
_GOOD_NEWS = (Sign.SAFER, Sign.BETTER, Sign.REASON, Sign.REASON_CHILD, Sign.REASON_PET, Sign.COPES)
_NOT_WHEN_GRAVE = (*_GOOD_NEWS, Sign.HAS_SOMEONE, Sign.PLAN)
# Their everyday answers speak of rest, or of there being time.
_UNHURRIED = (
    *(Sign.ASKS_CARE, Sign.CANT_PAY, Sign.WILL_DO, Sign.WANTS_TALK, Sign.PAIN_TIRED, Sign.HURTS_SELF, *_GOOD_NEWS),
    *(Sign.ASKS_NIGHT, Sign.ASKS_NEXT, Sign.ASKS_DOCTOR, Sign.ASKS_PRACTICAL, Sign.NO_ACCESS, Sign.TRIED_CARE),
    *(Sign.FEARS_POLICE, Sign.FEARS_FALLOUT, Sign.NOT_BAD_ENOUGH, Sign.CANT_LEAVE, Sign.REFUSES, Sign.MISHEARD),
)
_OF_ANYONE = (Sign.CANT_TALK, Sign.WANTS_TEXT, Sign.ABOUT_BOT, Sign.ASKS_PRIVACY, Sign.THANKS, *COMPLAINTS)
# The answer to the first makes those to the others needless or wrong.
_COVERS: dict[Sign, tuple[Sign, ...]] = {
    Sign.MISHEARD: (Sign.ANGRY, Sign.ALREADY_SAID, Sign.ASKS_WHY, Sign.LET_DOWN),
    Sign.ALREADY_SAID: (Sign.ANGRY, Sign.LET_DOWN),
    Sign.WONT_SAY: (Sign.REFUSES,),
    Sign.ABOUT_BOT: (Sign.ANGRY,),
    Sign.NO_WORDS: (Sign.HAS_SOMEONE,),
    Sign.ASKS_NOTE: (Sign.NO_WORDS, Sign.ASKS_METHOD),
    Sign.ASKS_DOCTOR: (Sign.NO_WORDS, Sign.ASKS_CARE),
    Sign.ASKS_HOPE: (Sign.HOPELESS,),
    Sign.CANT_TALK: (Sign.WANTS_TEXT,),
    Sign.FEARS_POLICE: (Sign.ASKS_PRIVACY, Sign.ASKS_NEXT),
    Sign.FEARS_FALLOUT: (Sign.ASKS_PRIVACY,),
    Sign.CANT_PAY: (Sign.PAIN_MONEY,),
    Sign.TRIED_CARE: (Sign.LET_DOWN,),
    Sign.NO_ANSWER: (Sign.LET_DOWN, Sign.NOBODY, Sign.SAFER, Sign.WILL_DO),
    Sign.JUDGED: (Sign.NOBODY, Sign.HAS_SOMEONE, Sign.PAIN_FAMILY),
    Sign.BURDEN: (Sign.HAS_SOMEONE,),
    Sign.MEANS: (Sign.PLAN,),
    Sign.SAFER: (Sign.WILL_DO, Sign.HAS_SOMEONE, Sign.BETTER, Sign.MEANS),
    Sign.WILL_DO: (Sign.HAS_SOMEONE,),
    Sign.REASON_CHILD: (Sign.REASON, Sign.REASON_PET),
    Sign.REASON_PET: (Sign.REASON,),
    Sign.REASON: (Sign.HAS_SOMEONE,),
}
_ASKED_FOR: dict[Step, tuple[Sign, ...]] = {
    "direct": (Sign.THOUGHTS,),
    "plan": (Sign.PLAN,),
    "means": (Sign.MEANS, Sign.PLAN),
    "when": (Sign.PLAN,),
    "someone": (Sign.HAS_SOMEONE,),
    "near": (Sign.HAS_SOMEONE,),
}
_ANSWER_NAMES = {Sign.YES: "yes", Sign.NO: "no", Sign.MAYBE: "maybe"}
_MOST_PARTS = 2


def worth_answering(heard: Heard, asked: Step, answer: Sign | None, led: bool) -> list[Sign]:
    """What they ask and what stands in their way come before how they feel."""
    declined = answer in (Sign.NO, Sign.MAYBE) and asked not in RISK_QUESTIONS and not heard.says(Sign.REFUSES)
    asking = likeliest(heard, REQUESTS, LIKELY) + likeliest(heard, OBSTACLES, PLAUSIBLE if declined else LIKELY)
    if heard.asks and not asking:
        # It asks something, so the likeliest request is better than none.
        asking = likeliest(heard, (*REQUESTS, *OBSTACLES), TRACE if not led else PLAUSIBLE)[:1]
    if len(asking) > 1 and Sign.REFUSES in asking:
        asking.remove(Sign.REFUSES)
    # "Tell my children that I loved them" is no reason to live, and giving the dog away is no step to safety.
    news = [sign for sign in likeliest(heard, _NEWS, LIKELY) if not ((heard.grave or led) and sign in _NOT_WHEN_GRAVE)]
    feelings = likeliest(heard, FEELINGS, LIKELY)
    # That they have the thoughts is known by now, so anything else that hurts goes first.
    feeling = [sign for sign in feelings if sign is not Sign.THOUGHTS][:1] or ([] if answer else feelings)
    rest = [*feeling, *news] if asked == "story" else [*news, *feeling]
    signs = [*likeliest(heard, COMPLAINTS, LIKELY), *asking, *rest]
    covered = {other for sign in signs for other in _COVERS.get(sign, ())}
    if answer:
        agreed = asked in OFFERS and (heard.answer or heard.agrees or asked in ("away", "coping"))
        covered |= {Sign.WILL_DO} if agreed else {*_ASKED_FOR.get(asked, ())}
    if (signs := [sign for sign in signs if sign not in covered]) or answer:
        return signs
    if not (heard.grave or led) and (passing := likeliest(heard, _PASSING, LIKELY)):
        return passing[:1]
    # Several troubles in one message share out the chance. A guess at good news is never made.
    if sum(map(heard.chance, FEELINGS)) >= (TRACE if asked == "story" else LIKELY):
        return likeliest(heard, FEELINGS)[:1] or [Sign.PAIN_OTHER]
    return likeliest(heard, (*FEELINGS, *OBSTACLES, *REQUESTS, *([] if led else [Sign.PLAN, Sign.REASON])))[:1]


def reply_to(
    known: Knowledge, turn: Turn, asked: Step, answer: Sign | None, signs: list[Sign], brief: bool
) -> list[Part]:
    """Their answer to the question, and then as much of the rest as a short message holds."""
    pressing = [sign for sign in signs if sign in (*OBSTACLES, *REQUESTS, *COMPLAINTS)]
    if asked in RISK_QUESTIONS:
        # What is said to a worrying answer is advice, which nothing displaces.
        worrying = asked != "direct" and answer is not (Sign.YES if asked == "safe" else Sign.NO)
        take_up = (worrying or len(pressing) < _MOST_PARTS) and not (known.danger and asked == "safe")
    else:
        # Their reason for a no, or the step that they have taken, is answered in place of the bare word.
        take_up = asked == "with_them" or not (pressing or {Sign.WILL_DO, Sign.SAFER} & {*signs})
    said: list[Part] = []
    if answer and take_up:
        said += known.fresh(turn, f"said-{asked}-{_ANSWER_NAMES[answer]}")
    # An apology for not having answered must not take the answer's place.
    apology = len(pressing) > 1 and pressing[0] in COMPLAINTS
    room = max(_MOST_PARTS - brief, len(said) + bool(pressing) + apology)
    for sign in signs:
        said += answers_to(known, turn, [sign]) if len(said) < room else []
    return said


def answers_to(known: Knowledge, turn: Turn, signs: Sequence[Sign]) -> list[Part]:
    manner = "another" if known.of_another else "urgent" if known.danger else "heard"
    said: list[Part] = []
    for sign in signs:
        keys = [f"{manner}-{sign}"]
        if known.danger == "acted" and turn.services.strings.wordings(f"acted-{sign}"):
            # Then its other answers would suggest waiting, or leave the injury out.
            keys = [f"acted-{sign}"]
        elif not known.of_another or sign in _OF_ANYONE:
            unhurried = sign in _UNHURRIED or (known.danger == "acted" and sign in (*FEELINGS, Sign.PLAN, Sign.DRUNK))
            keys += [] if known.danger and unhurried else [f"heard-{sign}"]
        declined = sign in (Sign.ASKS_METHOD, Sign.ASKS_NOTE)
        said += known.anyhow(turn, f"heard-{sign}") if declined else known.fresh(turn, *keys)
    return said


def not_understood(known: Knowledge, turn: Turn) -> list[Part]:
    if known.of_another or known.danger:
        return [*known.anyhow(turn, "another-advice" if known.of_another else "urgent-unplaced")]
    return [*(known.fresh(turn, f"unplaced-{known.step}") or known.anyhow(turn, "crisis-unplaced"))]


def acknowledgement(known: Knowledge, turn: Turn, heard: Heard, answer: Sign | None) -> list[Part]:
    """For a message that was understood, and has no answer of its own left."""
    if turn.away > AWAY:
        key = "crisis-returned"
    elif answer or heard.slight:
        # "There's no rush" must not be said while there is.
        key = "urgent-all-right" if known.danger else "crisis-unsure" if answer is Sign.MAYBE else "crisis-all-right"
    else:
        key = "another-advice" if known.of_another else "urgent-all-right" if known.danger else "crisis-listening"
    return [*known.anyhow(turn, key)]


def parting_advice(known: Knowledge, turn: Turn) -> list[Part]:
    """Nobody who may have such thoughts leaves without having been pointed to care."""
    untold = [step for step in ADVICE if step not in known.settled]
    if not untold or known.of_another or ("crisis-misread" in known.used and not known.at_risk):
        return []
    known.settle(*untold)
    return [*known.fresh(turn, "parting-both" if len(untold) > 1 else f"parting-{untold[0]}")]
