"""The Guide's learner, against scripted people whose preferences are known."""

from collections import Counter
from random import Random

from otherchair.agents.character.hint_policy import Coaching, Skill
from otherchair.agents.reader.labels import HELPFUL

KINDS = list(HELPFUL)
HINTS_EACH = 40


def share_helped(pick, people=200):
    """Each person has one kind of hint that works 80% of the time, where the others work 30%."""
    chance, totals, helped = Random(1), Counter(), 0
    for _ in range(people):
        favourite, coaching = chance.choice(KINDS), Coaching()
        for _ in range(HINTS_EACH):
            kind = pick(coaching, totals, chance)
            worked = chance.random() < (0.8 if kind is favourite else 0.3)
            totals.update(coaching.learn(kind, worked))
            helped += worked
    return helped / (people * HINTS_EACH)


def test_the_guide_beats_random_hints():
    learnt = share_helped(lambda coaching, totals, chance: coaching.choose(KINDS, totals, chance))
    by_chance = share_helped(lambda coaching, totals, chance: chance.choice(KINDS))
    print(f"Helpful replies: {learnt:.0%} with the Guide's choice, {by_chance:.0%} with random hints")
    assert learnt > by_chance + 0.1


def test_a_newcomer_gets_what_helps_most_people():
    totals = Counter()
    for kind in KINDS:
        for time in range(100):
            totals.update(Coaching().learn(kind, time < (90 if kind is KINDS[2] else 30)))
    chance = Random(1)
    assert Counter(Coaching().choose(KINDS, totals, chance) for _ in range(200)).most_common(1)[0][0] is KINDS[2]


def test_help_fades_with_skill_and_comes_back():
    coaching, levels = Coaching(), []
    for helped in [True] * 16 + [False] * 3:
        coaching.learn(None, helped)
        levels.append(coaching.level)
    assert levels[:16] == sorted(levels[:16])
    assert (levels[0], levels[8], levels[15], levels[-1]) == (*Skill, Skill.LEARNING)
