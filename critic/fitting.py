"""Logistic regression on the fit set; calibration and the threshold on the calibration set."""

from typing import Any

import numpy as np

from sentinel.critic.dataset import Dataset, Floats
from sentinel.risk.critic import Calibration, CriticFile, GateBaseline, hash_group
from sentinel.risk.features import features_version

MOST_GOOD_LOST = 0.1

_RISK = 0.05
"""The chance of losing more, if the drafts were independent."""
_STRENGTHS = (0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0)
"""Values of scikit-learn's `C`, the strongest penalty first."""
_FOLDS = 5
_MOST_ROWS_TO_TUNE_ON = 20_000


def _regression(c: float) -> Any:
    from sklearn.linear_model import LogisticRegression

    return LogisticRegression(C=c, solver="newton-cholesky", warm_start=True)


def choose_c(fit: Dataset) -> float:
    """The penalty with the least log loss on held-out groups of the fit set."""
    from sklearn.metrics import log_loss
    from sklearn.model_selection import GroupKFold

    bad = fit.column("bad")
    groups = np.unique([row.group for row in fit.rows], return_inverse=True)[1]
    folds = min(_FOLDS, groups.max() + 1)
    losses = np.zeros(len(_STRENGTHS))
    tested = 0
    for train, held in GroupKFold(folds).split(bad, groups=groups) if folds > 1 else ():
        if bad[train].min() == bad[train].max():
            continue
        model, matrix = _regression(_STRENGTHS[0]), fit.matrix[train]
        for at, c in enumerate(_STRENGTHS):
            predicted = (
                model.set_params(C=c).fit(matrix, bad[train]).predict_proba(fit.matrix[held])
            )
            losses[at] += log_loss(bad[held], predicted, labels=[0, 1], normalize=False)
        # Further folds cost time, and no longer change the choice.
        if (tested := tested + len(held)) >= _MOST_ROWS_TO_TUNE_ON:
            break
    return _STRENGTHS[int(losses.argmin())] if tested else 1.0


def fit_critic(fit: Dataset, calibration: Dataset, c: float) -> CriticFile:
    from sklearn.isotonic import IsotonicRegression

    model = _regression(c).fit(fit.matrix, fit.column("bad"))
    logits, bad = model.decision_function(calibration.matrix), calibration.column("bad")
    isotonic = IsotonicRegression(out_of_bounds="clip").fit(logits, bad)
    seen = [*fit.rows, *calibration.rows]

    def rate(*, fired: bool) -> float:
        return float(np.mean([r.bad for r in seen if r.fired == fired] or [r.bad for r in seen]))

    return CriticFile(
        threshold=choose_threshold(isotonic.predict(logits), bad),
        target=fit.target,
        policy=fit.policy.name,
        policy_fingerprint=fit.policy.fingerprint,
        cards=fit.cards,
        features_version=features_version(),
        features=dict(zip(fit.names, model.coef_[0].tolist(), strict=True)),
        intercept=float(model.intercept_[0]),
        calibration=Calibration(
            logits=isotonic.X_thresholds_.tolist(), probabilities=isotonic.y_thresholds_.tolist()
        ),
        baseline=GateBaseline(fired=rate(fired=True), silent=rate(fired=False)),
        group_hashes=tuple(sorted(map(hash_group, {row.group for row in seen}))),
    )


def choose_threshold(scores: Floats, bad: Floats) -> float:
    """The lowest that these drafts show to lose at most a tenth of good outcomes on new ones.

    Losing a tenth of these would lose more than that half of the time, so a binomial bound sets
    how many may go. The threshold lies halfway between two scores, so that rounding cannot decide
    a case.
    """
    from scipy.stats import binom

    good = np.sort(scores[bad == 0])
    may_lose = max(int(binom.ppf(_RISK, len(good), MOST_GOOD_LOST)) - 1, 0)
    highest_kept = good[-1 - may_lose]
    above = scores[scores > highest_kept + 1e-9]
    return float(highest_kept + above.min()) / 2 if len(above) else 1.0


def predict(critic: CriticFile, data: Dataset) -> tuple[Floats, Floats]:
    """The probabilities before and after calibration."""
    weights = np.array([critic.features[name] for name in data.names])
    logits = data.matrix @ weights + critic.intercept
    line = critic.calibration
    return np.exp(-np.logaddexp(0, -logits)), np.interp(logits, line.logits, line.probabilities)
