"""Fitting and calibrating the critic that `sentinel` scores."""
