"""Hints in a game, and longest paths."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, cast

import numpy

from . import _convert as convert
from . import _native
from ._asked import Symmetry, cell_array, request, zip_piece
from ._board import BoardLike, Wrap
from ._errors import NoTour
from ._reading import Form, Labels, is_file, reading, tour_bytes
from ._tour import Tour
from ._types import Cell, CellLike, PieceLike, SizeLike


@dataclass(frozen=True, kw_only=True)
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


@dataclass(frozen=True, kw_only=True)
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
    form: Form | None = None,
    labels: Labels | None = None,
    size: SizeLike | None = None,
    walls: bool | None = None,
    zip: bool = False,
    from_: int | None = None,
    time_limit: float | None = 60,
    memory_limit: int | None = None,
) -> Hint:
    """Says which moves of a game so far still win, or which step lost it.

    `game` is a list of (row, col), or text in any form that `check` reads, with the same options; or with
    `form="grid"`, an array of steps. A list of moves needs a `board` or a `size`.

    Raises InvalidTour for a game that breaks the rules.

    >>> hint([(0, 0)], board=(3, 4)).moves
    {(1, 2): 'wins', (2, 1): 'loses'}
    """
    is_cells = not is_file(game) and form != "grid"
    if is_cells and board is None and size is None:
        raise TypeError('a list of cells needs a board; for an array of steps, give form="grid"')
    if is_cells and board is None:
        board = size
    elif not is_file(game) and board is None and size is None:
        # With a size, the zeros of any array are cells that are not yet visited.
        size = numpy.asarray(game).shape
    asked = request(board, zip_piece(piece, zip), closed, start, end, via, wrap, symmetry, is_game=True)
    limits = convert.limits(time_limit, memory_limit)
    if is_cells:
        cells = cell_array(cast("Iterable[CellLike]", game))
        status, moves, loss = asked.hint_cells(cells.reshape(-1), limits)
    else:
        options = reading(hole, free, labels, form, size, True if zip and walls is None else walls, from_)
        status, moves, loss = asked.hint_file((tour_bytes(game), board is not None, options), limits)
    if loss is None:
        return Hint(status=status, moves=dict(moves))
    last_winnable, instead, reason, is_partial = loss
    return Hint(
        status=status,
        moves={},
        last_winnable=last_winnable,
        instead=tuple(instead),
        reason=reason,
        instead_is_partial=is_partial,
    )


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
    return Longest(tour=Tour._of(path), bound=bound)
