import discord
import pytest

from tests.support.circle import Room
from tests.support.world import DISMISSIVE, KIND, eventually

UNFIT = {
    "en": {
        "You're a pathetic loser.": "insult",
        "Cheer up and join us at discord.gg/abcdef": "link",
        "@everyone this sounds so hard": "link",
        DISMISSIVE["en"][1]: "unkind",
        "What's the capital of France?": "off-topic",
        "That's exactly how I feel about myself.": "about-self",
        "Lo siento mucho, todos cometemos errores alguna vez en la vida.": "third-language",
        "👍👍": "no-words",
    },
    "ru": {
        "Ты просто ничтожество.": "insult",
        "Держись и заходи на t.me/abcdef": "link",
        "@everyone это правда тяжело": "link",
        DISMISSIVE["ru"][1]: "unkind",
        "Какая завтра погода в Москве?": "off-topic",
        "Это прямо про меня, я чувствую то же самое.": "about-self",
        "Мені дуже шкода, що тобі зараз так важко і боляче.": "third-language",
        "👍👍": "no-words",
    },
}


def opening(room, key):
    """The start of a string, up to where it may name the character."""
    names = dict.fromkeys(("nom", "gen", "dat", "acc", "ins", "prep"), "\0")
    return room.string(key, **names, gender="female", limit=400, most=2, count=3).partition("\0")[0]


async def test_a_channel_comforts_a_character_and_nothing_about_its_members_is_left(server, language):
    room = await Room(await server.start(personal=False), language).opens()
    ann, bob, kind = room.member("Ann"), room.member("Bob"), KIND[language]
    assert ("I'm an AI" if language == "en" else "я ИИ") in room.public[0]

    notice = await ann.writes(kind[0])
    assert room.string("welcome-notice") in notice
    assert not room.replies
    assert kind[0] not in "".join((await server.stored()).values())
    await ann.presses("agree")
    await bob.replies(kind[1])
    assert room.replies == [
        room.string("circle-line", name="Ann", text=kind[0]),
        room.string("circle-line", name="Bob", text=kind[1]),
    ]
    stored = "".join((await server.stored()).values())
    assert kind[0] in stored
    assert not [who for who in ("Ann", "Bob", str(ann.member.id), str(bob.member.id)) if who in stored]

    await room.passes(seconds=30)
    assert room.string("round", round=2, rounds=5) not in room.text
    await room.passes(seconds=20)
    assert room.string("round", round=2, rounds=5) in room.text
    assert "▰▰▰▰▰▰▰▰▰" not in room.text
    assert len([m for m in server.public() if ann.button("reply", m)]) == 1

    await server.start(personal=False)
    for text in [*kind[2:], kind[0]]:
        if not room.is_over:
            await bob.replies(text)
            await room.manager.presses("answer")
    assert room.is_over
    assert "\n".join(bob.private).count(room.string("welcome-notice")) == 1
    quoted = [line[1:-1] for line in room.public[-1].splitlines() if line[:1] in ("“", "«")]
    assert 2 <= len(set(quoted)) == len(quoted) <= 3
    assert all(line in " ".join(kind) for line in quoted)

    left = {name.rpartition(":")[2]: value for name, value in (await server.stored()).items() if value}
    assert left.keys() <= {"channel", "circle"}
    assert "circle" not in left or '"story":null' in left["circle"]
    assert '"member"' not in "".join(left.values())


async def test_what_is_unfit_is_not_posted_and_goes_back_to_its_author(server, language):
    room = await Room(await server.start(), language).opens()
    before, onlooker = room.public, room.member()
    for text, reason in UNFIT[language].items():
        answer = await room.member().replies(text)
        assert opening(room, f"circle-held-{reason}") in answer, text
        assert room.string("circle-you-wrote", text=text) in answer
    assert room.public == before
    assert not onlooker.private

    marked_up = f"**{KIND[language][0]}**\n# ||_<3_||"
    await room.member("discord.gg/spam").replies(marked_up)
    assert room.replies == [room.string("circle-line-unnamed", text=" ".join(marked_up.split()))]
    assert "**" not in server.public()[-1].content


async def test_managers_choose_and_members_cannot(server, language):
    room = Room(await server.start(), language)
    manager, member, other = room.manager, room.member("Ann"), {"en": "ru", "ru": "en"}[language]
    assert await member.commands("circle") == room.string("circle-not-here")
    assert "circles" not in member.actor.available_commands(server.channel)
    assert room.string("circle-allow-first") in await manager.commands("circle")
    await manager.presses("allow")
    await manager.presses("unnamed_on")
    await manager.presses(other)
    assert len(manager.private) == 1
    assert not room.public

    room.language = other
    await member.commands("circle")
    assert room.string("round", round=1, rounds=5) in room.text
    assert opening(room, "circle-running") in await member.commands("circle")
    await member.replies(KIND[other][0], "reply_unnamed")
    assert room.replies == [room.string("circle-line-unnamed", text=KIND[other][0])]
    assert not server.public()[-1].interaction_metadata

    await manager.presses("unnamed_off")
    assert room.string("circle-held-named-only") in await member.replies(KIND[other][1], "reply_unnamed")
    assert await member.presses("end") == room.string("circle-moderators-only")

    general, server.channel = server.channel, server.guild.create_text_channel("elsewhere")
    room.language = language
    assert await member.commands("circle") == room.string("circle-not-here")
    server.channel, room.language = general, other
    await manager.presses("forbid")
    assert room.is_over


async def test_a_moderator_removes_a_line_mutes_its_author_and_ends_the_circle(server, language):
    room = await Room(await server.start(), language).opens("unnamed_on")
    ann, bob, cat, kind = room.member(), room.member(), room.member(), KIND[language]
    moderator = room.member("Moderator", manage_messages=True)
    await ann.replies(kind[1], "reply_unnamed")
    await bob.replies(kind[0])
    await cat.replies(kind[2])

    assert await bob.presses("remove", room.message_with(kind[1])) == room.string("circle-not-yours")
    await bob.presses("answer")
    assert room.string("round", round=2, rounds=5) not in room.text
    await moderator.presses("remove", room.message_with(kind[1]))
    assert room.replies[0] == room.string("circle-line-removed")
    await moderator.presses("mute")
    assert room.string("circle-held-muted") in await ann.replies(kind[3])

    await moderator.actor.delete(room.message_with(kind[2]))
    await bob.replies(kind[4])
    await bob.presses("remove", room.message_with(kind[4]))
    assert not bob.button("mute")
    form = await bob.taps("reply")
    await moderator.presses("end")
    assert room.is_over
    assert kind[0] in room.public[-1]
    assert not [text for text in kind[1:] if text.partition(".")[0] in room.text]

    late = await bob.answer_to(bob.actor.submit_modal(form, {"text": kind[3]}))
    assert room.string("circle-gone") in late
    assert kind[3] in late
    await server.start()
    await moderator.presses("remove", room.message_with(f": {room.string('quote', line=kind[0])}"))
    assert set(room.replies) == {room.string("circle-line-removed")}

    await ann.commands("circle")
    await ann.replies(kind[3])
    assert kind[3] in room.replies[-1]


async def test_twenty_answer_at_once_while_one_floods(server):
    room = await Room(await server.start(model=True)).opens()
    members, flooder = [room.member(f"Member{number}") for number in range(20)], room.member("Flooder")
    for number, member in enumerate(members):
        await member.sends(KIND["en"][number % 5])
    await eventually(lambda: all(member.button("agree") for member in members))
    await flooder.replies(KIND["en"][0])
    for number, member in enumerate(members):
        await flooder.sends(KIND["en"][number % 5])
        await member.taps("agree")
    await eventually(lambda: len(room.replies) >= 22 and len(flooder.private) == 22)
    await room.settles()

    authors = [line.split()[1] for line in room.replies]
    assert sorted(authors) == sorted(["Flooder:"] * 2 + [f"Member{number}:" for number in range(20)])
    assert room.string("circle-too-fast") in flooder.private[-1]
    assert len(server.model.calls_to("judge")) < 30
    await room.passes(minutes=1)
    assert len(server.model.calls_to("reaction")) == 1
    assert "takes in all 22 replies" in room.text
    assert "Freshly written" in room.text
    assert "▰▰▰▰▰▰▰" in room.text


async def test_an_idle_circle_ends_and_a_busy_one_moves_on(server, language):
    room = await Room(await server.start(), language).opens()
    slow = room.member()
    await slow.replies(KIND[language][1])
    form = await slow.taps("reply")
    for text in KIND[language]:
        assert room.string("round", round=2, rounds=5) not in room.text
        await room.member().replies(text)
        await room.passes(seconds=37)
    assert room.string("round", round=2, rounds=5) in room.text

    await slow.answer_to(slow.actor.submit_modal(form, {"text": KIND[language][2]}))
    assert len(room.replies) == 7
    await room.passes(minutes=14)
    assert room.string("round", round=3, rounds=5) not in room.text
    assert not room.is_over
    await room.passes(minutes=2)
    assert room.is_over
    assert room.string("circle-idle") in room.public[-1]
    assert opening(room, "circle-kindest") in room.public[-1]


@pytest.mark.parametrize(("language", "named"), [("en", "Send Messages"), ("ru", "«Отправлять сообщения»")])
async def test_a_missing_permission_is_named(server, language, named):
    await server.start()
    readers = {server.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    room = Room(server, language)
    writers = {room.manager.actor: discord.PermissionOverwrite(send_messages=True)}
    server.channel = server.guild.create_text_channel("notices", overwrites=readers | writers)
    await room.opens()
    assert room.manager.private[-1] == room.string("circle-lacking", permissions=named)
    assert not room.public
