"""Finding, listing, counting and checking tours."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal

from numpy.typing import ArrayLike

from . import _convert as convert
from ._asked import Method, Symmetry, cell_array, request, zip_piece
from ._board import BoardLike, Wrap
from ._reading import Form, Labels, is_file, reading, tour_bytes
from ._tour import Tour
from ._types import CellLike, PieceLike, SizeLike


def _up_to(limit: int | None) -> bytes | None:
    if limit is not None and convert.whole(limit, "up_to") < 0:
        raise ValueError("up_to must be 0 or more")
    return None if limit is None else convert.to_bytes(limit, "up_to")


def tour(
    board: BoardLike,
    *,
    piece: PieceLike | None = None,
    closed: bool = False,
    start: CellLike | None = None,
    end: CellLike | None = None,
    via: Iterable[CellLike] = (),
    wrap: Wrap | None = None,
    symmetry: Symmetry | None = None,
    method: Method = "auto",
    seed: int = 0,
    time_limit: float | None = 60,
    memory_limit: int | None = None,
) -> Tour:
    """Numbers every free cell by the leaps of a piece.

    `board` is a side, (rows, cols), a boolean mask that is True where a cell is free, or a Board. `piece` is a
    name, a leap such as (2, 3), or a list of leaps; by default the board's own, or else the knight. `via`
    lists cells to reach in order, `wrap` joins the board's edges, and `symmetry` asks for a loop that a turn leaves
    unchanged. Another `seed` gives another tour. The limits are in seconds and bytes; the memory limit is half of
    what is available unless given.

    Raises NoTour with the proof if there is none, and Undecided if a limit runs out first.
    """
    asked = request(board, piece, closed, start, end, via, wrap, symmetry)
    return Tour._of(asked.solve(method, convert.seed(seed), convert.limits(time_limit, memory_limit)))


def tours(
    board: BoardLike,
    *,
    piece: PieceLike | None = None,
    closed: bool = False,
    start: CellLike | None = None,
    end: CellLike | None = None,
    via: Iterable[CellLike] = (),
    wrap: Wrap | None = None,
    symmetry: Symmetry | None = None,
    seed: int = 0,
    time_limit: float | None = None,
    memory_limit: int | None = None,
) -> Iterator[Tour]:
    """Every tour, one at a time: exactly as many as `count` says. Raises NoTour at once if there is none."""
    asked = request(board, piece, closed, start, end, via, wrap, symmetry)
    listing = asked.all(convert.seed(seed), convert.limits(time_limit, memory_limit))
    return map(Tour._of, listing)


def count(
    board: BoardLike,
    *,
    piece: PieceLike | None = None,
    closed: bool = False,
    start: CellLike | None = None,
    end: CellLike | None = None,
    via: Iterable[CellLike] = (),
    wrap: Wrap | None = None,
    symmetry: Symmetry | None = None,
    distinct: bool = False,
    up_to: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
) -> int:
    """The number of ways to number the board, so a tour and its reverse are two.

    With `closed` and no step fixed, each loop counts once. `distinct` takes turns, mirror images and reversals
    as one. `up_to=2` tells quickly whether a puzzle is unique. Raises Undecided if a limit runs out.
    """
    asked = request(board, piece, closed, start, end, via, wrap, symmetry)
    return convert.from_bytes(asked.count(bool(distinct), _up_to(up_to), convert.limits(time_limit, memory_limit)))


def count_by_start(
    board: BoardLike,
    *,
    piece: PieceLike | None = None,
    closed: bool = False,
    end: CellLike | None = None,
    via: Iterable[CellLike] = (),
    wrap: Wrap | None = None,
    symmetry: Symmetry | None = None,
    distinct: bool = False,
    up_to: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
) -> dict[tuple[int, int], int]:
    """For each free cell, what `count` gives with that cell as the start."""
    asked = request(board, piece, closed, None, end, via, wrap, symmetry)
    counts = asked.count_by_start(bool(distinct), _up_to(up_to), convert.limits(time_limit, memory_limit))
    return {cell: convert.from_bytes(value) for cell, value in counts}


def check(
    tour: Tour | ArrayLike | str | bytes | os.PathLike[str],
    *,
    piece: PieceLike | None = None,
    closed: bool = False,
    board: BoardLike | None = None,
    hole: str = "",
    free: str | None = None,
    form: Form | None = None,
    labels: Labels | None = None,
    size: SizeLike | None = None,
    walls: bool | None = None,
    zip: bool = False,
    from_: int | None = None,
    start: CellLike | None = None,
    end: CellLike | None = None,
    via: Iterable[CellLike] = (),
    wrap: Wrap | None = None,
    symmetry: Symmetry | None = None,
) -> Literal["open", "closed"]:
    """Checks a grid of steps, or text in any form that the command line reads.

    An array is a grid unless `form` is "list". A single 0 in it is the first step, and several are cells not yet
    visited; they are holes with `hole="0"`, where `board` has holes, or in an array of uint32 with no `size`, as a
    Tour gives it. `size` states the board, with the holes that the file shows; the other options are those of
    `read_board`. The piece is the Tour's or the file's own, or else the knight.

    Raises InvalidTour with the first fault, and ValueError where the verdict depends on how the file is read.
    """
    piece = zip_piece(piece, zip)
    if isinstance(tour, Tour):
        piece = tour.piece if piece is None else piece
        board = tour.board if board is None and size is None else board
    form = form if is_file(tour) else form or "grid"
    options = reading(hole, free, labels, form, size, True if zip and walls is None else walls, from_)
    file = (tour_bytes(tour), board is not None, options)
    asked = request(board, piece, closed, start, end, via, wrap, symmetry, is_game=True)
    return "closed" if asked.check_file(file) else "open"


def check_cells(
    cells: Iterable[CellLike],
    *,
    piece: PieceLike | None = None,
    closed: bool = False,
    board: BoardLike | None = None,
    start: CellLike | None = None,
    end: CellLike | None = None,
    via: Iterable[CellLike] = (),
    wrap: Wrap | None = None,
    symmetry: Symmetry | None = None,
) -> Literal["open", "closed"]:
    """Checks a list of (row, col) against `board`, or the smallest that holds it. Raises InvalidTour."""
    path = cell_array(cells)
    smallest = [int(lines.max(initial=0)) + 1 for lines in path.T]
    asked = request(smallest if board is None else board, piece, closed, start, end, via, wrap, symmetry, is_game=True)
    return "closed" if asked.check_cells(path.reshape(-1)) else "open"
