"""Users' arguments as a request, and their tours as a file or a list."""

import io
import os
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

import numpy
from numpy.typing import NDArray

from . import _convert as convert
from . import _native
from ._board import BoardLike, Labels, Wrap, shape_of, wishes_of
from ._types import CellLike, PieceLike

Method: TypeAlias = Literal["auto", "blocks", "tiles", "warnsdorff", "backtrack", "random"]
Symmetry: TypeAlias = Literal["half", "quarter"]


def request(
    board: BoardLike | None,
    piece: PieceLike | None = None,
    closed: bool = False,
    start: CellLike | None = None,
    end: CellLike | None = None,
    via: Iterable[CellLike] = (),
    wrap: Wrap | None = None,
    symmetry: Symmetry | None = None,
    is_game: bool = False,
) -> _native.Request:
    """A game is someone's own steps. It needs no chosen start, and no board if its file shows one."""
    wishes = (
        None if piece is None else convert.piece(piece),
        True if closed else None,
        None if start is None else convert.cell(start, "the start"),
        None if end is None else convert.cell(end, "the end"),
        [convert.cell(cell, "a cell of via") for cell in via],
    )
    shape = None if board is None and is_game else shape_of(board)
    return _native.Request(shape, wishes_of(board), wishes, wrap, symmetry, is_game)


def cell_array(cells: Iterable[CellLike]) -> NDArray[Any]:
    listed = cells if isinstance(cells, numpy.ndarray) else list(cells)
    return convert.pairs(listed, "cells", numpy.uint32).reshape(-1, 2)


def tour_file(
    tour: object,
    has_board: bool,
    hole: str = "",
    free: str | None = None,
    labels: Labels | None = None,
    form: str | None = None,
) -> tuple[bytes, bool, tuple[str, str | None, str | None, bool], str | None]:
    """Text as it is, and an array as a NumPy file, with how to read it."""
    reading = (hole, free, labels, False)
    if isinstance(tour, str | bytes | os.PathLike):
        return convert.text(tour), has_board, reading, form
    array = numpy.asarray(tour)
    if array.dtype.kind not in "iuf":
        array = convert.integers(tour, "steps", numpy.int64)
    if array.ndim != 2:
        raise ValueError(f"a grid of steps has 2 axes, not {array.ndim}")
    if array.dtype.kind in "iu" and array.size and 0 <= array.min() and array.max() < 2**32:
        # In this type, which is the one that gridleap writes, even a single 0 is a hole.
        array = array.astype(numpy.uint32, copy=False)
    file = io.BytesIO()
    numpy.save(file, array)
    return file.getvalue(), has_board, reading, form or "grid"
