from tests.reminders.support import later, settled
from tests.support.discord_world import discord_world
from tests.support.world import eventually


async def test_one_set_in_a_server_goes_to_direct_messages_and_closed_ones_are_found_at_once(encoder, home):
    async with discord_world(encoder, home) as world:
        await world.start(personal=False)
        open_, closed = await world.member().consents(), await world.member().consents()
        closed.closes_direct_messages()
        for member in (open_, closed):
            await member.commands("remind")
            await member.says(f"{world.clock():%I:%M %p} Iceland")
        await eventually(lambda: "turned your reminder off" in closed.screen[-1].content)
        await settled(world)
        assert "remind you every day" in open_.direct_messages[-1].content

        closed.news()
        await world.skip(hours=23)
        await later(world, hours=1)
        assert "reminder you asked for" in open_.direct_messages[-1].content
        assert not closed.news()
        assert not world.public()
        assert "write again" in (await open_.goes_to_direct_messages().presses("In an hour")).text
