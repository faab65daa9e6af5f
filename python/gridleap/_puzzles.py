"""Making and grading puzzles."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, cast

import numpy
from numpy.typing import DTypeLike, NDArray

from . import _convert as convert
from . import _native
from ._board import Board, BoardLike, request
from ._keywords import Rules, Unpack, spelled_out
from ._picture import Picture
from ._tour import Tour
from ._types import Cell

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Level: TypeAlias = Literal["easy", "medium", "hard", "expert"]
Grade: TypeAlias = Level | Literal["beyond"]
Kind: TypeAlias = Literal["hidato", "numbrix", "zip", "rikudo", "tour"]


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A board with clues, which knows its piece; its one solution; and its level.

    It stands for its board wherever one is asked for. It prints as a grid, and as an array or a DataFrame it has its
    clues, with 0 for an empty cell and -1 for a hole, but not its walls or joins.
    """

    __module__ = "gridleap"

    board: Board
    solution: Tour
    level: Grade

    @property
    def kind(self) -> Kind:
        """What it is called, and what its numbers mean. A "tour" is the path of any other piece, with given steps."""
        return cast("Kind", self._whole().kind())

    @property
    def clues(self) -> dict[int, Cell]:
        """The cell of each number that the blank puzzle shows: its given steps, or in Zip its order from 1."""
        return dict(self._whole().clues())

    def _whole(self) -> _native.Puzzle:
        return _native.Puzzle(request(self.board, {}), self.solution._native, self.level)

    def draw(self, *, answer: bool = False) -> Picture:
        """The blank puzzle, or its answer with the clues marked."""
        return Picture(self._whole().draw(bool(answer)).draw)

    def plot(self, ax: "Axes | None" = None, *, answer: bool = False) -> "Axes":
        """Draws it with matplotlib, as `Tour.plot` does, and with `answer` the path of its solution too."""
        from ._plot import Plot

        plot = Plot(self.board, ax)
        if answer:
            plot.path(self.solution, is_loop=self.solution.closed and not self.clues)
        plot.joins(self.board.joins)
        plot.numbers(self.clues)
        return plot.ax

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a puzzle is not held as an array, so it cannot be viewed without a copy")
        grid = numpy.where(self.solution == 0, -1, 0)
        for number, cell in self.clues.items():
            grid[cell] = number
        return numpy.asarray(grid, dtype=dtype)

    def __iter__(self) -> Iterator[NDArray[Any]]:
        """The rows, as for an array."""
        return iter(numpy.asarray(self))

    def _repr_svg_(self) -> str:
        return self.draw().to_bytes("svg").decode()

    def __str__(self) -> str:
        """Its grid, or where that could not show all its clues, its board in JSON."""
        try:
            return self._whole().grid()
        except ValueError:
            return self.board._native.to_json()


@spelled_out(without=["via", "joins", "symmetry"])
def puzzles(
    board: BoardLike,
    *,
    count: int = 1,
    level: Level = "medium",
    zip: bool = False,
    rikudo: bool = False,
    walls: bool = True,
    symmetric_clues: bool = False,
    hide_ends: bool = False,
    seed: int = 0,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    **rules: Unpack[Rules],
) -> list[Puzzle]:
    """Different puzzles that have one solution and are of just this level.

    `zip` makes Zip, which has the wazir, and a pattern of walls unless `walls` is False. `rikudo` makes Rikudo, on a
    board such as "hex:4". The first and the last number are given, unless `hide_ends`. A seed gives the same puzzles
    on every machine. Raises Undecided where the board has none of the level to give.

    >>> [puzzle.level for puzzle in puzzles(6, piece="hidato", count=2, level="hard")]
    ['hard', 'hard']
    """
    if zip and rikudo:
        raise ValueError("give zip or rikudo, not both")
    asked = request(board, {**rules, "zip": zip})
    flags = {"zip": zip, "rikudo": rikudo, "walls": walls, "symmetric_clues": symmetric_clues, "hide_ends": hide_ends}
    order = {"level": level, **{name: bool(flag) for name, flag in flags.items()}}
    limits = convert.limits(time_limit, memory_limit)
    made = _native.puzzles(asked, order, convert.bounded(count, "count", 0, 2**32 - 1), convert.seed(seed), limits)
    return [_puzzle(*parts) for parts in made]


@spelled_out()
def grade(
    board: BoardLike, *, time_limit: float | None = 60, memory_limit: int | None = None, **rules: Unpack[Rules]
) -> Puzzle:
    """Your own puzzle, with its solution and its level. Raises NoTour if it has no solution, and Ambiguous if several.

    >>> grade(Board((2, 3), steps={1: (0, 0), 3: (0, 2)}), piece="numbrix").level
    'easy'
    """
    return _puzzle(*_native.grade(request(board, rules), convert.limits(time_limit, memory_limit)))


def _puzzle(board: _native.Board, solution: _native.Tour, level: str) -> Puzzle:
    return Puzzle(board=Board._of(board), solution=Tour._of(solution), level=cast("Grade", level))
