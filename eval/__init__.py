"""Scenarios, the evaluation runner, metrics, the regression gate and reports."""
