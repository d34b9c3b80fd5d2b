import numpy as np
import pytest
from sklearn.utils.estimator_checks import check_estimator

from benchmarks.rating_tables import held_out_split, load, ridge_peer
from evaluator import MODELS, Ratings
from evaluator.models import AcoSvr, Auto, Bpnn, CmaSvr, GaRbf, GwoBpnn, PlainSvr, Rbf, Ridge, WeightedMean, build
from evaluator.optimisers import ant_colony, cma_es, genetic, grey_wolf
from tests.evaluator.files import planted

QUICK = [
    CmaSvr(generations=2),
    AcoSvr(generations=2),
    PlainSvr(),
    Bpnn(epochs=20, decay=1.0),
    GwoBpnn(wolves=5, iterations=3, epochs=20, decay=1.0),
    Rbf(),
    GaRbf(population=4, generations=2, penalty=1.0),
    Ridge(),
    WeightedMean(),
    Auto(("ridge", "svr")),
]


def r2(model, train, test):
    return 1 - ((train.learn(model)(test.x) - test.y) ** 2).mean() / test.y.var()


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
@pytest.mark.parametrize("estimator", QUICK, ids=lambda each: type(each).__name__)
def test_scikit_learns_estimator_checks(estimator):
    results = check_estimator(estimator)
    assert sum(each["status"] == "passed" for each in results) > 40


@pytest.mark.parametrize("name", [name for name in MODELS if name != "auto"])
def test_a_seed_gives_the_same_model_and_leaves_numpys_own_state_alone(name):
    ratings, before = planted(60), np.random.get_state()[1].copy()
    first, second = (build(name, seed=0).fit(ratings.x, ratings.y).predict(ratings.x) for _ in range(2))
    assert np.array_equal(first, second)
    assert np.array_equal(np.random.get_state()[1], before)


@pytest.mark.parametrize("optimiser", [cma_es, ant_colony, grey_wolf, genetic])
def test_an_optimiser_finds_a_minimum_far_from_the_origin_and_records_its_way(optimiser):
    best = np.array([7.0, -6.0, 8.0])
    limit = np.full(3, 10.0)
    search = optimiser(lambda x: ((x - best) ** 2).sum(axis=1), -limit, limit, population=30, generations=80, seed=1)
    assert search.best == pytest.approx(best, abs=0.3)
    assert (np.diff(search.curve) <= 0).all() and search.curve[-1] < search.curve[0] / 20


@pytest.mark.parametrize("trainer", ["momentum", "adaptive", "rprop"])
def test_each_trainer_learns_without_the_line_to_lean_on(trainer):
    model = Bpnn.published(trainer=trainer)
    assert r2(model, planted(200), planted(400, seed=1)) > 0.6
    assert model.loss_curve_[-1] < model.loss_curve_[0] / 2


@pytest.mark.parametrize("name", ["cma-svr", "gwo-bpnn", "ga-rbf"])
def test_the_three_methods_learn_a_bend_that_a_line_cannot(name):
    train, test = held_out_split(load("", "friedman")["friedman"], 400, seed=0)
    model = build(name)
    assert r2(model, train, test) > r2(Ridge(), train, test) + 0.02
    assert len(model.curve_) > 3


@pytest.mark.parametrize("name", ["cma-svr", "gwo-bpnn", "ga-rbf"])
def test_on_real_ratings_of_unseen_teachers_they_keep_up_with_ridge(corpus, name):
    train, test = held_out_split(load(corpus, "colorado")["colorado"], 160, seed=0)
    assert r2(build(name), train, test) > ridge_peer().fit(train.x, train.y).score(test.x, test.y) - 0.025


def test_auto_prefers_the_line_unless_another_model_is_clearly_better():
    straight, auto = planted(120), Auto(("ridge", "cma-svr"))
    assert auto.fit(straight.x, straight.y).name_ == "ridge"
    bent = Ratings.from_rows(straight.x, 40 + (straight.x[:, 0] - 70) ** 2 / 15, straight.indicators)
    assert auto.fit(bent.x, bent.y).name_ == "cma-svr"


def test_the_published_presets_are_the_studies_settings():
    wolves = GwoBpnn.published().get_params()
    assert (wolves["hidden"], wolves["wolves"], wolves["iterations"], wolves["bound"]) == (9, 200, 150, 3)
    assert CmaSvr.published().generations == 100 and not CmaSvr.published().trend
