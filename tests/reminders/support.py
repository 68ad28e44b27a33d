import asyncio
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo


def set_clock(world, moment, zone="UTC"):
    world.clock.skipped = datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(zone)) - datetime.now(UTC)


async def settled(world, *other_bots):
    """Runs every scheduler at once, until nothing is due and every queue is empty."""
    store = world.bot.store
    async with asyncio.timeout(world.patience):
        while True:
            await asyncio.gather(*(bot.scheduler.tick() for bot in (world.bot, *other_bots)))
            while await store.connection.redis.keys("oc:*:c:*box"):  # noqa: ASYNC110
                await asyncio.sleep(0.005)
            if not await store.due_by(world.clock()):
                return


async def at(world, moment, zone="UTC"):
    set_clock(world, moment, zone)
    await settled(world)


async def later(world, **how_long):
    world.clock.skip(**how_long)
    await settled(world)


async def due_times(world, person):
    store = world.bot.store
    conversation = store.conversation(f"telegram:{person.chat}")
    dues = await store.due_by(world.clock() + timedelta(days=999))
    return {due.name: datetime.fromtimestamp(due.at, UTC) for due in dues if due.conversation == conversation}


async def reminded(world, asked="9pm UTC+4", language="en"):
    person = await world.consenting(language)
    assert (await person.says(f"/remind {asked}"))[0].direct
    return person
