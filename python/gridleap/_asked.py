"""Users' arguments as a request."""

from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

import numpy
from numpy.typing import NDArray

from . import _convert as convert
from . import _native
from ._board import BoardLike, Wrap, shape_of, wishes_of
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
        False,
    )
    shape = None if board is None and is_game else shape_of(board)
    return _native.Request(shape, wishes_of(board), wishes, wrap, symmetry, is_game)


def cell_array(cells: Iterable[CellLike]) -> NDArray[Any]:
    listed = cells if isinstance(cells, numpy.ndarray) else list(cells)
    return convert.pairs(listed, "cells", numpy.uint32).reshape(-1, 2)


def zip_piece(piece: PieceLike | None, zip: bool) -> PieceLike | None:
    if zip and piece is not None:
        raise ValueError("Zip is played by the wazir; give zip or piece, not both")
    return "wazir" if zip else piece
