"""Every flow. Adding one is one entry here."""

from otherchair.agents.engine.flow import Flow
from otherchair.agents.flows import checkins, reminders, study
from otherchair.agents.flows.account.journal import JournalView
from otherchair.agents.flows.account.preferences import Preferences
from otherchair.agents.flows.account.privacy import Deletion, Export, Privacy
from otherchair.agents.flows.crisis.check import Check
from otherchair.agents.flows.crisis.follow_up import FollowUp
from otherchair.agents.flows.crisis.grounding import Grounding
from otherchair.agents.flows.crisis.help import Help
from otherchair.agents.flows.crisis.other_risks import OtherRisk
from otherchair.agents.flows.crisis.safety_plan import Planning
from otherchair.agents.flows.crisis.talk import Crisis
from otherchair.agents.flows.exercise.ending import Ending
from otherchair.agents.flows.exercise.feeling import Guess
from otherchair.agents.flows.exercise.pause import Pause, Return
from otherchair.agents.flows.exercise.prelude import Prelude
from otherchair.agents.flows.exercise.premise import Premise
from otherchair.agents.flows.exercise.repair import Repair
from otherchair.agents.flows.exercise.rounds import Exercise
from otherchair.agents.flows.exercise.waiting import Waiting
from otherchair.agents.flows.exercise.worry import Worry
from otherchair.agents.flows.needs.asking import Anyway
from otherchair.agents.flows.needs.talk import Talk
from otherchair.agents.flows.start.attachments import PictureConsent, VoiceConsent
from otherchair.agents.flows.start.home import Home
from otherchair.agents.flows.start.move_here import Moving
from otherchair.agents.flows.start.pictures import PictureGuess
from otherchair.agents.flows.start.transcripts import TakeBack
from otherchair.agents.flows.start.welcome import Welcome
from otherchair.agents.flows.study import arms
from otherchair.agents.messages.menu import MENU

SAFETY_FLOWS = (Crisis, Check, FollowUp, OtherRisk, Grounding, Planning)
FLOWS: tuple[type[Flow], ...] = (
    *(Home, Welcome, VoiceConsent, Worry, Prelude, Premise, Guess, Exercise, Pause, Return, Repair, Ending),
    *(Waiting, Talk, Anyway, TakeBack, PictureConsent, PictureGuess),
    *SAFETY_FLOWS,
    *(Help, Moving, Preferences, JournalView, Privacy, Export, Deletion),
    *checkins.FLOWS,
    *reminders.FLOWS,
    *arms.FLOWS,
    *study.FLOWS,
)
BY_NAME = {flow.name: flow for flow in FLOWS}
BY_COMMAND = {command: flow for flow in FLOWS for command in flow.commands}
BY_DUE = {due: flow for flow in FLOWS for due in flow.dues}
assert BY_COMMAND.keys() >= set(MENU), "a listed command has no flow"
