"""Cells in line with pairs of antennas."""

import os
from collections.abc import Iterable, Iterator
from typing import Any, Literal, TypeAlias, TypedDict, overload

from numpy.typing import ArrayLike

from . import _arrays as arrays
from . import _convert as convert
from . import _native
from ._keywords import Unpack, spelled_out
from ._picture import Picture
from ._types import Cell, CellLike, SizeLike

Antennas: TypeAlias = str | bytes | os.PathLike[str] | Iterable[tuple[str, int, int]] | ArrayLike
Rule: TypeAlias = Literal["mirror", "thirds", "stride", "line"]
Part: TypeAlias = Literal[1, 2]


class Survey(TypedDict, total=False):
    """The keywords that say which antennas count, and for how long to work."""

    size: SizeLike | None
    frequency: str | None
    time_limit: float | None


class SurveyByRule(Survey, total=False):
    """The same with one of the two ways to name a rule."""

    part: Part | None
    rule: Rule | None


USUAL = {"time_limit": 60}


def _antennas(antennas: Any, survey: Survey) -> _native.Antennas:
    size = None if survey["size"] is None else convert.size(survey["size"])
    if arrays.is_file(antennas):
        every = _native.Antennas.read(convert.text(antennas), size, 1)
    elif size is None and (text := arrays.map_file(antennas)):
        every = _native.Antennas.read(text, None, 1)
    elif size is None:
        raise TypeError("a list of (frequency, row, col) needs the board's size")
    elif arrays.is_frame(antennas):
        every = _native.Antennas.read(arrays.list_file(antennas), size, 0)
    else:
        placed = [(frequency, convert.cell((row, col), "an antenna")) for frequency, row, col in antennas]
        every = _native.Antennas(size, placed)
    return every if survey["frequency"] is None else every.of_frequency(survey["frequency"])


def _rule(survey: SurveyByRule) -> str:
    if (survey["part"] is None) == (survey["rule"] is None):
        raise ValueError("give either part or rule")
    if survey["rule"] is not None:
        return survey["rule"]
    return ("mirror", "stride")[convert.bounded(survey["part"], "part", 1, 2) - 1]


def _limits(survey: Survey) -> tuple[float | None, int | None]:
    return convert.limits(survey["time_limit"], None)


@overload
def antinodes(antennas: Antennas, *, part: Part, **survey: Unpack[Survey]) -> int: ...
@overload
def antinodes(antennas: Antennas, *, rule: Rule, **survey: Unpack[Survey]) -> int: ...
@overload
def antinodes(antennas: Antennas, **survey: Unpack[Survey]) -> tuple[int, int]: ...
@spelled_out(USUAL)
def antinodes(antennas: Antennas, **survey: Unpack[SurveyByRule]) -> int | tuple[int, int]:
    """Counts the antinodes for one part or rule, or with neither, for both parts.

    `antennas` is a map, as text or an array of characters. With `size` it is instead a list of (frequency, row, col)
    from 0, a DataFrame with those columns, or the command line's text form from 1, and the board may be of any size.
    Part 1 is the mirror rule and part 2 the stride rule. `frequency` keeps just the antennas that have it.
    """
    if survey["part"] is None and survey["rule"] is None:
        return _antennas(antennas, survey).count_parts(_limits(survey))
    return _antennas(antennas, survey).count(_rule(survey), _limits(survey))


@spelled_out(USUAL)
def antinode_cells(antennas: Antennas, **survey: Unpack[SurveyByRule]) -> Iterator[Cell]:
    """The antinodes for one part or rule, in reading order, one at a time."""
    return convert.in_batches(_antennas(antennas, survey).antinodes(_rule(survey), _limits(survey)).take)


@spelled_out(USUAL)
def antinode_pairs(
    antennas: Antennas, cell: CellLike, **survey: Unpack[SurveyByRule]
) -> list[tuple[str, tuple[Cell, Cell]]]:
    """The pairs of antennas that make a cell an antinode for one part or rule, as (frequency, (cell, cell))."""
    return _antennas(antennas, survey).pairs_at(convert.cell(cell), _rule(survey), _limits(survey))


@spelled_out(USUAL)
def draw_antinodes(antennas: Antennas, **survey: Unpack[SurveyByRule]) -> Picture:
    """A picture of the antennas, their lines, and the antinodes for one part or rule."""
    board, rule, limits = _antennas(antennas, survey), _rule(survey), _limits(survey)
    return Picture(lambda format: board.draw(rule, format, limits))
