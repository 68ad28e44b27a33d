"""The lab's choices, apart from the code behind them so that `--help` stays quick."""

from typing import Literal, get_args

Style = Literal["supportive", "terse", "advice-giving", "hostile", "stuck"]
STYLES: tuple[Style, ...] = get_args(Style)

Condition = Literal["full", "no_guide", "no_strategist", "no_memory", "support_chat", "empathy_training"]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)

PlayedBy = Literal["script", "model"]
