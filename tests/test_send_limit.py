import asyncio

from otherchair.bot.pipeline.send_limit import Rank, SendLimit


async def test_reminders_leave_two_thirds_of_the_limit_and_help_never_waits():
    limit = SendLimit(9)
    assert sum(limit.turn(Rank.UNPROMPTED).done() for _ in range(20)) == 3
    assert sum(limit.turn(Rank.ANSWER).done() for _ in range(20)) == 6
    assert limit.turn(Rank.HELP).done()


async def test_a_queue_is_served_by_rank_and_whoever_leaves_it_costs_nothing():
    limit, served = SendLimit(3), []
    for _ in range(3):
        await limit.turn(Rank.ANSWER)
    limit.turn(Rank.ANSWER).cancel()
    turns = {rank: limit.turn(rank) for rank in (Rank.UNPROMPTED, Rank.SEQUEL, Rank.ANSWER)}
    for rank, turn in turns.items():
        turn.add_done_callback(lambda _, rank=rank: served.append(rank))
    late = limit.turn(Rank.UNPROMPTED)
    await asyncio.gather(*turns.values())
    assert served == [Rank.ANSWER, Rank.SEQUEL, Rank.UNPROMPTED]
    assert not late.done()


async def test_a_sends_second_starts_when_it_has_arrived():
    limit, loop = SendLimit(1), asyncio.get_running_loop()
    began = loop.time()
    first, second = limit.turn(Rank.ANSWER), limit.turn(Rank.ANSWER)
    await asyncio.sleep(0.1)
    arrived_at = loop.time()
    limit.arrived(first)
    await second
    assert loop.time() - arrived_at >= 0.99 or loop.time() - began >= 1.24


async def test_a_queue_of_sequels_leaves_room_for_first_words():
    limit = SendLimit(29)
    assert sum(limit.turn(Rank.SEQUEL).done() for _ in range(40)) == 27
    assert sum(limit.turn(Rank.ANSWER).done() for _ in range(40)) == 2
