"""What every conversation is lent: the library, the readers, the agents and the gate."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random

from otherchair.agents.cast.cast import Cast
from otherchair.agents.engine.load import Load
from otherchair.agents.engine.options import Options
from otherchair.agents.engine.running_study import RunningStudy
from otherchair.agents.library.analyser import Analyser
from otherchair.agents.library.library import Library
from otherchair.agents.messages.outgoing import Strings
from otherchair.agents.records.person import Profile
from otherchair.safety.gate import Gate
from otherchair.safety.helplines import Helplines
from otherchair.safety.verdict import Verdict


@dataclass(frozen=True)
class Services:
    library: Library
    analyser: Analyser
    cast: Cast
    gate: Gate
    helplines: Helplines
    strings: Strings
    chance: Random
    provider: str | None
    """Who sees people's text, as they are told at the welcome."""
    report_late_alarm: Callable[[Profile, Verdict], Awaitable[None]] | None = None
    """Intake's door, which is there for every flow."""
    options: Options = field(default_factory=Options)
    totals: dict[str, int] = field(default_factory=dict)
    """A recent copy of the counts that carry no identity."""
    load: Load = field(default_factory=Load)
    study: RunningStudy | None = None
