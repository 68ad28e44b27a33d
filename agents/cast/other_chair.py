"""The Guide at the ending: it ties the person's words to their worry, and answers what they then write."""

from pydantic import BaseModel

from otherchair.agents.cast.agent import Agent
from otherchair.agents.cast.brief import Line
from otherchair.agents.cast.prompt import prompts
from otherchair.agents.messages.outgoing import GAP
from otherchair.agents.reader.labels import Uptake
from otherchair.safety.output_filter import Voice


class Tie(BaseModel):
    tie: Line


class WarmAnswer(BaseModel):
    kind: Uptake
    answer: Line


# With no model there is no tie, and the ending has a written answer of its own for each kind.
TIE = Agent("guide", prompts("other_chair")["tie"], Tie, {"tie": Voice.GUIDE}, lambda _: Tie(tie=GAP))
RESPOND = Agent(
    "guide",
    prompts("other_chair")["respond"],
    WarmAnswer,
    {"answer": Voice.GUIDE},
    lambda _: WarmAnswer(kind=Uptake.MORE, answer=GAP),
)
