"""What shows why: hints, longest paths, proofs and traces."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy

from . import _convert as convert
from . import _native
from ._asked import Symmetry, cell_array, request, tour_file
from ._board import BoardLike, Labels, Wrap
from ._convert import Cell, CellLike, PieceLike
from ._errors import NoTour
from ._picture import Finished, Picture
from ._tour import Tour


@dataclass(frozen=True)
class Hint:
    """The state of a game.

    A winnable one has a verdict on each of its next `moves`. A lost one has the last step after which it could be
    won, the moves that would have kept it `instead` of the next, and the `reason` why that step lost. If a limit ran
    out before every other move was judged, `instead_is_partial` says so.
    """

    __module__ = "gridleap"

    status: Literal["winnable", "complete", "lost"]
    moves: dict[Cell, Literal["wins", "loses", "undecided"]]
    last_winnable: int | None = None
    instead: tuple[Cell, ...] = ()
    reason: NoTour | None = None
    instead_is_partial: bool = False


@dataclass(frozen=True)
class Longest:
    """A path or loop, with the cells that it leaves out as holes. It is proved that none is longer than `bound`."""

    __module__ = "gridleap"

    tour: Tour
    bound: int

    @property
    def length(self) -> int:
        """Its cells; fewer than `bound` only if a limit ran out first."""
        return self.tour.steps

    def _repr_svg_(self) -> str:
        return self.tour._repr_svg_()


@dataclass(frozen=True)
class Proof:
    """Constraints that every tour keeps, and the proof that they cannot all be kept."""

    __module__ = "gridleap"

    model: str = field(repr=False)
    proof: str = field(repr=False)

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Writes the two files that `veripb model.opb proof.pbp` verifies."""
        os.makedirs(folder, exist_ok=True)
        _native.write_file(Path(folder, "model.opb"), self.model.encode())
        _native.write_file(Path(folder, "proof.pbp"), self.proof.encode())


def hint(
    game: Iterable[CellLike] | str | bytes | os.PathLike[str],
    *,
    board: BoardLike | None = None,
    piece: PieceLike | None = None,
    closed: bool = False,
    start: CellLike | None = None,
    end: CellLike | None = None,
    via: Iterable[CellLike] = (),
    wrap: Wrap | None = None,
    symmetry: Symmetry | None = None,
    hole: str = "",
    free: str | None = None,
    form: Literal["grid", "list"] | None = None,
    labels: Labels | None = None,
    time_limit: float | None = 60,
    memory_limit: int | None = None,
) -> Hint:
    """Says which moves of a game so far still win, or which step lost it.

    `game` is a list of (row, col), which needs a `board`; or text in any form that `check` reads; or with
    `form="grid"`, an array of steps. Raises InvalidTour for a game that breaks the rules.

    >>> hint([(0, 0)], board=(3, 4)).moves
    {(1, 2): 'wins', (2, 1): 'loses'}
    """
    if board is None and form == "grid" and not isinstance(game, str | bytes | os.PathLike):
        # Its zeros are cells that are not yet visited, where in a whole tour they would be holes.
        board = numpy.asarray(game).shape
    asked = request(board, piece, closed, start, end, via, wrap, symmetry, is_game=True)
    limits = convert.limits(time_limit, memory_limit)
    if isinstance(game, str | bytes | os.PathLike) or form == "grid":
        status, moves, loss = asked.hint_file(tour_file(game, board is not None, hole, free, labels, form), limits)
    elif board is None:
        raise TypeError('a list of cells needs a board; for an array of steps, give form="grid"')
    else:
        status, moves, loss = asked.hint_cells(cell_array(game).reshape(-1), limits)
    if loss is None:
        return Hint(status, dict(moves))
    last_winnable, instead, reason, is_partial = loss
    return Hint(status, {}, last_winnable, tuple(instead), reason, is_partial)


def longest(
    board: BoardLike,
    *,
    piece: PieceLike | None = None,
    closed: bool = False,
    start: CellLike | None = None,
    end: CellLike | None = None,
    via: Iterable[CellLike] = (),
    wrap: Wrap | None = None,
    symmetry: Symmetry | None = None,
    time_limit: float | None = 60,
    memory_limit: int | None = None,
) -> Longest:
    """The longest path or loop that keeps the ends and the board's game so far; at a limit, the best that was found.

    >>> longest(4).length
    15
    """
    asked = request(board, piece, closed, start, end, via, wrap, symmetry)
    path, bound = _native.longest(asked, convert.limits(time_limit, memory_limit))
    return Longest(Tour._of(path), bound)


def proof(
    board: BoardLike,
    *,
    piece: PieceLike | None = None,
    closed: bool = False,
    start: CellLike | None = None,
    end: CellLike | None = None,
    wrap: Wrap | None = None,
    time_limit: float | None = 60,
    memory_limit: int | None = None,
) -> Proof | None:
    """A proof for VeriPB that there is no tour, or None if there is one. For up to 10,000 cells with no given steps."""
    files = _native.prove(request(board, piece, closed, start, end, (), wrap), convert.limits(time_limit, memory_limit))
    return None if files is None else Proof(*files)


def trace(
    board: BoardLike,
    *,
    method: Literal["warnsdorff", "backtrack", "tiles"],
    piece: PieceLike | None = None,
    closed: bool = False,
    start: CellLike | None = None,
    end: CellLike | None = None,
    via: Iterable[CellLike] = (),
    wrap: Wrap | None = None,
    symmetry: Symmetry | None = None,
    seed: int = 0,
) -> Picture:
    """A method at work, as a GIF of at most 600 frames."""
    asked = request(board, piece, closed, start, end, via, wrap, symmetry)
    return Finished(_native.trace(asked, method, convert.seed(seed), (None, None)), "gif")
