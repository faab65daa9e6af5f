"""Boards with holes and given steps."""

import os
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, Literal, TypeAlias

import numpy
from numpy.typing import ArrayLike

from . import _convert as convert
from . import _native
from ._convert import Cell, CellLike, SizeLike

Shape: TypeAlias = tuple[Cell, list[Cell], list[tuple[int, Cell]]]
# The piece, whether the tour is closed, its start and its end.
Wishes: TypeAlias = tuple[str | None, bool | None, Cell | None, Cell | None]
Labels: TypeAlias = Literal["none", "top", "left", "both"]

NO_WISHES: Wishes = (None, None, None, None)


class Board:
    """A rectangle with holes, and with steps that a tour must keep. It has at most 2**24 cells.

    >>> Board((3, 4), holes=[(1, 1)], steps={1: (0, 0)}).shape
    (3, 4)
    """

    __module__ = "gridleap"
    # What else its file has said, which only JSON can.
    _wishes = NO_WISHES

    def __init__(
        self, shape: SizeLike, *, holes: Iterable[CellLike] = (), steps: Mapping[int, CellLike] | None = None
    ) -> None:
        given = dict(steps or {}).items()
        self._shape: Shape = (
            convert.size(shape),
            sorted({convert.cell(hole, "a hole") for hole in holes}),
            sorted((convert.bounded(step, "a step", 1, 2**64 - 1), convert.cell(cell)) for step, cell in given),
        )
        # The library refuses what does not fit together.
        _native.Request(self._shape, NO_WISHES, NO_WISHES)

    @property
    def shape(self) -> tuple[int, int]:
        """Rows and columns."""
        return self._shape[0]

    @property
    def holes(self) -> frozenset[tuple[int, int]]:
        """The cells that a tour leaps over."""
        return frozenset(self._shape[1])

    @property
    def steps(self) -> Mapping[int, tuple[int, int]]:
        """The cell of each given step."""
        return MappingProxyType(dict(self._shape[2]))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self._shape, self._wishes) == (other._shape, other._wishes)

    def __hash__(self) -> int:
        return hash((self.shape, self.holes))

    def __reduce__(self) -> tuple[Any, ...]:
        state: dict[str, Any] = {"version": 1, "holes": self._shape[1], "steps": self._shape[2]}
        if self._wishes != NO_WISHES:
            state |= {"version": 2, "wishes": self._wishes}
        return Board, (self.shape,), state

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._shape = Board(self.shape, holes=state["holes"], steps=dict(state["steps"]))._shape
        self._wishes = state.get("wishes", NO_WISHES)

    def __repr__(self) -> str:
        return (
            f"<Board {self.shape[0]}x{self.shape[1]}, holes: {len(self._shape[1])}, given steps: {len(self._shape[2])}>"
        )


BoardLike: TypeAlias = Board | SizeLike | ArrayLike


def read_board(
    text: str | bytes | os.PathLike[str],
    *,
    hole: str = "",
    free: str | None = None,
    labels: Labels | None = None,
    size: SizeLike | None = None,
) -> Board:
    """Reads a board as people draw one: `.` is free, `#` a hole, and a number a given step.

    A `str` is the text itself; give a file as a `pathlib.Path`. `hole` and `free` name other marks, and `labels`
    settles whether the first row and column are labels. With `size`, the text may be a game so far as a list of
    moves. A board in JSON keeps its piece, its ends and whether it is closed, for the functions that take it.
    """
    stated = None if size is None else convert.size(size)
    (shape, holes, steps), wishes = _native.read_board(convert.text(text), (hole, free, labels), stated)
    board = Board(shape, holes=holes, steps=dict(steps))
    board._wishes = wishes
    return board


def wishes_of(board: object) -> Wishes:
    return board._wishes if isinstance(board, Board) else NO_WISHES


def shape_of(board: Any) -> Shape:
    """A Board, a side, (rows, cols), or a mask that is True where a cell is free."""
    if isinstance(board, Board):
        return board._shape
    if isinstance(board, str | bytes):
        raise TypeError("a board is a side, (rows, cols), a boolean mask or a Board; for text, use read_board")
    if numpy.ndim(board) < 2:
        return convert.size(board), [], []
    mask = numpy.asarray(board)
    if mask.ndim != 2 or mask.dtype != bool:
        raise TypeError(f"a mask has two axes of booleans, True where a cell is free, not {mask.ndim} of {mask.dtype}")
    return convert.size(mask.shape), [(row, col) for row, col in numpy.argwhere(~mask).tolist()], []
