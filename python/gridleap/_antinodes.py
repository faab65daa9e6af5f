"""Cells in line with pairs of antennas."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias, overload

from . import _convert as convert
from . import _native
from ._picture import Picture
from ._types import Cell, CellLike, SizeLike

Antennas: TypeAlias = str | bytes | os.PathLike[str] | Iterable[tuple[str, int, int]]
Rule: TypeAlias = Literal["mirror", "thirds", "stride", "line"]
Part: TypeAlias = Literal[1, 2]


def _antennas(antennas: Antennas, size: SizeLike | None, frequency: str | None) -> _native.Antennas:
    every = _all_antennas(antennas, size)
    return every if frequency is None else every.of_frequency(frequency)


def _all_antennas(antennas: Antennas, size: SizeLike | None) -> _native.Antennas:
    if isinstance(antennas, str | bytes | os.PathLike):
        return _native.Antennas.read(convert.text(antennas), None if size is None else convert.size(size))
    if size is None:
        raise TypeError("a list of (frequency, row, col) needs the board's size")
    placed = [(frequency, convert.cell((row, col), "an antenna")) for frequency, row, col in antennas]
    return _native.Antennas(convert.size(size), placed)


def _rule(part: int | None, rule: str | None) -> str:
    if (part is None) == (rule is None):
        raise ValueError("give either part or rule")
    return rule if rule is not None else ("mirror", "stride")[convert.bounded(part, "part", 1, 2) - 1]


@overload
def antinodes(
    antennas: Antennas, *, size: SizeLike | None = None, frequency: str | None = None, time_limit: float | None = 60
) -> tuple[int, int]: ...
@overload
def antinodes(
    antennas: Antennas,
    *,
    part: Part,
    size: SizeLike | None = None,
    frequency: str | None = None,
    time_limit: float | None = 60,
) -> int: ...
@overload
def antinodes(
    antennas: Antennas,
    *,
    rule: Rule,
    size: SizeLike | None = None,
    frequency: str | None = None,
    time_limit: float | None = 60,
) -> int: ...
def antinodes(
    antennas: Antennas,
    *,
    part: Part | None = None,
    rule: Rule | None = None,
    size: SizeLike | None = None,
    frequency: str | None = None,
    time_limit: float | None = 60,
) -> int | tuple[int, int]:
    """Counts the antinodes for one part or rule, or with neither, for both parts.

    `antennas` is the text of a map. With `size` it is instead a list of (frequency, row, col) from 0, or the
    command line's text form of one, and the board may be of any size. Part 1 is the mirror rule and part 2 the
    stride rule. `frequency` keeps just the antennas that have it.
    """
    board, limits = _antennas(antennas, size, frequency), convert.limits(time_limit, None)
    if part is None and rule is None:
        return board.count_parts(limits)
    return board.count(_rule(part, rule), limits)


def antinode_cells(
    antennas: Antennas,
    *,
    part: Part | None = None,
    rule: Rule | None = None,
    size: SizeLike | None = None,
    frequency: str | None = None,
    time_limit: float | None = 60,
) -> Iterator[tuple[int, int]]:
    """The antinodes for one part or rule, in reading order, one at a time."""
    cells = _antennas(antennas, size, frequency).antinodes(_rule(part, rule), convert.limits(time_limit, None))
    return convert.in_batches(cells.take)


def antinode_pairs(
    antennas: Antennas,
    cell: CellLike,
    *,
    part: Part | None = None,
    rule: Rule | None = None,
    size: SizeLike | None = None,
    frequency: str | None = None,
    time_limit: float | None = 60,
) -> list[tuple[str, tuple[Cell, Cell]]]:
    """The pairs of antennas that make a cell an antinode for one part or rule, as (frequency, (cell, cell))."""
    limits = convert.limits(time_limit, None)
    return _antennas(antennas, size, frequency).pairs_at(convert.cell(cell), _rule(part, rule), limits)


def draw_antinodes(
    antennas: Antennas,
    *,
    part: Part | None = None,
    rule: Rule | None = None,
    size: SizeLike | None = None,
    frequency: str | None = None,
    time_limit: float | None = 60,
) -> Picture:
    """A picture of the antennas, their lines, and the antinodes for one part or rule."""
    board, chosen, limits = _antennas(antennas, size, frequency), _rule(part, rule), convert.limits(time_limit, None)
    return Picture(lambda format: board.draw(chosen, format, limits))
