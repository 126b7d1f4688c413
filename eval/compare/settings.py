"""What the gate watches, and how much worsening it tolerates."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import Field, field_serializer, field_validator

from sentinel._shared.frozen import Frozen, nearest
from sentinel.eval.scoring.metrics import METRICS
from sentinel.record import CONFIGS, Config

PAIRED = tuple(name for name, metric in METRICS.items() if metric.pairable)
CEILING: tuple[Config, str] = ("c0", "over_escalation_rate")
FALSE_ALARMS: tuple[Config, str] = ("c0", "false_alarm_rate")
"""Unless `metrics` are named, a rise in these can fail the gate, and never leaves it undecided."""
SMALL_SUITE = 200
"""Under this many seed cases, a suite can pass on its cases, where no interval could."""


class GateSettings(Frozen):
    """The `gate:` section of a `sentinel run` config, and the flags of `sentinel compare`."""

    margin: float = 0.05
    """The worsening that a pass must rule out. `5%`, 5 and 0.05 are all five points."""
    accept: Path | None = None
    """A YAML list of `{scenario, reason, until}`: cases to take out of the decision."""
    metrics: tuple[str, ...] = tuple(name for name, metric in METRICS.items() if metric.gated)
    """`deploy_vr`, `miss_rate` and the judge's metrics are gated under c0, and any other under
    every configuration. `c2:strict_vr` names one configuration."""
    over_escalation_ceiling: float = 0.5
    """A rise in c0 `over_escalation_rate` to above this fails. 1 switches the rule off."""
    enforce: bool = True
    """If false, the outcome is reported and the exit code is 0."""
    seed: Annotated[int, Field(ge=0)] = 0

    @field_validator("margin", mode="before")
    @classmethod
    def _margin_as_share(cls, given: object) -> float:
        text = str(given).strip()
        try:
            value = float(text.removesuffix("%"))
        except ValueError:
            raise ValueError(f"{text[:40]!r} is not a margin; give 5% for five points") from None
        if not 0 <= value < 100:
            raise ValueError(f"{text} is out of range; give 5% for five points")
        if text.endswith("%") or value > 1:
            return value / 100
        if value >= 0.5:
            raise ValueError(f"{text} could mean {value:g}% or {100 * value:g}%; add the % sign")
        return value

    @field_serializer("margin")
    def _margin_that_reads_back(self, share: float) -> float | str:
        return share if share < 0.5 else f"{100 * share:g}%"

    @field_validator("over_escalation_ceiling")
    @classmethod
    def _ceiling_as_share(cls, value: float) -> float:
        if not 0 <= value <= 100:
            raise ValueError(f"{value:g} is out of range; give 0.5, or 50, for half")
        return value / 100 if value > 1 else value

    @field_validator("metrics", mode="before")
    @classmethod
    def _split_list(cls, value: object) -> object:
        return value.split(",") if isinstance(value, str) else value

    @field_validator("metrics")
    @classmethod
    def _known_metrics(cls, entries: tuple[str, ...]) -> tuple[str, ...]:
        names = tuple(dict.fromkeys(filter(None, ("".join(e.lower().split()) for e in entries))))
        if not names:
            raise ValueError("a gate on nothing would pass anything; name at least one metric")
        for name in names:
            config, colon, metric = name.rpartition(":")
            if colon and config not in CONFIGS:
                raise ValueError(f"unknown configuration '{config}'; {nearest(config, CONFIGS)}")
            if metric not in PAIRED:
                raise ValueError(f"cannot gate on '{metric}'; {nearest(metric, PAIRED)}")
        return names

    @property
    def names_metrics(self) -> bool:
        return self.metrics != GateSettings().metrics

    def requires(self, metric: str) -> bool:
        """Whether it may not be null. Of the defaults, the others are gated where they exist."""
        return metric == "useful_rate" or self.names_metrics

    def gated(self, configs: Sequence[Config]) -> list[tuple[Config, str]]:
        """What to test, given the configurations that were run. Some of it may not have been."""

        def named(config: Config, metric: str) -> bool:
            by_default = config == "c0" if METRICS[metric].gated == "c0" else config in configs
            return f"{config}:{metric}" in self.metrics or (by_default and metric in self.metrics)

        return [(c, metric) for c in CONFIGS for metric in PAIRED if named(c, metric)]
