"""Spirals: number to cell and back, in closed form.

The first number is at (0, 0); x grows to the right and y upward. These keywords choose the spiral:

- `shape`: "square", "diamond", "hex" or "corner"
- `first`: the first move, "right", "up", "left" or "down"; for hexagons "right", "up-right", "up-left", and so on
- `turn`: "left" or "right"
- `start`: the first number, which the command line calls --from

>>> cell(10**30)
(-499999999999999, 500000000000000)
"""

import os
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypedDict, overload

import numpy
from numpy.typing import NDArray

from . import _convert, _native
from ._board import BoardLike, native_board
from ._errors import Undecided
from ._keywords import Unpack, spelled_out
from ._picture import Picture
from ._types import CellLike, PieceLike

__all__ = ["Order", "cell", "draw_walk", "grid", "number", "order", "rings", "tap", "ulam", "walk"]


class Convention(TypedDict, total=False):
    """The keywords that choose a spiral."""

    shape: str
    first: str
    turn: str | None
    start: int


_USUAL = {"shape": "square", "first": "right", "start": 1}


def _spiral(convention: Convention, usual_turn: str = "left") -> _native.Spiral:
    return _native.Spiral(convention["shape"], convention["first"], convention["turn"] or usual_turn)


def _unsigned(start: int) -> int:
    return _convert.bounded(start, "here, start", 0, 2**64 - 1)


@overload
def cell(number: int | numpy.integer[Any], **convention: Unpack[Convention]) -> tuple[int, int]: ...
@overload
def cell(number: NDArray[Any] | list[int] | range, **convention: Unpack[Convention]) -> NDArray[numpy.int64]: ...
@spelled_out(_USUAL)
def cell(number: Any, **convention: Unpack[Convention]) -> tuple[int, int] | NDArray[numpy.int64]:
    """The (x, y) of a number of any size. An array of 64-bit numbers gives an array with a last axis of length 2."""
    spiral = _spiral(convention)
    if not hasattr(number, "__len__") or _convert.is_scalar(number):
        x, y = spiral.point(_convert.to_bytes(number, "a number"), _convert.to_bytes(convention["start"], "start"))
        return _convert.from_bytes(x), _convert.from_bytes(y)
    numbers = _convert.integers(number, "numbers", numpy.uint64)
    points = numpy.empty((*numbers.shape, 2), numpy.int64)
    spiral.points_at(numbers.reshape(-1), _unsigned(convention["start"]), points.reshape(-1))
    return points


@overload
def number(cell: tuple[int, int], **convention: Unpack[Convention]) -> int: ...
@overload
def number(
    cell: NDArray[Any] | list[Any] | tuple[NDArray[Any], NDArray[Any]], **convention: Unpack[Convention]
) -> NDArray[numpy.uint64]: ...
@spelled_out(_USUAL)
def number(cell: Any, **convention: Unpack[Convention]) -> int | NDArray[numpy.uint64]:
    """The number at (x, y), of any size. Takes an array of pairs too, or a tuple (xs, ys) of arrays."""
    spiral = _spiral(convention)
    if _convert.is_one_pair(cell):
        x, y = (_convert.to_bytes(value, "a coordinate") for value in cell)
        return _convert.from_bytes(spiral.number(x, y, _convert.to_bytes(convention["start"], "start")))
    points = _convert.pairs(cell, "cells", numpy.int64)
    numbers = numpy.empty(points.shape[:-1], numpy.uint64)
    spiral.numbers_at(points.reshape(-1), _unsigned(convention["start"]), numbers.reshape(-1))
    return numbers


@spelled_out(_USUAL, without=["start"])
def rings(
    last: int, *, skip: int = 0, nearest: bool = False, **convention: Unpack[Convention]
) -> Iterator[tuple[int, int]]:
    """The (x, y) of the rings from `skip` to `last`, both included, in order. Ring 0 is (0, 0) alone.

    With `nearest` the rings are true circles, so `last` is a radius, and the points come by their distance.

    >>> list(rings(1, nearest=True))
    [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)]
    """
    begin, end = (_convert.bounded(ring, "a ring", 0, 2**30) for ring in (skip, last))
    return _convert.in_batches(_spiral(convention).rings(begin, end + 1, bool(nearest)).take)


class Order:
    """The (row, col) of a board in spiral order, from `order`: a sequence of any length that comes one at a time.

    With holes or `nearest`, the first look-up makes a table, for up to 2**24 cells.
    """

    def __init__(self, numbered_from: Callable[[int], _native.Order], size: tuple[int, int], start: int) -> None:
        self._numbered_from = numbered_from
        self._native = numbered_from(0)
        self._size = size
        self._start = start

    def __len__(self) -> int:
        return self._native.cell_count()

    def __getitem__(self, index: int) -> tuple[int, int]:
        cells = self._native.cell_count()
        return self._native.cell_at(_convert.bounded(index, "an index", -cells, cells - 1) % cells) or (0, 0)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return _convert.in_batches(self._native.cells().take)

    def cell_at(self, number: int) -> tuple[int, int]:
        """The (row, col) of a number."""
        last = self._start + self._native.cell_count() - 1
        return self[_convert.bounded(number, "a number", self._start, last) - self._start]

    def number_at(self, cell: CellLike) -> int:
        """The number at (row, col). A hole has none, and raises ValueError."""
        place = _convert.cell(cell)
        index = self._native.number_at(place)
        if index is None:
            raise ValueError(f"{place} is a hole, which has no number")
        return self._start + index

    def grid(self) -> NDArray[numpy.int64]:
        """The board, numbered. A hole has one less than the first number, which by default is 0."""
        cells = self._size[0] * self._size[1]
        _convert.require_small(cells, "look single cells up with number_at")
        has_holes = len(self) < cells
        start = _convert.bounded(self._start, "in a grid, start", -(2**63) + has_holes, 2**63 - len(self))
        numbers = numpy.full(self._size, start - 1, numpy.int64) if has_holes else numpy.empty(self._size, numpy.int64)
        self._native.fill(start, numbers.reshape(-1))
        return numbers

    def draw(self) -> Picture:
        """A picture of the numbered board."""
        return Picture(self._numbered_from(_unsigned(self._start)).draw)


@spelled_out(_USUAL)
def order(
    size: BoardLike,
    *,
    centre: CellLike | None = None,
    inward: bool = False,
    nearest: bool = False,
    **convention: Unpack[Convention],
) -> Order:
    """A board's cells outward from `centre` or the middle, or inward from a corner.

    `size` may also be a mask or a Board, whose holes are passed over and do not move the centre. `nearest` takes the
    cells by their true distance from the centre, and those that are as near in the spiral's order.

    The turn is "left" outward and "right" inward unless given, so inward runs clockwise from the top left.

    >>> list(order([[True, True, False, True]], nearest=True))
    [(0, 1), (0, 0), (0, 3)]
    """
    if inward and centre is not None:
        raise ValueError("an inward spiral starts in a corner, so it takes no centre")
    spiral = _spiral(convention, "right" if inward else "left")
    board = native_board(size)
    origin = None if centre is None else _convert.cell(centre, "the centre")
    numbered_from = partial(spiral.order, board, origin, bool(inward), bool(nearest))
    return Order(numbered_from, board.size(), _convert.whole(convention["start"], "start"))


@spelled_out(_USUAL)
def grid(
    size: BoardLike,
    *,
    centre: CellLike | None = None,
    inward: bool = False,
    nearest: bool = False,
    **convention: Unpack[Convention],
) -> NDArray[numpy.int64]:
    """The board as an array, numbered in the given `order`. A hole has one less than the first number."""
    return order(size, centre=centre, inward=inward, nearest=nearest, **convention).grid()


def _most_steps(max_steps: int) -> int:
    return _convert.bounded(max_steps, "max_steps", 1, 10**7)


@spelled_out(_USUAL)
def walk(piece: PieceLike = "knight", *, max_steps: int = 10**6, **convention: Unpack[Convention]) -> list[int]:
    """The numbers that a piece visits if it always leaps to the lowest that is left, until it is trapped.

    Raises Undecided if it is still free after `max_steps`, which is at most 10**7.
    """
    most, offset = _most_steps(max_steps), _convert.whole(convention["start"], "start")
    indices = _spiral(convention).walk(_convert.piece(piece), most + 1)
    if len(indices) > most:
        raise Undecided(f"the piece is not trapped after {most} cells; try a larger max_steps", "steps")
    return [offset + index for index in indices]


@spelled_out(_USUAL)
def draw_walk(piece: PieceLike = "knight", *, max_steps: int = 10**6, **convention: Unpack[Convention]) -> Picture:
    """A picture of the `walk`, or of its first `max_steps` cells."""
    spiral, leaps, most = _spiral(convention), _convert.piece(piece), _most_steps(max_steps)
    return Picture(lambda format: spiral.draw_walk(leaps, most, _unsigned(convention["start"]), format))


@spelled_out(_USUAL)
def ulam(side: int, **convention: Unpack[Convention]) -> Picture:
    """A picture of the primes on the spiral, up to 10,001 on a side."""
    spiral, cells = _spiral(convention), _convert.bounded(side, "side", 1, 10_001)
    return Picture(lambda format: spiral.draw_ulam(cells, _unsigned(convention["start"]), format))


def tap(queries: str | bytes | os.PathLike[str]) -> str:
    """Answers UVa 10920: "SZ P" lines in, "Line = L, column = C." lines out."""
    return _native.tap(_convert.text(queries)).decode()
