"""`otherchair`, except that it does not hold itself to Telegram's send limit."""

from otherchair.bot.adapters.telegram import TelegramAdapter
from otherchair.bot.cli.app import main

if __name__ == "__main__":
    TelegramAdapter.sends_per_second = 10_000
    main()
