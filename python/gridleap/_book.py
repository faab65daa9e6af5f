"""Books of puzzles."""

import os
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from . import _convert as convert
from . import _native
from ._board import Board
from ._errors import Ambiguous, NoTour, Undecided
from ._picture import Finished, Picture
from ._puzzles import Puzzle, grade

File: TypeAlias = str | bytes | os.PathLike[str]


def book(
    puzzles: Iterable[Puzzle | Board | File] | Puzzle | File,
    *,
    title: str | None = None,
    paper: str = "a4",
    per_page: int | None = None,
    time_limit: float | None = 60,
) -> Picture:
    """A PDF for print: a title page, each kind's rules and an example, the puzzles in their order, and the answers.

    Beside Puzzles it takes Boards that know their piece, and files with a board in JSON or a link on each line. It
    grades those, each within `time_limit`, and raises NoTour or Ambiguous with the place of one that has not just one
    solution. `paper` is "a4", "a5", "letter", or a size such as "6x9in" or "148x210mm".

    >>> from gridleap import puzzles
    >>> book(puzzles("hex:3", count=2) + puzzles(5, zip=True), title="Paths", paper="6x9in").to_bytes()[:4]
    b'%PDF'
    """
    count = None if per_page is None else convert.bounded(per_page, "per_page", 0, 2**32 - 1)
    items = [puzzles] if isinstance(puzzles, Puzzle | str | bytes | os.PathLike) else puzzles
    graded = [_graded(place, item, time_limit)._whole() for place, item in _with_places(items)]
    return Finished(_native.book(graded, title or "", paper, count), "pdf")


def booklet(puzzles: Iterable[Puzzle], *, paper: str = "a4") -> Picture:
    """The `book` of these puzzles, named after their kind."""
    return book(puzzles, paper=paper)


def _with_places(items: Iterable[Puzzle | Board | File]) -> Iterator[tuple[str, Puzzle | Board]]:
    for index, item in enumerate(items):
        if isinstance(item, Puzzle | Board):
            yield f"puzzles[{index}]", item
            continue
        name = os.fspath(item) if isinstance(item, os.PathLike) else f"puzzles[{index}]"
        boards = _native.read_several(convert.text(item))
        if boards is None:
            raise ValueError(
                f"{name} has no board in JSON and no link; for a grid, give grade(read_board(...), piece=...)"
            )
        yield from ((f"{name}, line {line}", Board._of(board)) for line, board in boards)


def _graded(place: str, item: Puzzle | Board, time_limit: float | None) -> Puzzle:
    try:
        return item if isinstance(item, Puzzle) else grade(item, time_limit=time_limit)
    except (NoTour, Ambiguous, Undecided) as error:
        error.reason = f"{place}: {error.reason}"
        raise
