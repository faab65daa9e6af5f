"""Boards with holes, walls and given steps."""

import os
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Literal, Protocol, TypeAlias, TypeGuard, cast

import numpy
from numpy.typing import ArrayLike

from . import _arrays as arrays
from . import _convert as convert
from . import _native
from ._keywords import Reading, Rules, Unpack, Wrap, checked, spelled_out
from ._picture import Picture
from ._types import CellLike, SizeLike

# The longest side that a notebook is shown.
LONGEST_SHOWN = 200

Lattice: TypeAlias = Literal["square", "hex"]


def _is_hexagon(shape: object) -> TypeGuard[str]:
    return isinstance(shape, str) and shape.lower().startswith("hex")


class Board:
    """A rectangle with holes, and with steps that a tour must keep. It has at most 2**24 cells.

    A wall is a pair of cells between which there is no leap, and a join a pair that follow each other. On a cylinder
    the left edge meets the right, and on a torus the top meets the bottom too.

    With `lattice="hex"` the cells are hexagons, and each row lies half a cell to the right of the one above. The shape
    "hex:5" is a hexagon of them, with five to a side.

    >>> Board((3, 4), holes=[(1, 1)], steps={1: (0, 0)}, walls=[((0, 0), (0, 1))]).shape
    (3, 4)
    """

    __module__ = "gridleap"

    def __init__(
        self,
        shape: SizeLike | str,
        *,
        holes: Iterable[CellLike] = (),
        steps: Mapping[int, CellLike] | None = None,
        walls: Iterable[Sequence[CellLike]] = (),
        joins: Iterable[Sequence[CellLike]] = (),
        wrap: Wrap | None = None,
        lattice: Lattice = "square",
    ) -> None:
        given = dict(steps or {}).items()
        self._native = _native.Board(
            shape if _is_hexagon(shape) else convert.size(shape),
            lattice,
            [convert.cell(hole, "a hole") for hole in holes],
            [(convert.bounded(step, "a step", 1, 2**64 - 1), convert.cell(cell)) for step, cell in given],
            [convert.two_cells(wall, "a wall") for wall in walls],
            checked(Rules, {"wrap": wrap, "joins": joins}),
        )

    @classmethod
    def _of(cls, native: _native.Board) -> "Board":
        board = cls.__new__(cls)
        board._native = native
        return board

    @property
    def shape(self) -> tuple[int, int]:
        """Rows and columns."""
        return self._native.size()

    @property
    def holes(self) -> frozenset[tuple[int, int]]:
        """The cells that a tour leaps over."""
        return frozenset(self._native.holes())

    @property
    def steps(self) -> Mapping[int, tuple[int, int]]:
        """The cell of each given step."""
        return MappingProxyType(dict(self._native.steps()))

    @property
    def walls(self) -> frozenset[tuple[tuple[int, int], tuple[int, int]]]:
        """The pairs of cells between which there is no leap, each in reading order."""
        return frozenset(self._native.walls())

    @property
    def joins(self) -> frozenset[tuple[tuple[int, int], tuple[int, int]]]:
        """The pairs of cells that follow each other in either order, each in reading order."""
        return frozenset(self._native.joins())

    @property
    def lattice(self) -> Lattice:
        """The shape of its cells."""
        return cast("Lattice", self._native.lattice())

    @property
    def wrap(self) -> Wrap | None:
        """Which edges meet."""
        return cast("Wrap | None", self._native.wrap())

    def draw(self) -> Picture:
        """A picture of the board with its given steps."""
        return Picture(self._native.draw().draw)

    def _repr_svg_(self) -> str | None:
        return self.draw().to_bytes("svg").decode() if max(self.shape) <= LONGEST_SHOWN else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._native == other._native

    def __hash__(self) -> int:
        return hash((self.shape, self.holes))

    def __reduce__(self) -> tuple[Any, ...]:
        state = {"version": 3, "request": self._native.to_json(), "has_drawn_walls": self._native.has_drawn_walls}
        return Board, (self.shape,), state

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "request" in state:
            self._native = _native.Board.from_json(state["request"], state["has_drawn_walls"])
            return
        # Version 1 has only holes and steps. Version 2 has the rest, with five of the rules in a tuple.
        rules = checked(Rules, {"wrap": state.get("wrap")})
        rules.update(zip(("piece", "closed", "start", "end", "via"), state.get("wishes", ()), strict=False))
        self._native = _native.Board(
            self.shape, "square", state["holes"], state["steps"], state.get("walls", []), rules
        )

    def __repr__(self) -> str:
        cells = " hexagons" if self.lattice == "hex" else ""
        return (
            f"<Board {self.shape[0]}x{self.shape[1]}{cells}, holes: {len(self.holes)}, given steps: {len(self.steps)}>"
        )


class PuzzleLike(Protocol):
    """A Puzzle, which is defined in terms of this module."""

    @property
    def board(self) -> Board: ...
    @property
    def level(self) -> str: ...


BoardLike: TypeAlias = Board | PuzzleLike | SizeLike | str | ArrayLike


@spelled_out()
def read_board(text: str | bytes | os.PathLike[str] | ArrayLike, **reading: Unpack[Reading]) -> Board:
    """Reads a board as people draw one: `.` is free, `#` a hole, and a number a given step.

    A `str` is the text itself; give a file as a `pathlib.Path`. `hole` and `free` name other marks. With `size`, the
    text may be a list: a game so far, or below a header any given steps. `zip` reads the puzzle Zip: walls, the wazir,
    and numbers that give an order. A Zip board or one in JSON keeps its piece, its ends, its order and whether it is
    closed, for the functions that take it. `hex` reads hexagons, as staggered text. The text may also be a game ID of
    Ascent, or the address of a Simple Loop on puzz.link. An array or a DataFrame is read as its CSV would be,
    but a file is best given as its Path, since a loader may drop its holes, its empty rows or its first line.

    The rest settle a file that could be read in two ways, and its ValueError names the one to give: `labels` says
    whether the first row and column are labels, `form` whether two columns are a grid or a list, `walls` whether
    the uneven rules of a drawing are walls, and `from_` whether a list's rows and columns count from 0 or from 1.
    """
    return Board._of(_read(text, checked(Reading, reading)))


def _read(source: Any, reading: dict[str, Any]) -> _native.Board:
    if arrays.is_file(source):
        return _native.Board.read(convert.text(source), reading)
    if arrays.is_list(source):
        return _native.Board.read(arrays.list_file(source), reading)
    file, shape = arrays.grid_file(source)
    if reading["form"] != "list":
        reading["form"] = "grid"
        if reading["labels"] is None:
            reading.update(labels="none", size=reading["size"] or shape)
    return _native.Board.read(file, reading)


def native_board(board: Any) -> _native.Board:
    """A Board, a Puzzle, a side, (rows, cols), "hex:5", an array or a data frame."""
    if isinstance(board, Board):
        return board._native
    if arrays.is_file(board) and not _is_hexagon(board):
        raise TypeError("a board is a side, (rows, cols), 'hex:5', an array or a Board; for text, use read_board")
    if not arrays.is_frame(board) and hasattr(board, "board"):
        if not hasattr(board, "level"):
            raise TypeError("a Tour is no board; give its `board`, or for its steps numpy.asarray(tour)")
        return native_board(board.board)
    if numpy.ndim(board) < 2:
        return Board(board)._native
    try:
        return _read(board, checked(Reading, {}))
    except ValueError as error:
        if "`" not in str(error):
            raise
        # The keywords that the message names are those of another function.
        raise ValueError(f"{error}. Give that to read_board; or for a mask, pass an array of booleans") from None


def native_rules(keywords: Mapping[str, Any], board: _native.Board | None) -> dict[str, Any]:
    """The rules among these keywords, with Zip's piece if they ask for Zip."""
    if keywords.get("zip") and keywords.get("piece") is not None:
        raise ValueError("Zip is played by the wazir; give zip or piece, not both")
    is_hex = keywords.get("hex") or (board is not None and board.lattice() == "hex")
    return checked(Rules, {**keywords, "piece": "wazir"} if keywords.get("zip") and not is_hex else keywords)


def request(board: BoardLike, keywords: Mapping[str, Any], *, is_game: bool = False) -> _native.Request:
    """What these keywords ask of a board. A game is someone's own steps, and so needs no chosen start."""
    native = native_board(board)
    if keywords.get("hex") and native.lattice() != "hex":
        raise ValueError("`hex` says how to read text; for cells, give a board such as 'hex:5'")
    return native.ask(native_rules(keywords, native), is_game)
