"""Every flow. Adding one is one entry here."""

from otherchair.agents.flows import checkins, comparison, crisis, reminders, study
from otherchair.agents.flows.account import Deletion, Export, Privacy
from otherchair.agents.flows.ending import Ending
from otherchair.agents.flows.exercise import Exercise
from otherchair.agents.flows.feeling import Guess
from otherchair.agents.flows.grounding import Grounding
from otherchair.agents.flows.help import Help
from otherchair.agents.flows.home import Home
from otherchair.agents.flows.interludes import Pause, Return
from otherchair.agents.flows.journal import JournalView
from otherchair.agents.flows.moving import Moving
from otherchair.agents.flows.other_risks import OtherRisk
from otherchair.agents.flows.prelude import Prelude
from otherchair.agents.flows.repair import Repair
from otherchair.agents.flows.safety_plan import Planning
from otherchair.agents.flows.settings import Settings
from otherchair.agents.flows.voice import VoiceConsent
from otherchair.agents.flows.welcome import Welcome
from otherchair.agents.flows.worry import Worry
from otherchair.agents.turn import Flow

FLOWS: tuple[type[Flow], ...] = (
    *(Home, Welcome, VoiceConsent, Worry, Prelude, Guess, Exercise, Pause, Return, Repair, Ending),
    *(crisis.Crisis, crisis.Check, crisis.FollowUp, OtherRisk, Grounding, Planning),
    *(Help, Moving, Settings, JournalView, Privacy, Export, Deletion),
    *checkins.FLOWS,
    *reminders.FLOWS,
    *comparison.FLOWS,
    *study.FLOWS,
)
