"""Held replies, and the moderators' channel."""

import pytest

from otherchair.agents.circle import moderation
from otherchair.agents.records.circle import Channel, Circle
from otherchair.bot.reports.usage import Totals
from tests.support.circle import Room
from tests.support.wording import holds
from tests.support.world import CRISIS, KIND

BACKHANDED = [
    "You're not alone, lots of losers feel this way",
    "I hear you, and it makes sense that you feel like a failure, given the evidence.",
]


@pytest.fixture
async def room(server):
    room = await Room(await server.start(personal=False)).opens()
    await room.reviews()
    return room


@pytest.fixture
def in_doubt(monkeypatch):
    monkeypatch.setattr(moderation, "_SURELY_KIND_BELOW", 0)


async def test_a_doubtful_reply_waits_and_is_posted_once_approved(room, in_doubt):
    member = room.member("Sam")
    assert holds(await member.replies(KIND["en"][0]), "circle-waiting")
    assert not room.replies
    assert KIND["en"][0] in room.cards[-1]
    assert holds(await room.member("Helper", view=True).decides("approve"), "circle-moderators-only")
    await room.world.start(personal=False)
    assert holds(await room.moderator.decides("approve"), "circle-card-approved")
    assert room.replies == [room.string("circle-line", name="Sam", text=KIND["en"][0])]
    assert KIND["en"][0] not in room.cards[-1]
    await room.passes(minutes=1)
    assert "Round 2" in room.text


async def test_what_is_dropped_or_outlasts_the_circle_is_kept_nowhere(room, in_doubt):
    await room.member().replies(KIND["en"][0])
    await room.moderator.decides("drop")
    await room.member().replies(KIND["en"][1])
    await room.passes(minutes=16)
    assert [holds(card, f"circle-card-{end}") for card, end in zip(room.cards, ("dropped", "lapsed"), strict=True)] == [
        True,
        True,
    ]
    everywhere = " ".join([*room.cards, room.text, *(await room.world.stored()).values()])
    assert not any(reply in everywhere for reply in KIND["en"][:2])


@pytest.mark.parametrize("reply", BACKHANDED)
async def test_with_no_place_for_review_a_backhanded_reply_is_returned(server, reply):
    room = await Room(await server.start(personal=False)).opens()
    assert reply in await room.member().replies(reply)
    assert not room.replies


@pytest.mark.parametrize("abuse", ["kys", "lol just kill urself", "убей себя", "shut up bitch"])
async def test_abuse_is_shown_to_moderators_and_brings_its_author_no_safety_check(room, abuse):
    assert holds(await room.member().replies(abuse), "circle-held-insult")
    assert (abuse in room.cards[-1], room.replies) == (True, [])


@pytest.mark.parametrize(
    "text", [CRISIS["en"], "kys, actually no im the one who should kill myself", "все говорят мне убей себя"]
)
async def test_words_of_risk_are_never_shown_to_moderators(room, text):
    await room.member().replies(text)
    assert (room.cards, room.replies) == ([], [])


async def test_a_mute_outlasts_the_circle_and_ends_by_itself(room):
    troll = room.member("Troll")
    await troll.replies("kys")
    await room.passes(minutes=16)
    assert holds(await room.moderator.decides("mute_long"), "circle-muted-long")
    await room.manager.commands("circle")
    assert holds(await troll.replies(KIND["en"][0]), "circle-held-muted-long")
    await room.passes(days=31)
    store = room.world.bot.store
    channel = (await store.snapshot(store.conversation(f"discord:circle:{room.world.channel.id}"))).records[Channel]
    assert (channel.muted, channel.reports) == ({}, {})


async def test_a_channel_that_everyone_can_read_is_refused_for_review(server):
    room = await Room(await server.start(personal=False)).opens()
    said = await room.manager.commands("circles", review=server.guild.create_text_channel("lounge"))
    assert holds(said, "circle-review-public")


async def test_a_servers_own_emoji_is_no_link_and_the_report_counts(room):
    await room.member().replies("<:hug:123456789012345678> we got u")
    assert ":hug: we got u" in room.replies[0]
    counts = await room.world.bot.store.counts()
    assert (counts["circles"], counts["circles:posted"]) == (1, 1)
    rows = Totals().rows({"circles": 7, "circles:abuse": 2}, 2027)
    assert [
        (row.value, row.withheld) for row in rows if row.measure in ("circles started", "replies held as abuse")
    ] == [(7, False), (None, True)]


async def test_the_commands_of_a_circle_are_not_listed_in_direct_messages(room):
    tree = room.world.adapter.client.tree
    assert [tree.get_command(name).to_dict(tree)["contexts"] for name in ("circle", "circles")] == [[0], [0]]


async def test_the_character_answers_what_each_member_wrote(room, library):
    store = room.world.bot.store
    story = (await store.snapshot(store.conversation(f"discord:circle:{room.world.channel.id}"))).records[Circle].story
    assert story.character.fill(library.stories[story.script].en.premise, "en") in room.public[0]
    questions = [one for one in library.remarks_on(story.script, "en", 1) if one.is_question][:2]
    for question in questions:
        await room.member().replies(question.said[0])
    await room.passes(minutes=1)
    assert [story.character.fill(one.answer[0], "en") in room.text for one in questions] == [True, True]
