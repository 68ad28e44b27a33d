"""A circle in one channel of simcord's Discord, seen only as its members see it."""

import asyncio

import discord

from otherchair.agents.messages.outgoing import phrase
from tests.support.discord_world import as_read, buttons_of
from tests.support.world import STRINGS, eventually


def press_of(button):
    return button.custom_id.split(":")[2].partition(".")[0] if button.custom_id.startswith("circle:") else None


class Room:
    def __init__(self, world, language="en"):
        self.world, self.language = world, language
        self.manager = self.member("Manager", manage_guild=True)

    def member(self, name=None, view=False, **permissions):
        roles = (
            [self.world.guild.create_role(name, permissions=discord.Permissions(**permissions))] if permissions else []
        )
        return Seated(self, self.world.member(self.language, name, roles + ([self.staff] if view else [])))

    async def opens(self, *choices, theme="work"):
        await self.manager.commands("circles")
        for choice in ("allow", *choices):
            await self.manager.presses(choice)
        await self.manager.commands("circle", theme=theme)
        return self

    async def reviews(self):
        """Gives held replies a private channel, and a moderator in it."""
        guild, allow = self.world.guild, discord.PermissionOverwrite(view_channel=True)
        self.staff = guild.create_role("Staff")
        hidden = {guild.default_role: discord.PermissionOverwrite(view_channel=False), self.staff: allow}
        self.back_room = guild.create_text_channel("moderators", overwrites=hidden | {guild.me: allow})
        self.moderator = self.member("Moderator", view=True, manage_messages=True)
        await self.member("Owner", view=True, manage_guild=True).commands("circles", review=self.back_room)

    @property
    def cards(self):
        return [as_read(message.content) for message in self.back_room.history() if not message.flags.ephemeral]

    def string(self, key, **values):
        return STRINGS.text(phrase(key, **values), self.language)

    @property
    def public(self):
        return [as_read(message.content) for message in self.world.public()]

    @property
    def text(self):
        return "\n".join(self.public)

    @property
    def replies(self):
        return [line for line in self.public if line.startswith("💬")]

    @property
    def is_over(self):
        return self.string("circle-over") in self.public[-1]

    def message_with(self, text):
        return next(message for message in self.world.public() if text in as_read(message.content))

    async def passes(self, **how_long):
        await self.world.skip(**how_long)
        await self.world.bot.scheduler.tick()
        await self.settles()

    async def settles(self):
        """Until every inbox and outbox is empty, and no reaction is being written."""
        quiet = 0
        async with asyncio.timeout(30):
            # More than once, because a message can move from one key to another while they are being read.
            while quiet < 3:
                stored = await self.world.stored()
                queued = any(name.endswith((":inbox", ":outbox", ":urgent")) for name in stored)
                quiet = 0 if queued or '"reacting":true' in "".join(stored.values()) else quiet + 1
                await asyncio.sleep(0.002)


class Seated:
    def __init__(self, room, member):
        self.room, self.member, self.actor = room, member, member.actor

    @property
    def private(self):
        """What this member alone can see in the channel."""
        return [as_read(m.content) for m in self.member.screen if m.flags.ephemeral and m.content]

    def button(self, press, message=None):
        for shown in [message] if message else self.member.screen[::-1]:
            for one in buttons_of(shown).values():
                if press_of(one) == press and not one.disabled:
                    return shown, one.custom_id
        return None

    async def commands(self, name, **options):
        return await self.answer_to(self.actor.slash(self.room.world.channel, name, **options))

    async def presses(self, press, message=None):
        return await self.answer_to(self.taps(press, message))

    async def decides(self, press):
        """Presses a button on the latest card that has it, and gives what they alone are then told."""

        def shown():
            return self.room.back_room.history(viewer=self.actor)

        keys = ((card, one) for card in shown()[::-1] for one in buttons_of(card).values() if press_of(one) == press)
        (card, key), before = next(keys), len(shown())
        await self.actor.click(card, custom_id=key.custom_id)
        await eventually(lambda: len(shown()) > before and shown()[-1].content)
        await self.room.settles()
        return as_read(shown()[-1].content)

    async def taps(self, press, message=None):
        shown, custom_id = self.button(press, message)
        return await self.actor.click(shown, custom_id=custom_id)

    async def sends(self, text, press="reply"):
        """Without waiting for an answer."""
        await self.actor.submit_modal(await self.taps(press), {"text": text})

    async def writes(self, text, press="reply"):
        return await self.answer_to(self.sends(text, press))

    async def replies(self, text, press="reply"):
        """Agrees to the notice, if it comes."""
        answer = await self.writes(text, press)
        return await self.presses("agree") if self.button("agree") else answer

    async def answer_to(self, action):
        before = self.private
        await action
        await eventually(lambda: self.private != before)
        await self.room.settles()
        return "\n".join(now for at, now in enumerate(self.private) if before[at : at + 1] != [now])
