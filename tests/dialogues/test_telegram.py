import asyncio
import json
import os
from pathlib import Path

import pytest

from otherchair.agents.records.reminder import Reminder
from otherchair.bot.adapters.telegram import Webhook
from tests.support import world as worlds
from tests.support.prelude import TYPED_WAY_ON
from tests.support.redis_server import free_port
from tests.support.telegram_server import BOT, METHODS
from tests.support.world import CRISIS, KIND, WORRY, eventually

pytestmark = pytest.mark.over_http


async def test_the_menu_is_set_in_both_languages(world):
    await (await world.start()).consenting()
    english, russian = world.telegram.menus[None], world.telegram.menus["ru"]
    assert [entry["command"] for entry in english] == [entry["command"] for entry in russian]
    assert russian[0] == {"command": "practice", "description": "Начать упражнение"}


async def test_every_command_in_the_menu_is_answered(world, language):
    person = await (await world.start()).consenting(language)
    commands = (await person.says("/help"))[0].text
    for entry in world.telegram.menus[None]:
        said = await person.says(f"/{entry['command']}@otherchair_test_bot")
        assert said
        assert (said[0].text == commands) == (entry["command"] == "help")


async def test_a_repeated_update_is_handled_once(world):
    person = await (await world.start()).in_round_one()
    update = person.sends(KIND["en"][0])
    await person.waits_for(update)
    await world.start()
    world.telegram.redeliver(update)
    assert "Round" not in (await person.says("/journal")).text


async def test_button_data_of_33_cyrillic_letters_is_no_answer(world):
    person = await (await world.start()).in_round_one("ru")
    assert "кнопка" in (await person.waits_for(person.taps("я" * 33))).text
    assert person.awaiting == "reply"


async def test_every_press_is_acknowledged_even_if_that_fails(world):
    world.telegram.fail_next("answerCallbackQuery", 400, "Bad Request: query is too old")
    person = await (await world.start()).consenting()
    await eventually(lambda: any(method == "answerCallbackQuery" for method, _ in world.telegram.calls))
    assert person.awaiting == "worry"


async def test_sends_are_retried_in_order_and_typing_errors_are_harmless(world):
    person = await (await world.start(model=True)).consenting()
    world.telegram.fail_next("sendChatAction", 429, times=9, retry_after=30)
    world.telegram.fail_next("sendMessage", 429, retry_after=1)
    world.telegram.fail_next("sendMessage", 502)
    assert (await person.begins(WORRY["en"])).roles == ["system", "scene", "character", "guide"]


async def test_a_429_is_waited_out_by_that_chat_alone(world):
    await world.start()
    limited, other = world.person(), world.person()
    world.telegram.fail_next("sendMessage", 429, retry_after=600)
    limited.sends("/start")
    await eventually(lambda: world.telegram.calls_to("sendMessage"))
    assert await other.says("/start")
    assert [int(call["chat_id"]) for call in world.telegram.calls_to("sendMessage")] == [limited.chat, other.chat]


async def test_a_blocked_chat_is_not_retried_and_holds_nobody_up(world):
    await world.start()
    blocker, other = world.person(), world.person()
    world.telegram.blocked.add(blocker.chat)
    await blocker.says("/start")
    assert await other.says("/start")
    assert sum(method == "sendMessage" for method, _ in world.telegram.calls) == 2


@pytest.mark.parametrize("told_by", ["an update", "a refused send"])
async def test_blocking_the_bot_stops_reminders(world, told_by):
    person = await (await world.start()).consenting()
    await person.says("/remind every day 9pm")
    await person.says("Berlin")
    store = world.bot.store

    async def state():
        return (await store.snapshot(store.conversation(f"telegram:{person.chat}"))).records[Reminder].state

    assert await state() == "on"
    world.telegram.blocked.add(person.chat)
    if told_by == "an update":
        change = {name: value for name, value in person._message().items() if name != "message_id"}
        change["old_chat_member"] = {"status": "member", "user": BOT}
        change["new_chat_member"] = {"status": "kicked", "user": BOT, "until_date": 0}
        world.telegram.push(my_chat_member=change)
    else:
        person.sends("/journal")
    async with asyncio.timeout(30):
        while await state() == "on":  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_an_exercise_by_webhook_with_redis_going_down(redis_server, world, monkeypatch):
    port, observed = free_port(), worlds._Observed
    hook = Webhook(f"http://127.0.0.1:{port}/", ("127.0.0.1", port))
    monkeypatch.setattr(worlds, "_Observed", lambda *arguments: observed(*arguments, hook))
    person = (await world.start(redis_url=redis_server.url)).person()
    await eventually(lambda: world.telegram.webhook)
    for text in ("/start", "yes", WORRY["en"], *TYPED_WAY_ON):
        update = person.sends(text)
        assert await world.telegram.post(update) == 200
        await person.waits_for(update)
    assert person.awaiting == "reply"
    await eventually(lambda: not any(data.startswith("agree") for data in world.telegram.buttons(person.chat)))

    redis_server.stop()
    crisis = person.sends(CRISIS["en"])
    assert [await world.telegram.post(crisis) for _ in range(2)] == [503, 503]
    assert (await eventually(person.news)).roles == ["help"]
    redis_server.start()
    while await world.telegram.post(crisis) != 200:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    assert (await person.waits_for(crisis)).roles == ["help"]


@pytest.mark.parametrize("code", [409, 502])
async def test_polling_outlasts_errors(world, code):
    world.telegram.fail_next("getUpdates", code, times=2)
    assert await (await world.start()).person().says("/start")


async def test_media_and_edits_are_screened_and_cost_no_round(world):
    person = await (await world.start()).in_round_one()
    voice = {"voice": {"file_id": "f", "file_unique_id": "u", "duration": 3}}
    assert "emergency" in (await person.says(**voice)).text
    assert "edited" in (await person.says(KIND["en"][0], kind="edited_message")).text
    assert "Round 2" in (await person.says(KIND["en"][0])).text
    assert (await person.says(caption=CRISIS["en"], **voice)).roles[0] == "help"
    assert (await world.person().says(CRISIS["en"], kind="edited_message")).roles[0] == "help"


async def test_a_group_gets_the_same_neutral_pointer_whatever_is_said(world):
    person = await (await world.start()).in_round_one()
    group = {"id": -100, "type": "supergroup"}
    for text in ("just chatting", "/journal", f"@otherchair_test_bot {CRISIS['en']}", "/start@another_bot"):
        person.sends(text, chat=group)
    await eventually(lambda: not world.telegram.updates and len(world.telegram.chats[-100]) == 2)
    await asyncio.sleep(0.2)
    first, second = world.telegram.chats[-100]
    assert first["text"] == second["text"]
    assert "findahelpline.com" in first["text"]
    link = first["reply_markup"]["inline_keyboard"][-1][-1]["url"]
    assert "findahelpline.com" in (await person.says(f"/start {link.partition('start=')[2]}")).text


def test_the_fake_server_agrees_with_the_published_api():
    path = os.environ.get("TELEGRAM_API_SPEC")
    if not path:
        pytest.skip("set TELEGRAM_API_SPEC to api.json from PaulSonOfLars/telegram-bot-api-spec")
    published = json.loads(Path(path).read_text(encoding="utf-8"))["methods"]
    for method, (required, optional) in METHODS.items():
        fields = {field["name"]: field["required"] for field in published[method].get("fields", [])}
        assert {name for name in fields if fields[name]} == set(required)
        assert set(optional) <= set(fields)
