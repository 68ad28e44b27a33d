import pytest

from otherchair.agents.messages.outgoing import phrase
from tests.support.circle import Room
from tests.support.discord_world import discord_world
from tests.support.world import CRISIS, KIND, STRINGS, WORRY, eventually

ABUSE = {"en": "My husband hits me but it's my fault", "ru": "Муж меня бьёт, но я сама виновата"}


@pytest.fixture
async def server(encoder, tmp_path):
    async with discord_world(encoder, tmp_path / "server") as world:
        yield world


def refusal(who, language):
    return STRINGS.text(phrase("not-allowed", id=str(who)), language)


async def test_a_stranger_gets_a_notice_or_help_and_nothing_is_kept(world, language):
    friend, stranger = world.person(language), world.person(language)
    await world.start(model=True, otherchair_allowed=f"1, {friend.chat}")

    assert (await stranger.says(WORRY[language])).text == refusal(stranger.chat, language)
    assert not await stranger.says(WORRY[language])
    assert (await stranger.says("/start")).text == refusal(stranger.chat, language)
    for text in (CRISIS[language], ABUSE[language], "/help"):
        answer = await stranger.says(text)
        assert set(answer.roles) == {"help"}
        assert "findahelpline.com" in answer[0].text
    assert "988" in (await stranger.says("/help US")).text
    assert not world.model.calls
    assert not any((await world.stored()).values())

    await friend.says("/start")
    assert friend.awaiting == "consent"


async def test_someone_taken_off_the_list_can_still_export_and_delete(world):
    person = await (await world.start()).in_round_one()
    await world.start(otherchair_allowed="1")
    assert (await person.says(KIND["en"][0])).text == refusal(person.chat, "en")
    assert any(message.file for message in await person.says("/export"))
    await person.says("/delete")
    await person.presses(0)
    assert not any((await world.stored()).values())


async def test_a_listed_server_lets_its_members_in_and_into_direct_messages(server):
    await server.start()
    member, listed = server.member(), server.guild
    await server.start(otherchair_allowed=str(listed.id))
    assert (await member.goes_to_direct_messages().says("hello")).text == refusal(member.id, "en")
    member.in_server = True
    await member.consents()
    await member.goes_to_direct_messages().begins(WORRY["en"])
    await member.says(KIND["en"][0])
    assert member.awaiting == "reply"
    room = await Room(server).opens()

    await server.start(otherchair_allowed="1")
    assert (await member.says(KIND["en"][1])).text == refusal(member.id, "en")
    stranger = room.member()
    assert refusal(stranger.member.id, "en") in await stranger.writes(KIND["en"][0])
    await stranger.sends(CRISIS["en"])
    await eventually(lambda: "findahelpline.com" in "".join(stranger.private))
    await room.settles()
    assert not room.replies
    assert str(stranger.member.id) not in "".join((await server.stored()).values())
