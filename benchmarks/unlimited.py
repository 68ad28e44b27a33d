"""`otherchair`, except that it does not hold itself to Telegram's send limit, and sheds no work."""

from otherchair.bot.adapters.telegram import TelegramAdapter
from otherchair.bot.cli.app import main
from otherchair.bot.pipeline import load_watch

if __name__ == "__main__":
    TelegramAdapter.sends_per_second = 10_000
    load_watch._BUSY_FROM = load_watch._FULL_FROM = float("inf")
    main()
