"""The analysis against statsmodels, and against simulated trials whose truth is known."""

import numpy as np
import pandas
import pytest
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.power import TTestIndPower

from otherchair.bot.reports.trial_statistics import contrasts, cronbach_alpha, sample_size


def trial(chance, effects, sizes, correlation=0.6):
    arms = {}
    for arm, (effect, size) in enumerate(zip(effects, sizes, strict=True)):
        before, noise = chance.normal(size=(2, size))
        arms[f"arm{arm}"] = [
            *zip(before, effect + correlation * before + (1 - correlation**2) ** 0.5 * noise, strict=True)
        ]
    return arms


@pytest.mark.parametrize("paired", [True, False])
def test_contrasts_are_those_of_statsmodels(paired):
    arms = trial(np.random.default_rng(1), (0.8, 0.2, 0), (31, 17, 24))
    arms = {arm: [(before * paired, after) for before, after in pairs] for arm, pairs in arms.items()}
    frame = pandas.DataFrame([(arm, *pair) for arm in arms for pair in arms[arm]], columns=["arm", "before", "after"])
    fitted, found = ols(f"after ~ 0 + arm{' + before' * paired}", frame).fit(), contrasts(arms)
    tests = [fitted.t_test(f"arm[{one.arm}] - arm[{one.against}]") for one in found]
    spread = ols("after ~ arm", frame).fit().scale ** 0.5
    for one, test, holm in zip(
        found, tests, multipletests([float(t.pvalue) for t in tests], method="holm")[1], strict=True
    ):
        assert (one.difference, *one.interval) == pytest.approx((test.effect[0], *test.conf_int()[0]))
        assert (one.p, one.p_holm) == pytest.approx((float(test.pvalue), holm))
        assert one.effect_size == pytest.approx(test.effect[0] / spread, rel=0.012)


def test_a_null_effect_is_rejected_one_time_in_twenty():
    chance = np.random.default_rng(2)
    assert np.mean([contrasts(trial(chance, (0, 0), (24, 12)))[0].p < 0.05 for _ in range(2000)]) == pytest.approx(
        0.05, abs=0.012
    )


def test_a_true_effect_is_recovered_with_the_power_that_the_sample_size_promises():
    chance, size = np.random.default_rng(3), sample_size(0.5, 0.6, 0.8, 0.05)
    found = [contrasts(trial(chance, (0.5, 0), (size, size)))[0] for _ in range(1000)]
    assert np.mean([[one.difference, one.effect_size] for one in found], axis=0) == pytest.approx(0.5, abs=0.02)
    assert np.mean([one.interval[0] < 0.5 < one.interval[1] for one in found]) == pytest.approx(0.95, abs=0.02)
    assert np.mean([one.p < 0.05 for one in found]) == pytest.approx(0.8, abs=0.035)


@pytest.mark.parametrize(("effect", "ratio"), [(0.2, 1), (0.5, 1), (0.8, 2)])
def test_sample_sizes_are_those_of_statsmodels(effect, ratio):
    expected = TTestIndPower().solve_power(effect, power=0.8, alpha=0.05, ratio=ratio)
    assert sample_size(effect, 0, 0.8, 0.05, ratio) == np.ceil(expected)


def test_alpha_is_hoyts_reliability():
    chance = np.random.default_rng(4)
    answers = np.rint(3 + chance.normal(size=(30, 1)) + chance.normal(size=(30, 6)))
    frame = pandas.DataFrame(answers).stack().rename_axis(["person", "item"]).reset_index(name="answer")
    squares = anova_lm(ols("answer ~ C(person) + C(item)", frame).fit())["mean_sq"]
    alpha, (low, high) = cronbach_alpha(answers.tolist())
    assert low < alpha == pytest.approx(1 - squares["Residual"] / squares["C(person)"])
    assert alpha < high < 1


@pytest.mark.parametrize(
    "arms", [{"a": [], "b": [(1, 2)]}, {"a": [(1, 2)], "b": [(2, 4)]}, {"a": [(1, 3)] * 3, "b": [(2, 3)] * 3}]
)
def test_too_little_data_gives_no_figures(arms):
    assert [one.difference for one in contrasts(arms)] == [None]
