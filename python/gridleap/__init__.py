"""Exact answers to grid puzzles on boards of any size: leaper tours, spirals and antinodes.

Rows and columns count from 0, and steps from 1.

>>> import gridleap
>>> gridleap.tour(10**9, piece="pen", closed=True, start=(6, 7)).cell_at(1)
(6, 7)
>>> gridleap.count(6, closed=True)
9862
"""

from . import spiral
from ._antinodes import antinode_cells, antinodes, draw_antinodes
from ._board import Board, read_board
from ._errors import InvalidTour, NoTour, Undecided
from ._picture import Picture
from ._requests import check, check_cells, count, count_by_start, tour, tours
from ._tour import Tour

__all__ = [
    "Board",
    "InvalidTour",
    "NoTour",
    "Picture",
    "Tour",
    "Undecided",
    "antinode_cells",
    "antinodes",
    "check",
    "check_cells",
    "count",
    "count_by_start",
    "draw_antinodes",
    "read_board",
    "spiral",
    "tour",
    "tours",
]
