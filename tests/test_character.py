from hypothesis import given
from hypothesis import strategies as st

from otherchair.agents.character.mood import Mood, Stance, landing_of
from otherchair.agents.reader.labels import HELPFUL, Move

REPLIES = st.lists(st.lists(st.sampled_from(Move), max_size=4, unique=True).map(tuple), max_size=8)


@given(REPLIES)
def test_the_character_is_believable(replies):
    mood = Mood()
    for count, moves in enumerate(replies, 1):
        before, landing = mood, landing_of(moves)
        mood = mood.after(landing, moves)
        assert 1 <= mood.belief <= 10
        assert before.belief - mood.belief <= 2
        assert mood.stance.rank <= before.stance.rank + 1
        assert mood.belief >= before.belief or landing in HELPFUL
        assert Move.ATTACK not in moves or mood.stance is Stance.WITHDRAWN
        assert count >= 3 or not mood.has_come_round(story_is_ready=True)
        assert mood.after("repeat", moves) == mood


def test_variety_moves_it_further_than_one_move_repeated():
    def belief_after(*moves):
        mood = Mood()
        for move in moves:
            mood = mood.after(move, (move,))
        return mood.belief

    assert belief_after(*HELPFUL[:3]) == 3
    assert belief_after(*[Move.VALIDATE] * 3) == 5


def lived(replies, reflect=True, exercises=10):
    """The character as it is met after that many exercises of these replies."""
    mood = Mood()
    for _ in range(exercises):
        for move in replies:
            mood = mood.after(move, (move,), reflect)
        mood = Mood.at_meeting(mood.manner, mood.reserve)
    return mood


KINDLY, HARSHLY = HELPFUL[:3], [Move.DISMISS, Move.AGREE, Move.ATTACK]


def test_opposite_histories_give_different_characters_unless_the_table_is_frozen():
    cared_for, hurt = lived(KINDLY), lived(HARSHLY)
    distance = cared_for.manner.distance(hurt.manner)
    print(f"Distance between the tables: {distance:.2f}")
    assert distance > 1
    assert (cared_for.stance, hurt.stance) == (Stance.WAVERING, Stance.WITHDRAWN)
    assert cared_for.after(Move.DISMISS, ()).stance is Stance.WAVERING
    assert lived(KINDLY, reflect=False).manner.distance(lived(HARSHLY, reflect=False).manner) == 0


def test_kindness_builds_strength_for_good_and_harshness_costs_it_for_one_exercise():
    strong = lived(KINDLY)
    assert (strong.belief, strong.footing) == (7, "strong")
    shaken = strong
    for move in HARSHLY * 2:
        shaken = shaken.after(move, (move,))
    assert shaken.footing != "strong"
    assert Mood.at_meeting(shaken.manner, shaken.reserve).footing == "strong"
    assert (lived(HARSHLY).belief, lived(HARSHLY).reserve) == (9, Mood().reserve)


@given(REPLIES)
def test_whatever_its_history_a_kind_person_can_reach_it_in_one_exercise(replies):
    mood = lived([landing_of(moves) for moves in replies])
    assert all(abs(sum(row) - 1) < 1e-9 for row in mood.manner.table)
    for move in HELPFUL:
        mood = mood.after(move, (move,))
    assert mood.has_come_round()
