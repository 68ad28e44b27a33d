"""One failure at the start is not the end."""

import io

import aiohttp

from otherchair.agents.models.encoder_files import DownloadFailed
from otherchair.bot.adapters.telegram import TelegramAdapter, Webhook
from otherchair.bot.app.process_roles import Duty
from otherchair.bot.app.wiring import Parts, running
from otherchair.bot.settings import Settings
from tests.operation.test_processes import beside, telegram
from tests.support.redis_server import free_port
from tests.support.telegram_server import TOKEN
from tests.support.world import CRISIS, STRINGS, eventually


async def test_a_download_that_fails_is_tried_again_and_the_rules_screen_meanwhile(world):
    online, person = [], world.person()

    def encoder():
        if not online:
            raise DownloadFailed("the download failed")
        return world.encoder

    settings = Settings(otherchair_home=world.home, otherchair_secret_key="k", otherchair_monitor="off")
    async with running(settings, Parts([telegram(world)], STRINGS, encoder, False, unattended=True)) as bot:
        person.sends(CRISIS["en"])
        await eventually(lambda: world.telegram.chats[person.chat])
        online.append(True)
        await eventually(lambda: bot.services.analyser.ready)


async def test_a_webhook_is_set_after_telegram_fails_to_find_its_host_and_takes_any_body(world):
    port, person = free_port(), world.person()
    world.telegram.fail_next("setWebhook", 400, "Bad Request: bad webhook: Failed to resolve host: Temporary failure")
    webhook = Webhook(f"http://127.0.0.1:{port}/", ("127.0.0.1", port))
    async with beside(world, [TelegramAdapter(TOKEN, world.telegram_url, STRINGS, world.clock, webhook)], tuple(Duty)):
        await eventually(lambda: world.telegram.webhook)
        headers = {"X-Telegram-Bot-Api-Secret-Token": world.telegram.webhook["secret_token"]}
        for body, status in ((b"[" * 100_000, 200), (b" " * 2_000_000, 413)):
            async with aiohttp.request("POST", webhook.url, data=io.BytesIO(body), headers=headers) as answer:
                assert answer.status == status
        assert await world.telegram.post(person.sends(CRISIS["en"], date=10**20)) == 200
        await eventually(lambda: world.telegram.chats[person.chat])
