import random

import numpy as np
import pytest
from scipy import optimize, special, stats
from statsmodels.genmod.families import Binomial
from statsmodels.genmod.generalized_linear_model import GLM
from statsmodels.regression.linear_model import OLS
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

from doceval_tui.stats.fits import Sample, fit_firth, fit_linear
from doceval_tui.stats.interactions import strongest_pair
from doceval_tui.stats.intervals import clustered_interval
from doceval_tui.stats.paired import Pair, exact_test, overall_test
from doceval_tui.stats.significance import holm


def made_up(questions, calls_each, together=0.0):
    rng = np.random.default_rng(3)
    question = np.repeat(np.arange(questions), calls_each)
    terms = rng.integers(0, 2, (len(question), 3)).astype(float)
    log_odds = rng.normal(0.5, 0.7, questions)[question] + terms @ [-0.8, 0, 0.4] + together * terms[:, 0] * terms[:, 2]
    passed = (rng.random(len(question)) < special.expit(log_odds)).astype(float)
    return Sample(passed, question, terms, np.ones(len(question))), np.column_stack(
        [terms, np.eye(questions)[question]]
    )


def test_the_linear_fit_is_least_squares_with_question_dummies():
    sample, model = made_up(30, 6)
    ours, theirs = (
        fit_linear(sample),
        OLS(sample.passed, model).fit(
            cov_type="cluster", cov_kwds={"groups": sample.question, "use_correction": False}
        ),
    )
    assert ours.estimate == pytest.approx(theirs.params[:3])
    assert ours.clustered_error == pytest.approx(theirs.bse[:3] * np.sqrt(30 / 29 * 150 / 147))


def test_the_firth_fit_meets_maximum_likelihood_on_a_large_sample():
    sample, model = made_up(20, 300)
    ours, logit = fit_firth(sample), GLM(sample.passed, model, family=Binomial())
    clustered = logit.fit(cov_type="cluster", cov_kwds={"groups": sample.question})
    assert ours.estimate == pytest.approx(clustered.params[:3], abs=0.005)
    assert ours.model_error == pytest.approx(logit.fit().bse[:3], rel=0.01)
    assert ours.clustered_error == pytest.approx(clustered.bse[:3], rel=0.02)


def test_the_firth_fit_maximises_the_penalised_likelihood_where_a_level_always_fails():
    sample, model = made_up(5, 12)
    sample.passed[sample.terms[:, 0] == 1] = 0
    logit = GLM(sample.passed, model, family=Binomial())
    best = optimize.minimize(lambda b: -logit.loglike(b) - np.linalg.slogdet(-logit.hessian(b))[1] / 2, np.zeros(8))
    assert fit_firth(sample).estimate == pytest.approx(best.x[:3], abs=1e-3)


def test_the_score_test_of_a_pair_is_the_classic_one_where_its_variance_is_the_larger():
    sample, model = made_up(12, 400, together=-0.5)
    first, second, p_value = strongest_pair(sample, fit_firth(sample), [0, 1, 2])
    fitted = GLM(sample.passed, model, family=Binomial()).fit()
    chi_square = fitted.score_test(exog_extra=(model[:, 0] * model[:, 2])[:, None])[0]
    assert (first, second) == (0, 2)
    assert stats.t.isf(p_value / 3 / 2, 11) == pytest.approx(np.sqrt(chi_square).item(), rel=0.02)


def test_holm():
    p_values = [random.Random(seed).random() ** 4 for seed in range(20)]
    assert holm(p_values) == pytest.approx(multipletests(p_values, method="holm")[1])


@pytest.mark.parametrize("passes", [0, 13, 40])
def test_the_interval_is_wilsons_over_questions_whose_calls_always_agree(passes):
    for calls in (1, 25):
        questions = [(calls, calls)] * passes + [(0, calls)] * (40 - passes)
        assert clustered_interval(questions) == pytest.approx(proportion_confint(passes, 40, method="wilson"))


def test_the_interval_narrows_where_a_questions_calls_differ():
    low, high = clustered_interval([(12, 25), (13, 25)] * 20)
    assert (low, high) == pytest.approx(proportion_confint(500, 1000, method="wilson"), abs=0.002)


def test_the_exact_test_is_mcnemars_and_fishers():
    flips = [Pair(1, 1, 0, 1)] * 9 + [Pair(0, 1, 1, 1)] * 2 + [Pair(1, 1, 1, 1)] * 5
    assert exact_test(flips) == pytest.approx(mcnemar([[5, 9], [2, 0]], exact=True).pvalue)
    assert exact_test([Pair(9, 10, 2, 6)]) == pytest.approx(2 * stats.fisher_exact([[9, 1], [2, 4]], "greater").pvalue)


def test_the_overall_test_is_a_paired_t_test():
    rng = random.Random(1)
    before, after = ([rng.randint(low, 10) for _ in range(30)] for low in (4, 2))
    ours = overall_test([[Pair(old, 10, new, 10)] for old, new in zip(before, after, strict=True)])
    assert ours.p_value == pytest.approx(stats.ttest_rel(after, before).pvalue)
