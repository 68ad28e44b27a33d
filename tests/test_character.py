from hypothesis import given
from hypothesis import strategies as st

from otherchair.agents.character import Mood, Stance, landing_of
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
