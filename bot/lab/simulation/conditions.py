"""The systems compared. Three are the exercise with another cast, and two are flows of their own."""

from dataclasses import fields, replace
from typing import Any

from otherchair.agents.cast import guide
from otherchair.agents.cast.agent import Agent
from otherchair.agents.cast.brief import Brief
from otherchair.agents.cast.cast import Roles
from otherchair.agents.engine.flow import Flow
from otherchair.agents.flows.study.arms import EmpathyTraining, SupportChat
from otherchair.agents.messages.outgoing import Written, phrase
from otherchair.bot.lab.simulation.choices import Condition
from otherchair.bot.locales import FluentStrings

# Without these an agent has only the sheet and the latest turn.
_REMEMBERED = ("{memory}", "{earlier_turns}", "{turn_before}")


def roles_in(condition: Condition) -> Roles:
    full = Roles()
    match condition:
        case "no_guide":
            absent = _absent_guide()
            unasked = {role: replace(getattr(full, role), voices={}) for role in ("tie", "warm_answer")}
            return replace(full, hint=absent, praised_hint=absent, **unasked)
        case "no_strategist":
            # Code still keeps the memory, as it does whenever the Strategist fails.
            return replace(full, plan=replace(full.plan, voices={}))
        case "no_memory":
            return Roles(**{role.name: _forgetful(getattr(full, role.name)) for role in fields(full)})
    return full


def flow_of(condition: Condition, seed: int) -> Flow | None:
    return {"support_chat": SupportChat(seed=seed), "empathy_training": EmpathyTraining(seed=seed)}.get(condition)


def _absent_guide() -> Agent[Any]:
    """It only says whose turn it is. Empty praise also takes the place of the remark on a reply that missed."""
    strings = FluentStrings()

    def bare_question(brief: Brief) -> guide.PraisedHint:
        asked = Written(strings.text(phrase("your-turn", **brief.character.forms(brief.language)), brief.language))
        return guide.PraisedHint(praise=Written(""), hint=asked, example=asked)

    return replace(guide.PRAISED_HINT, voices={}, library=bare_question)


def _forgetful(agent: Agent[Any]) -> Agent[Any]:
    request = [sentence for sentence in agent.prompt.request if not any(fact in sentence for fact in _REMEMBERED)]
    return replace(agent, prompt=agent.prompt.model_copy(update={"request": request}))
