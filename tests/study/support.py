import yaml

from otherchair.agents.library.study_design import Condition
from otherchair.bot.reports.study_export import gather

CODE = "calm-evening"
STUDY = {
    "id": "pilot",
    "code": CODE,
    "consent": {"en": "Chance decides your group.", "ru": "Группу определит случай."},
    "debrief": {"en": "There were four groups.", "ru": "Групп было четыре."},
    "arms": [str(arm) for arm in Condition],
    "seed": 7,
    "block_size": 4,
    "rounds": 2,
    "questionnaires": {"before": ["two-questions"], "after": ["two-questions"]},
    "follow_ups": [{"name": "week", "after_days": 7, "questionnaires": ["two-questions"]}],
}


def study_file(folder, **changes):
    path = folder / "study.yaml"
    path.write_text(yaml.safe_dump(STUDY | changes, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return path


async def joined(world, language="en", link=CODE):
    """Has agreed to the welcome and to the study, and is about to be asked the first questions."""
    person = world.person(language)
    await person.says(f"/start {link}")
    await person.presses(0)
    await person.presses(0)
    return person


async def answers(person, ratings):
    await person.presses(0)
    assert person.awaiting == "rating"
    return await person.says(ratings)


async def rows_of(world):
    return (await data_of(world)).rows


async def data_of(world):
    return await gather(world.bot.store, world.bot.services.study, world.clock())
