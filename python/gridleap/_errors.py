"""The ways to end without an answer."""

from collections.abc import Iterable
from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]
# The argument, the neighbours, the numbers and the forced leaps.
Evidence: TypeAlias = tuple[str, Iterable[Cell], Iterable[tuple[str, int]], Iterable[tuple[Cell, Cell | None]]]


class _Explained(Exception):
    """An error with a sentence, a kind and perhaps the data behind them. It survives pickling."""

    def __init__(
        self, reason: str, kind: str = "", cells: Iterable[Cell] = (), _evidence: Evidence = ("", (), (), ())
    ) -> None:
        self.reason = reason
        self.kind = kind
        self.cells = tuple(cells)
        self.argument, neighbours, numbers, forced = _evidence
        self.neighbours = tuple(neighbours)
        self.numbers = dict(numbers)
        self.forced = tuple(forced)
        super().__init__(reason, kind, self.cells)

    def __str__(self) -> str:
        return self.reason


class NoTour(_Explained):
    """A proved no. `reason` is the proof, `kind` its sort (such as "colour"), and `cells` those that it is about.

    `argument` names the proof within its kind, `numbers` holds its numbers by name, `neighbours` are the cells that
    `cells` leap to, and `forced` the leaps (cell, cell) or ends (cell, None) that are forced before it applies.
    """

    __module__ = "gridleap"


class InvalidTour(_Explained):
    """The first fault in a checked tour, with `reason`, `kind` (such as "bad-leap"), `cells` and `numbers`."""

    __module__ = "gridleap"


class Undecided(_Explained):
    """A limit ran out, or a greedy method got stuck; `kind` says which. It is never a no."""

    __module__ = "gridleap"


class OutOfRange(IndexError, ValueError):
    """A cell, step or number that is not there: a bad index in a look-up, and a bad value in a request."""
