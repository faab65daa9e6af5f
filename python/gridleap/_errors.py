"""The ways to end without an answer."""

from collections.abc import Iterable


class _Explained(Exception):
    """An error with a sentence, a kind and perhaps some cells. It survives pickling."""

    def __init__(self, reason: str, kind: str = "", cells: Iterable[tuple[int, int]] = ()) -> None:
        self.reason = reason
        self.kind = kind
        self.cells = tuple(cells)
        super().__init__(reason, kind, self.cells)

    def __str__(self) -> str:
        return self.reason


class NoTour(_Explained):
    """A proved no. `reason` is the proof, `kind` its sort (such as "colour"), and `cells` those that it is about."""

    __module__ = "gridleap"


class InvalidTour(_Explained):
    """The first fault in a checked tour, with `reason`, `kind` (such as "bad-leap") and `cells`."""

    __module__ = "gridleap"


class Undecided(_Explained):
    """A limit ran out, or a greedy method got stuck; `kind` says which. It is never a no."""

    __module__ = "gridleap"


class OutOfRange(IndexError, ValueError):
    """A cell, step or number that is not there: a bad index in a look-up, and a bad value in a request."""
