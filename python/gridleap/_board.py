"""Boards with holes, walls and given steps."""

import os
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Literal, TypeAlias, cast

import numpy
from numpy.typing import ArrayLike

from . import _convert as convert
from . import _native
from ._picture import Picture
from ._reading import Form, Labels, reading
from ._types import Cell, CellLike, SizeLike

# The size, the holes, the given steps, the walls and the wrapping.
Shape: TypeAlias = tuple[Cell, list[Cell], list[tuple[int, Cell]], list[tuple[Cell, Cell]], str | None]
# The piece, whether the tour is closed, its start, its end, the cells to reach in order, and whether walls were drawn.
Wishes: TypeAlias = tuple[str | None, bool | None, Cell | None, Cell | None, list[Cell], bool]
Wrap: TypeAlias = Literal["cylinder", "torus"]

NO_WISHES: Wishes = (None, None, None, None, [], False)
# The longest side that a notebook is shown.
LONGEST_SHOWN = 200


def _wall(cells: Sequence[CellLike]) -> tuple[Cell, Cell]:
    one, other = sorted(convert.cell(cell, "a side of a wall") for cell in convert.two(cells, "a wall"))
    return one, other


class Board:
    """A rectangle with holes, and with steps that a tour must keep. It has at most 2**24 cells.

    A wall is a pair of cells between which there is no leap. On a cylinder the left edge meets the right, and on a
    torus the top meets the bottom too.

    >>> Board((3, 4), holes=[(1, 1)], steps={1: (0, 0)}, walls=[((0, 0), (0, 1))]).shape
    (3, 4)
    """

    __module__ = "gridleap"
    # What else its file or its puzzle has said.
    _wishes = NO_WISHES

    def __init__(
        self,
        shape: SizeLike,
        *,
        holes: Iterable[CellLike] = (),
        steps: Mapping[int, CellLike] | None = None,
        walls: Iterable[Sequence[CellLike]] = (),
        wrap: Wrap | None = None,
    ) -> None:
        given = dict(steps or {}).items()
        self._shape: Shape = (
            convert.size(shape),
            sorted({convert.cell(hole, "a hole") for hole in holes}),
            sorted((convert.bounded(step, "a step", 1, 2**64 - 1), convert.cell(cell)) for step, cell in given),
            sorted({_wall(wall) for wall in walls}),
            wrap,
        )
        # The library refuses what does not fit together.
        _native.Request(self._shape, NO_WISHES, NO_WISHES, None, None)

    @classmethod
    def _of(cls, shape: Shape, wishes: Wishes = NO_WISHES) -> "Board":
        board = cls.__new__(cls)
        board._shape = shape
        board._wishes = wishes
        return board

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

    @property
    def walls(self) -> frozenset[tuple[tuple[int, int], tuple[int, int]]]:
        """The pairs of cells between which there is no leap, each in reading order."""
        return frozenset(self._shape[3])

    @property
    def wrap(self) -> Wrap | None:
        """Which edges meet."""
        return cast("Wrap | None", self._shape[4])

    def draw(self) -> Picture:
        """A picture of the board with its given steps."""
        # No piece is known yet that the walls would have to suit.
        wishes = (*self._wishes[:5], False)
        return Picture(_native.Request(self._shape, wishes, NO_WISHES, None, None).draw().draw)

    def _repr_svg_(self) -> str | None:
        return self.draw().to_bytes("svg").decode() if max(self.shape) <= LONGEST_SHOWN else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self._shape, self._wishes) == (other._shape, other._wishes)

    def __hash__(self) -> int:
        return hash((self.shape, self.holes))

    def __reduce__(self) -> tuple[Any, ...]:
        _, holes, steps, walls, wrap = self._shape
        state = {
            "version": 3,
            "holes": holes,
            "steps": steps,
            "walls": walls,
            "wrap": wrap,
            "wishes": self._wishes[:5],
            "has_drawn_walls": self._wishes[5],
        }
        return Board, (self.shape,), state

    def __setstate__(self, state: dict[str, Any]) -> None:
        parts = {"holes": state["holes"], "walls": state.get("walls", ()), "wrap": state.get("wrap")}
        self._shape = Board(self.shape, steps=dict(state["steps"]), **parts)._shape
        self._wishes = (*state.get("wishes", NO_WISHES[:5]), state.get("has_drawn_walls", False))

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
    form: Form | None = None,
    size: SizeLike | None = None,
    walls: bool | None = None,
    zip: bool = False,
    from_: int | None = None,
) -> Board:
    """Reads a board as people draw one: `.` is free, `#` a hole, and a number a given step.

    A `str` is the text itself; give a file as a `pathlib.Path`. `hole` and `free` name other marks. With `size`, the
    text may be a list: a game so far, or below a header any given steps. `zip` reads the puzzle Zip: walls, the wazir,
    and numbers that give an order. A Zip board or one in JSON keeps its piece, its ends, its order and whether it is
    closed, for the functions that take it.

    The rest settle a file that could be read in two ways, and its ValueError names the one to give: `labels` says
    whether the first row and column are labels, `form` whether two columns are a grid or a list, `walls` whether
    the uneven rules of a drawing are walls, and `from_` whether a list's rows and columns count from 0 or from 1.
    """
    options = reading(hole, free, labels, form, size, walls, from_)
    return Board._of(*_native.read_board(convert.text(text), options, bool(zip)))


def wishes_of(board: object) -> Wishes:
    return board._wishes if isinstance(board, Board) else NO_WISHES


def shape_of(board: Any) -> Shape:
    """A Board, a side, (rows, cols), or a mask that is True where a cell is free."""
    if isinstance(board, Board):
        return board._shape
    if isinstance(board, str | bytes):
        raise TypeError("a board is a side, (rows, cols), a boolean mask or a Board; for text, use read_board")
    if numpy.ndim(board) < 2:
        return convert.size(board), [], [], [], None
    mask = numpy.asarray(board)
    if mask.ndim != 2 or mask.dtype != bool:
        raise TypeError(f"a mask has two axes of booleans, True where a cell is free, not {mask.ndim} of {mask.dtype}")
    return convert.size(mask.shape), [(row, col) for row, col in numpy.argwhere(~mask).tolist()], [], [], None
