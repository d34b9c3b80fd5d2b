"""Back-propagation networks, started at random or from the best wolf of a grey wolf search."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from evaluator.models import backprop
from evaluator.models.backprop import Trainer
from evaluator.models.base import Problem, Regressor, most_cautious
from evaluator.optimisers import grey_wolf
from evaluator.surface import Units

_DECAYS = np.array([10.0, 3.0, 1.0, 0.3, 0.03])


class Bpnn(Regressor):
    """A network with one hidden layer of logistic units, trained from small random weights.

    `trainer` is `momentum`, `adaptive` or `rprop`. Without `decay`, cross-validation chooses the weight decay
    (`decay_`). `loss_curve_` is the training loss at the start and after each epoch, and `curve_` is the same here.
    """

    PUBLISHED: ClassVar[Mapping[str, Any]] = {"trainer": "adaptive", "epochs": 200, "decay": 0.0, "trend": False}
    _TUNING_ROWS = 1000

    def __init__(
        self,
        hidden: int = 9,
        trainer: Trainer = "rprop",
        epochs: int = 250,
        decay: float | None = None,
        trend: bool = True,
        random_state: int | None = 0,
    ) -> None:
        self.hidden, self.trainer, self.epochs, self.decay = hidden, trainer, epochs, decay
        self.trend, self.random_state = trend, random_state

    def _tune(self, validation: Problem, rng: np.random.Generator) -> None:
        self._start = rng.uniform(-0.5, 0.5, backprop.size(validation.x.shape[1], self.hidden))
        self.decay_ = self._choose_decay(validation) if self.decay is None else self.decay
        whole = validation.pooled()
        searched = self._search(whole, rng)
        self.loss_curve_ = self._on_target_scale(self._train(whole, np.array([self.decay_]))[1][:, 0])
        self.curve_ = np.concatenate([self._on_target_scale(searched), self.loss_curve_])

    def _search(self, whole: Problem, rng: np.random.Generator) -> np.ndarray:
        """Improve the starting weights, and give the losses on the way."""
        return np.zeros(0)

    def _choose_decay(self, validation: Problem) -> float:
        # From the random start: a start that was searched on all rows has seen the rows that each fold tests.
        count = len(_DECAYS)
        every = Problem(validation.x, np.tile(validation.targets, (count, 1)), np.tile(validation.weights, (count, 1)))
        networks, _ = self._train(every, np.repeat(_DECAYS, len(validation.weights)))
        outputs = backprop.forward(networks, backprop.with_ones(validation.x))[0]
        return float(
            _DECAYS[most_cautious(validation.held_out_errors(outputs.reshape(count, *validation.targets.shape)))]
        )

    def _train(self, problem: Problem, decays: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        evaluate = backprop.loss_function(backprop.with_ones(problem.x), problem.targets, problem.weights, decays)
        return backprop.train(np.tile(self._start, (len(decays), 1)), evaluate, self.trainer, self.epochs)

    def _fit_units(self, problem: Problem) -> tuple[np.ndarray, Units]:
        networks, _ = self._train(problem, np.full(len(problem.weights), self.decay_))
        return backprop.as_units(networks, problem.x.shape[1])


class GwoBpnn(Bpnn):
    """As `Bpnn`, but trained from the best of `wolves` networks that searched weights within ±`bound`.

    `search_curve_` is the best loss after each of the search's iterations; `curve_` goes on with `loss_curve_`.
    """

    PUBLISHED: ClassVar[Mapping[str, Any]] = {**Bpnn.PUBLISHED, "wolves": 200, "iterations": 150, "drift": True}

    def __init__(
        self,
        hidden: int = 9,
        wolves: int = 30,
        iterations: int = 50,
        bound: float = 3.0,
        drift: bool = False,
        trainer: Trainer = "rprop",
        epochs: int = 250,
        decay: float | None = None,
        trend: bool = True,
        random_state: int | None = 0,
    ) -> None:
        super().__init__(hidden, trainer, epochs, decay, trend, random_state)
        self.wolves, self.iterations, self.bound, self.drift = wolves, iterations, bound, drift

    def _search(self, whole: Problem, rng: np.random.Generator) -> np.ndarray:
        x, target = backprop.with_ones(whole.x), whole.targets.astype(np.float32)

        def loss(networks: np.ndarray) -> np.ndarray:
            errors = backprop.forward(networks, x)[0] - target
            return ((errors**2).sum(axis=1) + self.decay_ * (networks[:, :-1] ** 2).sum(axis=1)) / target.size

        limit = np.full(len(self._start), self.bound)
        search = grey_wolf(
            loss, -limit, limit, population=self.wolves, generations=self.iterations, drift=self.drift, seed=rng
        )
        self._start, self.search_curve_ = search.best, self._on_target_scale(search.curve)
        return search.curve
