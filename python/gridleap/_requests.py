"""Finding and listing tours."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from . import _convert as convert
from ._board import BoardLike, request
from ._keywords import Rules, Unpack, spelled_out
from ._tour import Tour

Method: TypeAlias = Literal["auto", "blocks", "tiles", "warnsdorff", "backtrack", "naive", "random"]


@spelled_out()
def tour(
    board: BoardLike,
    *,
    method: Method = "auto",
    seed: int = 0,
    time_limit: float | None = 60,
    memory_limit: int | None = None,
    **rules: Unpack[Rules],
) -> Tour:
    """Numbers every free cell by the leaps of a piece.

    `board` is a side, (rows, cols), a Board, a Puzzle, a boolean mask that is True where a cell is free, or an array
    or a DataFrame of given steps, which is read as `read_board` would. `piece` is a name, a leap such as (2, 3), or a
    list of leaps; by default the board's own, or else the knight. `via` lists cells to reach in order, `wrap` joins the
    board's edges, and `symmetry` asks for a loop that a turn leaves unchanged. Another `seed` gives another tour. The
    limits are in seconds and bytes; the memory limit is half of what is available unless given.

    Raises NoTour with the proof if there is none, and Undecided if a limit runs out first.
    """
    asked = request(board, rules)
    return Tour._of(asked.solve(method, convert.seed(seed), convert.limits(time_limit, memory_limit)))


@spelled_out()
def tours(
    board: BoardLike,
    *,
    seed: int = 0,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    **rules: Unpack[Rules],
) -> Iterator[Tour]:
    """Every tour, one at a time: exactly as many as `count` says. Raises NoTour at once if there is none."""
    asked = request(board, rules)
    listing = asked.all(convert.seed(seed), convert.limits(time_limit, memory_limit))
    return map(Tour._of, listing)
