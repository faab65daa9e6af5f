"""Someone's own steps: checks, hints and longest paths."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, cast

import numpy
from numpy.typing import ArrayLike

from . import _arrays as arrays
from . import _convert as convert
from . import _native
from ._board import BoardLike, native_board, native_rules, request
from ._errors import NoTour
from ._keywords import Reading, Rules, RulesAndReading, Unpack, checked, spelled_out
from ._tour import Tour
from ._types import Cell, CellLike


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


def _as_file(steps: object) -> bytes:
    """An array keeps its type, since that says what its zeros are."""
    if arrays.is_file(steps):
        return convert.text(steps)
    return arrays.list_file(steps) if arrays.is_list(steps) else arrays.grid_file(steps)[0]


def _read(steps: object, board: BoardLike | None, keywords: Mapping[str, Any], *, is_whole: bool) -> _native.Game:
    stated = None if board is None else native_board(board)
    return _native.Game.read(
        _as_file(steps), checked(Reading, keywords), stated, native_rules(keywords, stated), is_whole
    )


def _listed(cells: Iterable[CellLike], board: BoardLike | None, keywords: Mapping[str, Any]) -> _native.Game:
    """With no board, the cells are on the smallest that holds them."""
    listed = cells if isinstance(cells, numpy.ndarray) else list(cells)
    path = convert.pairs(listed, "cells", numpy.uint32).reshape(-1, 2)
    if checked(Reading, keywords)["from_"] == 1:
        if not path.all():
            raise ValueError("a cell has a 0, but `from_` is 1")
        path = path - 1
    smallest = [int(lines.max(initial=0)) + 1 for lines in path.T]
    return _native.Game(request(smallest if board is None else board, keywords, is_game=True), path.reshape(-1))


@spelled_out()
def hint(
    game: Iterable[CellLike] | str | bytes | os.PathLike[str],
    *,
    board: BoardLike | None = None,
    time_limit: float | None = 60,
    memory_limit: int | None = None,
    **keywords: Unpack[RulesAndReading],
) -> Hint:
    """Says which moves of a game so far still win, or which step lost it.

    `game` is a list of (row, col), or text in any form that `check` reads, with the same options; or with
    `form="grid"`, an array of steps. A list of moves needs a `board` or a `size`.

    Raises InvalidTour for a game that breaks the rules.

    >>> hint([(0, 0)], board=(3, 4)).moves
    {(1, 2): 'wins', (2, 1): 'loses'}
    """
    size = keywords["size"]
    if arrays.is_file(game) or keywords["form"] == "grid":
        if not arrays.is_file(game) and board is None and size is None:
            # With a size, the zeros of any array are cells that are not yet visited.
            keywords["size"] = numpy.asarray(game).shape
        played = _read(game, board, keywords, is_whole=False)
    elif board is None and size is None:
        raise TypeError('a list of cells needs a board; for an array of steps, give form="grid"')
    else:
        if board is not None and size is not None and native_board(board).size() != convert.size(size):
            raise ValueError("`board` and `size` differ; give one of them")
        played = _listed(cast("Iterable[CellLike]", game), size if board is None else board, keywords)
    status, moves, loss = played.hint(convert.limits(time_limit, memory_limit))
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


@spelled_out()
def longest(
    board: BoardLike, *, time_limit: float | None = 60, memory_limit: int | None = None, **rules: Unpack[Rules]
) -> Longest:
    """The longest path or loop that keeps the ends and the board's game so far; at a limit, the best that was found.

    >>> longest(4).length
    15
    """
    asked = request(board, rules)
    path, bound = _native.longest(asked, convert.limits(time_limit, memory_limit))
    return Longest(tour=Tour._of(path), bound=bound)


@spelled_out()
def check(
    tour: Tour | ArrayLike | str | bytes | os.PathLike[str],
    *,
    board: BoardLike | None = None,
    **keywords: Unpack[RulesAndReading],
) -> Literal["open", "closed"]:
    """Checks a grid of steps, or text in any form that the command line reads.

    An array is a grid unless `form` is "list". A single 0 in it is the first step, and several are cells not yet
    visited; they are holes with `hole="0"`, where `board` has holes, or in an array of uint32 with no `size`, as a
    Tour gives it. `size` states the board, with the holes that the file shows; the other options are those of
    `read_board`. The piece is the Tour's or the file's own, or else the knight.

    Raises InvalidTour with the first fault, and ValueError where the verdict depends on how the file is read.
    """
    if isinstance(tour, Tour):
        if keywords.get("piece") is None and not keywords.get("zip"):
            keywords["piece"] = tour.piece
        if board is None and keywords.get("size") is None:
            board = tour.board
    if not arrays.is_file(tour) and not arrays.is_list(tour):
        keywords["form"] = keywords.get("form") or "grid"
    return "closed" if _read(tour, board, keywords, is_whole=True).is_closed() else "open"


@spelled_out()
def check_cells(
    cells: Iterable[CellLike], *, board: BoardLike | None = None, **rules: Unpack[Rules]
) -> Literal["open", "closed"]:
    """Checks a list of (row, col) against `board`, or the smallest that holds it. Raises InvalidTour."""
    return "closed" if _listed(cells, board, rules).is_closed() else "open"
