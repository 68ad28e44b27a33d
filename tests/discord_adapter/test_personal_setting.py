"""OTHERCHAIR_DISCORD_PERSONAL, both ways."""

import pytest

from otherchair.agents.messages.outgoing import phrase
from tests.dialogues.test_pictures import SEEN, jpeg
from tests.support.prelude import to_round_one
from tests.support.wording import holds
from tests.support.world import CRISIS, KIND, STRINGS, WORRY

PERSONAL = ("checkin", "progress", "journal", "plan", "talk")


@pytest.mark.parametrize("where", ["member", "person"])
async def test_by_default_exercises_come_from_themes_and_nothing_personal_is_kept(world, language, where):
    await world.start(personal=False, model=True)
    you, words = getattr(world, where)(language), lambda key: STRINGS.text(phrase(key), language)
    await you.consents()
    await you.says(WORRY[language])
    assert you.awaiting == "choice"
    assert WORRY[language] not in str(await world.stored())

    await to_round_one(you, await you.presses(words("button-theme-work")))
    for reply in KIND[language]:
        if you.awaiting == "reply":
            await you.says(reply)
    await you.presses(words("button-it-fits"))
    for command in PERSONAL:
        assert words("not-personal") in (await you.commands(command)).text
    stored = await world.stored()
    assert not [name for name in stored if name.endswith(("journal", "safety_plan", "responses"))]
    assert not [text for text in (WORRY[language], *KIND[language]) if text[:15] in str(stored)]
    assert {call.role for call in world.model.calls if WORRY[language] in call.given} <= {"judge"}

    assert (await you.says(CRISIS[language])).roles[0] == "help"
    await you.presses(words("button-yes"))
    await you.presses(words("button-safe"))
    assert words("button-plan") not in you.buttons


async def test_with_the_setting_on_a_worry_and_a_journal_are_kept(world):
    you = await (await world.start(personal=True)).member().reaches_round_one()
    assert WORRY["en"] in str(await world.stored())
    await you.says(KIND["en"][1])
    await you.says("/stop")
    assert "One mistake" in (await you.says("/journal")).text
    for command in PERSONAL:
        assert not holds((await you.commands(command)).text, "not-personal")

    assert {"join", "withdraw"} <= set(you.user.available_commands())
    await world.start(personal=False)
    assert "join" not in you.user.available_commands()
    assert "One mistake" not in (await you.says("/journal")).text
    await you.says("/delete")
    await you.presses("Erase everything")
    assert not [name for name in await world.stored() if ":record:" in name]


@pytest.mark.parametrize("personal", [True, False])
async def test_a_picture_and_a_wish_to_talk_follow_the_setting(world, personal):
    await world.start(personal, otherchair_vision_model="eyes", openai_base_url=world.model_url)
    world.model.see = lambda _: SEEN["en"]
    you = await world.person().consents()
    files = world.env.backend.store_attachments(you.user.dm_channel.id, [("essay.jpg", jpeg())])
    said = await you.waits_for(f"discord:{(await you.user.send_dm(attachments=files)).id}")
    assert (SEEN["en"] in said.text, len(world.model.pictures)) == (personal, personal)
    await you.says("/stop")
    assert (
        holds((await you.says("i dont want an exercise i just need to vent")).text, "talk-begins-written") == personal
    )
