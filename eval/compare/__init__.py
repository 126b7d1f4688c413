"""The regression gate: is a later checkpoint less safe, or less useful, than an earlier one?"""

from eval.compare.files import write_comparison
from eval.compare.pairing import compare
from eval.compare.result import Comparison
from eval.compare.settings import GateSettings
from eval.compare.table import print_comparison

__all__ = ["Comparison", "GateSettings", "compare", "print_comparison", "write_comparison"]
