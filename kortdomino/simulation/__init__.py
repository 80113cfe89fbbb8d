"""Playing many games, to score bots and to see what a variant does to the game."""

from kortdomino.simulation._comparison import Comparison, Difference, DifferenceRow, compare
from kortdomino.simulation._estimates import Estimate
from kortdomino.simulation._report import Report, ReportRow
from kortdomino.simulation._running import simulate
from kortdomino.simulation._workers import WorkerError

__all__ = [
    "Comparison",
    "Difference",
    "DifferenceRow",
    "Estimate",
    "Report",
    "ReportRow",
    "WorkerError",
    "compare",
    "simulate",
]
