"""Which of the things in a message the crisis conversation answers, and in which written words."""

from otherchair.agents.engine.flow import AWAY
from otherchair.agents.engine.turn import Turn
from otherchair.agents.flows.crisis.knowledge import OFFERS, RISK_QUESTIONS, Knowledge, Step
from otherchair.agents.flows.crisis.listening import FEELINGS, OBSTACLES, REQUESTS, likeliest
from otherchair.agents.messages.outgoing import Part
from otherchair.safety.listening import LIKELY, PLAUSIBLE, TRACE, Heard, Sign

_NEWS = (Sign.DRUNK, Sign.PLAN, Sign.SAFER, Sign.WILL_DO, Sign.REASON, Sign.HAS_SOMEONE)
_PASSING = (Sign.NO_PLAN, Sign.SAFE, Sign.PAST, Sign.SOMEONE_ELSE, Sign.THANKS)
# Their everyday answers speak of rest, or of there being time.
_UNHURRIED = (Sign.ASKS_CARE, Sign.CANT_PAY, Sign.WILL_DO, Sign.SAFER, Sign.WANTS_TALK, Sign.PAIN_TIRED, Sign.REASON)
_ADVICE: tuple[Step, ...] = ("care", "coping")
_ANSWERS_BEFORE_ADVICE = 3


def worth_answering(known: Knowledge, heard: Heard, asked: Step, answer: Sign | None, led: bool) -> list[Sign]:
    """What they ask and what stands in their way come before how they feel."""
    declined = answer in (Sign.NO, Sign.MAYBE) and asked not in RISK_QUESTIONS
    asking = likeliest(heard, REQUESTS, LIKELY) + likeliest(heard, OBSTACLES, PLAUSIBLE if declined else LIKELY)
    if len(asking) > 1 and Sign.REFUSES in asking:
        asking.remove(Sign.REFUSES)
    news = likeliest(heard, _NEWS, LIKELY)
    if heard.grave or led:
        # "Tell my children that I loved them" is no reason to live, and giving the dog away is no step to safety.
        news = [sign for sign in news if sign not in (Sign.REASON, Sign.SAFER)]
    if Sign.SAFER in news:
        # What has been done is not urged again.
        news = [sign for sign in news if sign not in (Sign.WILL_DO, Sign.HAS_SOMEONE)]
    feelings = likeliest(heard, [sign for sign in FEELINGS if not (answer and sign is Sign.THOUGHTS)], LIKELY)
    signs = [*feelings[:1], *asking, *news] if asked == "story" else [*asking, *news, *feelings[:1]]
    if answer:
        # The answer to the question has covered these.
        covered = {"plan": Sign.PLAN, "someone": Sign.HAS_SOMEONE, "near": Sign.HAS_SOMEONE}.get(asked)
        agreed = heard.answer or heard.agrees or asked in ("away", "coping")
        return [sign for sign in signs if sign is not (Sign.WILL_DO if asked in OFFERS and agreed else covered)]
    if signs := signs or ([] if heard.grave or led else likeliest(heard, _PASSING, LIKELY)):
        return signs
    # Several troubles in one message share out the chance. A guess at good news is never made.
    if sum(map(heard.chance, FEELINGS)) >= (TRACE if asked == "story" else LIKELY):
        return likeliest(heard, FEELINGS)[:1] or [Sign.PAIN_OTHER]
    return likeliest(heard, (*FEELINGS, *OBSTACLES, *REQUESTS, Sign.PLAN, *([] if led else [Sign.REASON])))[:1]


def answers_to(known: Knowledge, turn: Turn, signs: list[Sign]) -> list[Part]:
    manner = "another" if known.of_another else "urgent" if known.danger else "heard"
    said: list[Part] = []
    for sign in signs:
        keys = [f"{manner}-{sign}", *([f"acted-{sign}"] if known.danger == "acted" else [])][::-1]
        general = not known.of_another or sign in (Sign.CANT_TALK, Sign.ABOUT_BOT, Sign.ANGRY, Sign.THANKS)
        unhurried = sign in _UNHURRIED or (known.danger == "acted" and sign in (*FEELINGS, Sign.PLAN, Sign.DRUNK))
        if general and not (known.danger and unhurried):
            keys.append(f"heard-{sign}")
        said += known.anyhow(turn, "heard-asks_method") if sign is Sign.ASKS_METHOD else known.fresh(turn, *keys)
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
    untold = [step for step in _ADVICE if step not in known.settled and f"parting-{step}" not in known.used]
    if not untold or known.of_another or ("crisis-misread" in known.used and not known.affirmed):
        return []
    # Each is given once, as advice or as a question.
    known.settle(untold[0])
    return [*known.fresh(turn, f"parting-{untold[0]}")]


def advice_owed(known: Knowledge, turn: Turn) -> list[Part]:
    """People leave without a goodbye, so care and a way to cope must not wait for their turn among the questions."""
    return parting_advice(known, turn) if known.answers >= _ANSWERS_BEFORE_ADVICE and known.answers % 2 else []
