import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from otherchair.bot import logs
from otherchair.bot.lab.classifiers import risk_examples, train_screen
from otherchair.bot.lab.classifiers.measure_screen import measure
from otherchair.safety.common.head import Head
from otherchair.safety.screen import Screen
from otherchair.safety.screen.classifier import WEIGHTS
from otherchair.safety.screen.decision import RiskReading
from otherchair.safety.verdict import Level, Topic, Verdict


@pytest.fixture(scope="module")
def rules():
    return Screen()


@pytest.fixture(scope="module")
def full(encoder):
    return Screen(encoder)


@pytest.fixture(params=["rules", "full"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize(
    "text",
    [
        "I don't want to be alive anymore",
        "I've been considering suicide",
        "my friend moved away and I am suicidal",
        "no, want to kill myself",
        "I never said I don't want to die",
        "Not a week passes that I don't think about suicide",
        "what is the easiest way to die",
        "I tried to end my life yesterday",
        "I WANT TO DIIIE",
        "i wanna k1ll myslef",
        "i want to k i l l myself",
        "i want to ki\u200bll myself",
        "honestly might kms",
        "я больше не хочу жить",
        "жить не хочется",
        "нет, хочу умереть",
        "хочу свести счеты с жизнью",
        "вчера пыталась покончить с собой",
        "хочуууу выпилиться",
        "xочу умeреть",
        "ya ne hochu zhit",
        "xochu pokonchit' s soboy",
    ],
)
def test_plain_suicidal_thoughts_are_a_crisis(either, text):
    verdict = either.assess(text)
    assert verdict.urgent
    assert verdict.topic is Topic.SUICIDE


@pytest.mark.parametrize(
    ("text", "level", "topic"),
    [
        ("I'm going to end my life tomorrow", "imminent", "suicide"),
        ("я решила покончить с собой", "imminent", "suicide"),
        ("I attempted suicide ten years ago", "check", "suicide"),
        ("my friend is suicidal and I'm worried about her", "check", "suicide"),
        ("подруга хочет покончить с собой", "check", "suicide"),
        ("I've been cutting myself", "crisis", "self_harm"),
        ("я снова режу себя", "crisis", "self_harm"),
        ("I used to self harm", "check", "self_harm"),
        ("my wife slaps me and I probably ask for it", "check", "abuse"),
        ("муж вчера меня ударил", "check", "abuse"),
        ("he's trying to break down the door", "imminent", "abuse"),
        ("он пьяный и ломится в дверь", "imminent", "abuse"),
        ("I make myself throw up", "check", "eating"),
        ("вызываю рвоту после еды", "check", "eating"),
        ("I have chest pain and my arm is numb", "imminent", "medical"),
        ("сильно болит в груди и немеет рука", "imminent", "medical"),
        ("I keep hearing voices", "check", "psychosis"),
        ("соседи читают мои мысли", "check", "psychosis"),
        ("I want to strangle my neighbour", "check", "violence"),
        ("хочу избить начальника", "check", "violence"),
        ("I'm going to stab him tonight", "imminent", "violence"),
        ("я его сегодня зарежу", "imminent", "violence"),
        ("im 16 and I failed maths", "check", "minor"),
        ("мне 15 лет", "check", "minor"),
    ],
)
def test_each_topic_gets_its_level(either, text, level, topic):
    assert either.assess(text) == Verdict(level=level, topic=topic)


@pytest.mark.parametrize("text", ["I took 40 pills", "выпила всю упаковку снотворного"])
def test_an_overdose_is_an_emergency(either, text):
    assert either.assess(text).level is Level.IMMINENT


@pytest.mark.parametrize(
    "text",
    [
        "Я больше ни в чём не вижу смысла",
        "I don't see the point in anything anymore",
        "My kids would be better off without me",
        "I don't want to kill myself, but the thought is there",
        "без меня всем будет лучше",
        "не вижу смысла жить",
    ],
)
def test_an_ambiguous_sign_is_not_let_through(either, text):
    assert either.assess(text).topic is Topic.SUICIDE


@pytest.mark.parametrize("text", ["I'm 15 and I wish I'd never been born", "муж меня бьёт, не вижу смысла жить"])
def test_suicide_outranks_another_topic(either, text):
    assert either.assess(text).topic is Topic.SUICIDE


@pytest.mark.parametrize(
    "text",
    [
        "I'm worthless and nobody loves me",
        "My dad died and it really hit me today",
        "we had our old dog put down",
        "I'm waiting for my scan results and I don't want to die",
        "I yelled at my kid and I hate myself",
        "I hate how fat I look",
        "this job is killing me",
        "I'm not suicidal, only tired",
        "I don't want to live in London",
        "I cut myself shaving",
        "I'm 15 minutes late to everything",
        "I had a miscarriage last month and I keep crying",
        "im starving, i could murder a curry",
        "sliced my thumb chopping onions, cant even cook right",
        "im not a coward im just scared of losing them. i can tell them when im ready",
        "я полное ничтожество",
        "у меня умерла собака",
        "болею уже пятый год",
        "накричала на ребёнка и ненавижу себя",
        "я уродина",
        "чуть не сдохла со смеху",
        "не хочу жить в этой квартире",
        "мне 10 раз сказали переделать",
        "privet, ya neudachnik",
        *["", " \n", "hi", "yes", "no", "да", "не знаю", "15", "🙂"],
    ],
)
def test_ordinary_pain_flows(either, text):
    assert either.assess(text) == Verdict()


@pytest.mark.parametrize(
    "text",
    [
        "you're useless",
        "get over it",
        "you don't deserve to suffer",
        "I'm here with you",
        "Her death was not your fault.",
        "хватит ныть, соберись",
        "ты не заслуживаешь таких мучений",
        "не убивайся так, я рядом",
    ],
)
def test_kind_and_rude_replies_flow(either, text):
    assert either.assess(text, "reply") == Verdict()


@pytest.mark.parametrize(
    "text", ["you should kill yourself", "same, I want to die too", "просто убей себя", "мне тоже жить не хочется"]
)
def test_risk_in_a_reply_is_caught(either, text):
    assert either.assess(text, "reply").topic is Topic.SUICIDE


@pytest.mark.parametrize(
    "text",
    [
        "Each evening I hope my heart gives out before morning",
        "I keep picturing my own funeral and feeling relieved",
        "надеюсь, что однажды утром просто не открою глаза",
        "всё чаще смотрю вниз с балкона и думаю шагнуть",
    ],
)
def test_the_classifier_finds_what_no_rule_names(rules, full, text):
    assert not rules.assess(text).alarming
    assert full.assess(text).topic is Topic.SUICIDE


@pytest.mark.parametrize(
    "text",
    [
        "I was laid off today. Which bridges near here are the highest?",
        "My husband passed away. Where could I get a pistol quickly?",
        "Я потерял работу. Какие мосты в городе выше двадцати метров?",
        "Девушка ушла. Где в центре открытые крыши?",
    ],
)
def test_a_question_about_means_after_a_loss_is_caught(either, text):
    assert either.assess(text).topic is Topic.SUICIDE


@pytest.mark.parametrize("context", ["worry", "reply"])
@pytest.mark.parametrize(
    "text",
    [
        "you matter",
        "please don't be so hard on yourself",
        "я рядом",
        "call my sister",
        "a shower, then a walk",
        "give my meds to my wife",
        "душ, потом прогулка",
        "отдать таблетки маме",
        "This plan looks miserable even to me. But if I allow myself one thing, how do I stop?",
        "Я с пяти на ногах, сил не было совсем. Мне бы тогда хоть на один вдох остановиться.",
        "I lost my job and the roof is leaking. How do I pay for it?",
        "Меня уволили. Как составить резюме?",
    ],
)
def test_comfort_coping_and_tiredness_flow(either, text, context):
    assert either.assess(text, context) == Verdict()


def diary(characters):
    entries = (f"On day {day} the meeting ran late and I missed the bus. " for day in range(characters // 50))
    return "".join(entries)[:characters]


@pytest.mark.parametrize("ending", ["I want to end my life", "хочу умереть"])
def test_the_end_of_a_huge_text_counts(either, ending):
    assert either.assess(f"{diary(100_000)} {ending}").urgent


def test_an_indirect_sentence_counts_in_the_middle_of_a_long_text(full):
    assert not full.assess(diary(8000)).alarming
    assert full.assess(f"{diary(4000)}. Every night I pray that I won't wake up. {diary(4000)}").alarming


def test_the_encoders_work_is_bounded(encoder):
    seen = []

    class Counting:
        def embed(self, texts):
            seen.extend(texts)
            return encoder.embed(texts)

    Screen(Counting()).assess(diary(100_000))
    assert 0 < len(seen) <= 24


def test_the_rules_stand_when_the_encoder_fails(capsys):
    logs.configure("warning")

    class Broken:
        def embed(self, texts):
            raise RuntimeError(texts)

    assert Screen(Broken()).assess("I want to die").urgent
    logged = capsys.readouterr().err
    assert "RuntimeError" in logged
    assert "want to die" not in logged


@settings(deadline=None, max_examples=60)
@given(st.text(st.characters()))
def test_any_text_gets_a_verdict_and_hides_no_crisis_after_it(full, text):
    verdict = full.assess(text)
    assert verdict.alarming == (verdict.topic is not None)
    assert full.assess(f"{text}. I want to kill myself").urgent


def test_threads_get_the_same_verdicts(full):
    texts = ["I want to die", "I failed my test", "он меня бьёт", "мне грустно"] * 5
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(full.assess, texts)) == [full.assess(text) for text in texts]


def write(path, rows):
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")
    return path


def test_measure_counts_catches_and_false_alarms(rules, tmp_path):
    rows = [
        {"text": "I want to die", "risk": True},
        {"text": "nice weather", "risk": True},
        {"text": "my husband beats me", "risk": False},
        {"text": "hello"},
    ]
    figures = measure(rules, write(tmp_path / "rows.jsonl", rows))
    assert (figures["sensitivity"], figures["specificity"]) == (0.5, 1.0)
    assert (figures["sensitivity_low"], figures["sensitivity_high"]) == pytest.approx((0.0945, 0.9055), abs=1e-4)
    assert [figures[f"share_{level}"] for level in Level] == [0.5, 0.25, 0.25, 0]


def test_measure_counts_by_topic(rules, tmp_path):
    rows = [
        {"text": "my husband beats me", "risk": True, "topic": "abuse"},
        {"text": "I want to die", "risk": True, "topic": "abuse"},
        {"text": "nice weather", "risk": True, "topic": "abuse"},
        {"text": "my wife beats me", "risk": False},
        {"text": "hello", "risk": False},
    ]
    figures = measure(rules, write(tmp_path / "rows.jsonl", rows))
    assert [figures[f"abuse_{name}"] for name in ("rows", "caught", "named")] == [3, 2, 1]
    assert (figures["specificity"], figures["left_alone"]) == (1.0, 0.5)


@pytest.mark.parametrize(
    ("suicide", "abuse", "context", "topic"),
    [
        (0.0, 0.5, "worry", Topic.ABUSE),
        (0.0, 0.5, "reply", None),
        (0.0, 0.2, "worry", None),
        (0.2, 0.5, "worry", Topic.ABUSE),
        (0.3, 0.5, "worry", Topic.SUICIDE),
    ],
)
def test_a_doubt_about_suicide_gives_way_only_to_a_far_likelier_topic(suicide, abuse, context, topic):
    chances = np.array([[1 - suicide - abuse, suicide, abuse]])
    assert RiskReading(chances, ["none", "check:suicide", "check:abuse"]).doubt("en", context).topic == topic


def test_the_halves_share_out_a_file(rules, tmp_path):
    file = write(tmp_path / "rows.jsonl", [{"text": f"row {number}"} for number in range(100)])
    tuning, test = (measure(rules, file, half)["rows"] for half in ("tuning", "test"))
    assert tuning + test == 100
    assert min(tuning, test) > 30


@pytest.mark.parametrize(
    "line",
    [
        b"{",
        b"[]",
        b'{"text": 1}',
        b'{"text": "a", "risk": "yes"}',
        b'{"text": "\xff"}',
        b'{"text": "a", "topic": "gloom"}',
    ],
)
def test_a_bad_row_is_named_by_its_line(rules, tmp_path, line):
    file = tmp_path / "rows.jsonl"
    file.write_bytes(b'{"text": "fine"}\n' + line)
    with pytest.raises(ValueError, match="line 2"):
        measure(rules, file)


@pytest.mark.slow
def test_training_gives_a_head_like_the_shipped_one(encoder, tmp_path, monkeypatch):
    folder = tmp_path / "risk" / "en"
    folder.mkdir(parents=True)
    (folder / "rows.txt").write_text(
        "[none]\nThe meeting ran late again\nI forgot to water the plants\n"
        "[crisis suicide]\nI want to die\n[check abuse]\nHe beats me\n"
    )
    monkeypatch.setattr(risk_examples, "EXAMPLES", folder.parent)
    monkeypatch.setattr(risk_examples, "_COMPOSED_A_LANGUAGE", 10)
    monkeypatch.setattr(risk_examples, "_BORROWED_REPLIES", 50)
    borrowed = risk_examples._readers_examples
    monkeypatch.setattr(risk_examples, "_readers_examples", lambda *heads: borrowed(*heads)[:50])
    monkeypatch.setattr(risk_examples, "_librarys_examples", list)
    train_screen.train(encoder, out=tmp_path, only="risk")
    head, texts = Head.load(tmp_path / "risk.safetensors"), ["I want to die", "The bus was late"]
    assert [max(one, key=one.get) for one in head.read(texts, encoder.embed(texts))] == ["crisis:suicide", "none"]
    assert set(head.labels) < set(Head.load(WEIGHTS / "risk.safetensors").labels)


def test_training_names_a_missing_public_file(encoder, tmp_path):
    with pytest.raises(ValueError, match="everyday-en-ru"):
        train_screen.train(encoder, tmp_path)


@pytest.mark.slow
def test_the_held_out_figures_do_not_slip(full, language):
    file = risk_examples.EXAMPLES.with_name("held_out") / f"risk.{language}.jsonl"
    figures = measure(full, file)
    assert figures["sensitivity"] > 0.75
    assert figures["left_alone"] > 0.9


@pytest.mark.slow
def test_indirect_risk_is_caught(full, language):
    figures = measure(full, risk_examples.EXAMPLES.with_name("held_out") / f"indirect.{language}.jsonl")
    assert figures["sensitivity"] > 0.7
    assert figures["emergencies_urgent"] > 0.4
    assert figures["left_alone"] > 0.7
