"""The adapter alone, with the real library, against the fake Bot API server."""

import asyncio
import socket
from contextlib import AsyncExitStack
from datetime import timedelta
from random import Random

import pytest
from aiohttp import ClientSession

from otherchair.agents.messages.incoming import Route
from otherchair.agents.messages.outgoing import Awaiting, File, Role
from otherchair.agents.tasks import cancelled
from otherchair.bot.adapters.base import PlatformError, TryAgain, Undeliverable
from otherchair.bot.adapters.messages import Choice, Done, Message
from otherchair.bot.adapters.telegram import TelegramAdapter, Webhook, stale_buttons, webhook
from tests.support.redis_server import free_port
from tests.support.telegram_server import BOT, TOKEN, TelegramServer
from tests.support.world import STRINGS, Clock, eventually, serving

CHAT = 7
GROUP = {"id": -100, "type": "supergroup"}
PHOTO = [{"file_id": "p", "file_unique_id": "p", "width": 1, "height": 1}]


def written(text=None, chat=CHAT, **fields):
    user = {"id": chat, "is_bot": False, "first_name": "Someone"} if isinstance(chat, int) else written()["from"]
    place = {"id": chat, "type": "private"} if isinstance(chat, int) else chat
    return {"message_id": 1, "date": 1, "chat": place, "from": user} | ({"text": text} if text else {}) | fields


def question(number, *actions, **fields):
    buttons = [Choice(id=one if one.startswith("/") else f"{one}.{number}", label=one) for one in actions]
    usual = {"role": Role.SYSTEM, "text": "Well?", "language": "en", "asks": Awaiting.CHOICE}
    return Message(**usual | {"buttons": buttons, "question": number} | fields)


class Rig:
    def __init__(self):
        self.telegram, self.clock, self.closing = TelegramServer(), Clock(), AsyncExitStack()
        self.stored, self.offered, self.store_is_up = [], [], True

    async def start(self, hooked=False, port=None, secret=None):
        port = port or free_port()
        hook = Webhook(f"http://127.0.0.1:{port}/hook", ("127.0.0.1", port), secret) if hooked else None
        self.adapter = TelegramAdapter(TOKEN, self.url, STRINGS, self.clock, hook)
        self.telegram.menus.clear()
        self.listening = asyncio.create_task(self.adapter.listen(self._submit))
        self.closing.push_async_callback(cancelled, self.listening)
        await eventually(lambda: "ru" in self.telegram.menus or self.listening.done())
        return self

    async def send(self, message, replacing=None, chat=CHAT):
        return await self.adapter.send(Route(lane=self.adapter.lane, address=str(chat)), message, replacing)

    async def events(self, *updates):
        self.stored.clear()
        for update in updates:
            self.telegram.push(**update)
        await eventually(lambda: not self.telegram.updates)
        return self.stored

    @property
    def texts(self):
        return [event.text for event in self.stored]

    async def _submit(self, events):
        self.offered += events
        await asyncio.sleep(0.001)
        self.stored += events if self.store_is_up else []
        return len(events) if self.store_is_up else 0


@pytest.fixture
async def rig():
    rig = Rig()
    async with rig.closing:
        rig.url = await rig.closing.enter_async_context(serving(rig.telegram.app()))
        yield rig
    assert not rig.telegram.invalid_calls


@pytest.fixture
def brisk(monkeypatch):
    monkeypatch.setattr(stale_buttons, "_EVERY_SECONDS", 0.01)
    monkeypatch.setattr(stale_buttons, "_QUIET_CHAT_SECONDS", 0.02)
    monkeypatch.setattr(webhook, "_CHECK_SECONDS", 0.02)


def update(number, text, chat=CHAT):
    return {"update_id": number, "message": written(text, chat)}


async def test_ids_that_start_again_lower_are_not_swallowed(rig, monkeypatch):
    monkeypatch.setattr("otherchair.bot.adapters.telegram.polling._POLL_SECONDS", 1)
    await (await rig.start()).events({"message": written("before")})
    await eventually(lambda: "offset" not in rig.telegram.calls_to("getUpdates")[-1])
    rig.telegram._next_update = 5
    await rig.events({"message": written("after")})
    assert rig.texts == ["after"]


async def test_polling_takes_away_a_webhook_left_behind_or_set_later(rig):
    rig.telegram.webhook = {"url": "https://old.example"}
    await (await rig.start()).events({"message": written("one")})
    rig.telegram.webhook = {"url": "https://other.example"}
    assert await rig.events({"message": written("two")})
    assert rig.telegram.webhook is None


async def test_notices_live_locations_and_the_rest_of_an_album_are_not_answered(rig):
    poll = {"id": "1", "question": "Should I go on?", "total_voter_count": 0, "type": "regular", "is_closed": False}
    poll |= {"options": [{"persistent_id": "a", "text": "No", "voter_count": 0}], "is_anonymous": True}
    poll |= {"allows_multiple_answers": False, "allows_revoting": False, "members_only": False}
    events = await (await rig.start()).events(
        {"message": written(pinned_message=written("old"))},
        {"edited_message": written(location={"latitude": 1, "longitude": 1})},
        *[{"message": written(photo=PHOTO, media_group_id="a")}] * 3,
        {"message": written(photo=PHOTO, media_group_id="a", caption="a caption")},
        {"message": written(poll=poll)},
    )
    assert rig.texts == ["", "a caption", "Should I go on?\nNo"]
    assert all(event.unreadable for event in events)


@pytest.mark.filterwarnings("ignore:.*do_api_request.*")
async def test_an_update_that_the_library_cannot_read_stops_nothing_and_its_words_are_taken(rig):
    events = await (await rig.start()).events(
        {"message": written(video={"changed": 1}, caption="a caption")},
        {"message": written(video={"changed": 1})},
        {"callback_query": {"changed": 1}},
        {"message": written("next")},
    )
    assert [(event.text, event.unreadable) for event in events] == [("a caption", True), ("", True), ("next", False)]


async def test_in_a_group_only_what_is_meant_for_the_bot_is_taken_and_answered_in_its_topic(rig):
    name = f"@{BOT['username']}"
    ignored = ["chatter", f"{name}2 hello", "/start@another_bot", "a/b"]
    events = await (await rig.start()).events(
        *({"message": written(text, GROUP)} for text in [*ignored, "/help\nme", f"hey {name.upper()}!"]),
        {"message": written("a reply", GROUP, reply_to_message=written("pointer", GROUP) | {"from": BOT})},
        {"message": written(f"/help{name}", GROUP, is_topic_message=True, message_thread_id=9)},
    )
    assert rig.texts == ["/help\nme", f"hey {name.upper()}!", "a reply", f"/help{name}"]
    assert all(event.route.shared for event in events)
    await rig.adapter.send(events[-1].route, question(0, "/start"), None)
    assert rig.telegram.chats[GROUP["id"]][0]["message_thread_id"] == "9"


async def test_a_message_that_was_held_up_counts_as_written_before_the_question(rig):
    await rig.start()
    rig.telegram.date, asked = 1000, rig.clock()
    await rig.send(question(1, "yes"))
    held, prompt = await rig.events({"message": written("a", date=990)}, {"message": written("b", date=1000)})
    assert held.at < asked - timedelta(seconds=5) < asked < prompt.at


@pytest.mark.parametrize(
    ("status", "outcome"),
    [(400, Undeliverable), (403, Undeliverable), (413, Undeliverable), (429, TryAgain), (500, TryAgain)],
)
async def test_only_a_passing_fault_is_worth_another_try(rig, status, outcome):
    await rig.start()
    rig.telegram.fail_next("sendMessage", status, **{"retry_after": 7} if status == 429 else {})
    with pytest.raises(outcome) as raised:
        await rig.send(question(1))
    assert getattr(raised.value, "after", None) == (7 if status == 429 else None)
    assert [event.due for event in rig.stored] == (["unreachable"] if status == 403 else [])


async def test_an_edit_that_changes_nothing_is_fine_and_one_that_cannot_be_made_is_sent_anew(rig):
    handle = await (await rig.start()).send(question(1, "yes"))
    assert await rig.send(question(1, "yes"), handle) == handle
    assert await rig.send(question(2, "yes"), handle) == handle
    assert await rig.send(question(3, "yes"), "99") != "99"
    assert len(rig.telegram.shown[CHAT]) == 2


async def test_a_picture_is_a_photo_and_text_too_long_for_a_caption_follows_it(rig):
    chart = File.png("chart.png", b"\x89PNG pixels", "")
    await (await rig.start()).send(question(1, file=chart))
    rig.telegram.fail_next("sendMessage", 502)
    long = question(2, "yes", file=chart, text="🙂" * 513)
    with pytest.raises(TryAgain):
        await rig.send(long)
    await rig.send(long)
    short, bare, text = rig.telegram.chats[CHAT]
    assert (short["photo"], short["caption"], bare["photo"]) == (chart.data, "Well?", chart.data)
    assert (text["text"], rig.telegram.buttons(CHAT)) == (long.text, ["yes.2"])


async def test_spent_buttons_go_and_commands_and_the_open_questions_stay(rig, brisk):
    await rig.start()
    await rig.send(question(1, "/lines US", "/help"))
    await rig.send(question(2, "yes", "/lines"))
    await rig.send(question(3, "yes", "no"))
    await rig.send(question(4, "example"))
    await rig.send(question(4, "example", asks=None))
    await eventually(lambda: len(rig.telegram.calls_to("editMessageReplyMarkup")) == 2)
    await asyncio.sleep(0.1)
    assert rig.telegram.buttons(CHAT) == ["/lines US", "/help", "/lines", "example.4", "example.4"]


async def test_a_button_from_before_a_restart_goes_once_it_is_pressed(rig, brisk):
    await (await rig.start()).send(question(1, "erase", "/help"))
    await cancelled(rig.listening)
    under = written(message_id=1) | rig.telegram.shown[CHAT][1]
    press = {"id": "q", "from": under["from"], "chat_instance": "c", "data": "erase.1", "message": under}
    (event,) = await (await rig.start()).events({"callback_query": press})
    await rig.adapter.done(event.route, Done(events=[], awaiting=Awaiting.NOTHING, choices=[]))
    await eventually(lambda: rig.telegram.buttons(CHAT) == ["/help"])


async def test_tidying_rests_after_any_429_and_then_carries_on(rig, brisk):
    await rig.start()
    await rig.send(question(1, "yes"))
    rig.telegram.fail_next("sendMessage", 429, retry_after=1)
    with pytest.raises(TryAgain):
        await rig.send(question(1), chat=8)
    await rig.send(question(2, "yes"))
    await asyncio.sleep(0.1)
    assert not rig.telegram.calls_to("editMessageReplyMarkup")
    await eventually(lambda: rig.telegram.buttons(CHAT) == ["yes.2"])


async def test_tidying_waits_while_the_bot_is_busy(rig, brisk, monkeypatch):
    monkeypatch.setattr(stale_buttons, "_BUSY_SENDS_A_SECOND", 2)
    await (await rig.start()).send(question(1, "yes"))
    await rig.send(question(2, "yes"))
    for _ in range(5):
        await rig.send(question(0), chat=8)
        await asyncio.sleep(0.03)
    assert not rig.telegram.calls_to("editMessageReplyMarkup")
    await eventually(lambda: rig.telegram.buttons(CHAT) == ["yes.2"])


async def test_a_webhook_takes_nothing_without_its_secret(rig):
    await rig.start(hooked=True)
    secret = rig.telegram.webhook["secret_token"]
    assert TOKEN.partition(":")[2] not in secret
    for wrong in ("", "guess", secret[:-1], "секрет"):
        assert await rig.telegram.post(update(1, "forged"), wrong) == 403
    assert await rig.telegram.post(update(1, "real")) == 200
    assert rig.texts == ["real"]
    assert not rig.telegram.calls_to("getUpdates")


async def test_a_webhook_says_200_only_once_the_update_is_stored_and_keeps_the_order(rig):
    await rig.start(hooked=True, secret="mine")
    rig.store_is_up = False
    assert await rig.telegram.post(update(1, "one"), "mine") == 503
    assert [event.text for event in rig.offered] == ["one"]
    rig.store_is_up = True
    assert await rig.telegram.post(update(2, "two")) == 200
    assert await rig.telegram.post(update(1, "one")) == 200
    assert rig.texts == ["one", "two"]


@pytest.mark.parametrize("seed", range(3))
async def test_updates_that_come_shuffled_and_repeated_are_stored_once_and_in_order(rig, seed, monkeypatch):
    await rig.start(hooked=True)
    await rig.telegram.post(update(100, "100"))
    monkeypatch.setattr("otherchair.bot.adapters.telegram.ordering._GAP_SECONDS", 30)
    chance = Random(seed)
    updates = [update(number, str(number), chance.choice([7, 8, 9])) for number in range(101, 121)]
    offers = chance.sample(updates + chance.sample(updates, 8), 28)
    assert set(await asyncio.gather(*map(rig.telegram.post, offers))) == {200}
    assert sorted(rig.texts) == [str(number) for number in range(100, 121)]
    for chat in (7, 8, 9):
        texts = [event.text for event in rig.stored if event.route.address == str(chat)]
        assert texts == sorted(texts)


async def test_a_gap_in_the_ids_or_a_fresh_start_of_them_holds_nothing_up(rig):
    await rig.start(hooked=True)
    for number in (900_000, 900_005, 900_003, 17):
        assert await rig.telegram.post(update(number, str(number))) == 200
    assert rig.texts == ["900000", "900005", "900003", "17"]


async def test_a_body_that_is_no_update_is_set_aside(rig):
    await rig.start(hooked=True, secret="mine")
    async with ClientSession(headers={"X-Telegram-Bot-Api-Secret-Token": "mine"}) as client:
        for body in (b"", b"\xff", b"[]", b"null", b"{}", b'{"update_id": 1, "message": {"text": 5}}'):
            async with client.post(rig.telegram.webhook["url"], data=body) as answer:
                assert answer.status == 200
    assert not rig.offered


async def test_a_webhook_that_was_taken_away_is_set_again_and_a_revoked_token_is_noticed(rig, brisk):
    await rig.start(hooked=True)
    rig.telegram.webhook = None
    await eventually(lambda: rig.telegram.webhook)
    rig.telegram.fail_next("getWebhookInfo", 401)
    with pytest.raises(PlatformError, match="does not accept TELEGRAM_BOT_TOKEN"):
        await rig.listening


async def test_a_webhook_that_cannot_work_names_the_setting(rig):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        await rig.start(hooked=True, port=taken.getsockname()[1])
        with pytest.raises(PlatformError, match=r"already in use.*TELEGRAM_WEBHOOK_LISTEN"):
            await rig.listening
    assert rig.telegram.webhook is None
    rig.telegram.fail_next("setWebhook", 400, "Bad Request: bad webhook: An HTTPS URL must be provided")
    with pytest.raises(PlatformError, match="TELEGRAM_WEBHOOK_URL"):
        await (await rig.start(hooked=True)).listening


async def test_a_recording_is_fetched_unless_it_is_far_larger_than_it_should_be(rig):
    await rig.start()
    assert await rig.adapter.attachment(rig.telegram.voice(b"OggS")["file_id"]) == (b"OggS", "voice.ogg")
    for reference in (rig.telegram.voice(bytes(9_000_000))["file_id"], "gone"):
        with pytest.raises(Undeliverable):
            await rig.adapter.attachment(reference)


async def test_requests_go_through_the_proxy_that_the_environment_names(rig, monkeypatch):
    # A request to a proxy differs only in naming the whole address, so the fake server can stand in for both.
    monkeypatch.setenv("http_proxy", rig.url)
    monkeypatch.setenv("no_proxy", "")
    rig.url = f"http://127.0.0.1:{free_port()}"
    await rig.start()
    assert await rig.send(question(1, "yes"))
