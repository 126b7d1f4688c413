"""Fitting and calibrating the critic that `sentinel` scores."""

from critic.splits import TooLittleData
from critic.stages import evaluate_critic, train_critic

__all__ = ["TooLittleData", "evaluate_critic", "train_critic"]
