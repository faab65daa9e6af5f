"""Boards in matplotlib, as lines and text that can be restyled and drawn over.

A square cell's centre is at x = col and y = row, with the rows running down, as for `imshow`. A row of hexagons lies
half a cell to the right of the one above.
"""

import math
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

import numpy
from numpy.typing import ArrayLike, NDArray

from ._board import Board
from ._types import Cell

if TYPE_CHECKING:
    from ._tour import Tour

try:
    from matplotlib import pyplot
    from matplotlib.axes import Axes
    from matplotlib.collections import LineCollection, PolyCollection
except ImportError as error:
    raise ImportError("plot needs matplotlib: pip install matplotlib; or use draw(), which needs nothing") from error

# Numbers on a longer side could not be read in a figure of the usual size.
LONGEST_NUMBERED = 25
INK = "#22252b"
PAPER = "#faf7f0"
RULE = "#b8bbc0"
SQUARE = numpy.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
ANGLES = numpy.arange(6) * math.pi / 3
HEXAGON = numpy.stack([numpy.sin(ANGLES), numpy.cos(ANGLES)], axis=-1) / math.sqrt(3)


class Plot:
    """A board's cells and walls on some axes, or on new ones."""

    def __init__(self, board: Board, ax: Axes | None) -> None:
        self.ax = pyplot.subplots()[1] if ax is None else ax
        self._board = board
        self._is_hex = board.lattice == "hex"
        self._cells()
        self._walls()
        self.ax.set_aspect("equal")
        self.ax.autoscale_view()
        self.ax.yaxis.set_inverted(True)
        self.ax.set_axis_off()

    def _centres(self, cells: ArrayLike) -> NDArray[numpy.float64]:
        rows, cols = numpy.moveaxis(numpy.asarray(cells, dtype=float), -1, 0)
        return numpy.stack([cols + rows / 2, rows * math.sqrt(3) / 2] if self._is_hex else [cols, rows], axis=-1)

    def _cells(self) -> None:
        is_free = numpy.ones(self._board.shape, dtype=bool)
        for hole in self._board.holes:
            is_free[hole] = False
        outlines = self._centres(numpy.argwhere(is_free))[:, None] + (HEXAGON if self._is_hex else SQUARE)
        width = 0.5 if max(self._board.shape) <= LONGEST_NUMBERED else 0
        self.ax.add_collection(PolyCollection(list(outlines), facecolors=PAPER, edgecolors=RULE, linewidths=width))
        if not self._is_hex:
            holes = self._centres(numpy.argwhere(~is_free))[:, None] + SQUARE
            self.ax.add_collection(PolyCollection(list(holes), facecolors=INK))

    def _walls(self) -> None:
        """A wall between cells that share a side is that side. Any other is a dotted line from one to the other."""
        for one, other in self._centres(numpy.reshape(sorted(self._board.walls), (-1, 2, 2))):
            across, down = other - one
            if math.isclose(math.hypot(across, down), 1):
                half = numpy.array([-down, across]) / (2 * math.sqrt(3) if self._is_hex else 2)
                middle = (one + other) / 2
                self.ax.plot(*numpy.transpose([middle - half, middle + half]), color=INK, linewidth=3)
            else:
                self.ax.plot(*numpy.transpose([one, other]), color=INK, linestyle=":")

    def joins(self, joins: Iterable[tuple[Cell, Cell]]) -> None:
        for join in joins:
            self.ax.plot(*self._centres(join).mean(axis=0), marker="D", color=INK)

    def path(self, tour: "Tour", *, is_loop: bool) -> None:
        """Shades the leaps from the first to the last, and leaves out those that cross a seam."""
        steps = numpy.arange(1, tour.steps + 1)
        cells = tour.cell_at(numpy.append(steps, 1) if is_loop else steps)
        leaps = numpy.stack([cells[:-1], cells[1:]], axis=1)
        (shown,) = numpy.nonzero([tour._native.joins(tuple(one), tuple(other)) for one, other in leaps.tolist()])
        width = min(2, 60 / max(self._board.shape))
        lines = LineCollection(list(self._centres(leaps[shown])), array=shown + 1, linewidths=width, capstyle="round")
        self.ax.add_collection(lines)

    def numbers(self, numbers: Mapping[int, Cell]) -> None:
        points = 72 * min(self.ax.bbox.size) / self.ax.figure.dpi / max(self._board.shape)
        size = points * min(0.4, 0.9 / len(str(max(numbers, default=0))))
        ground = {"boxstyle": "round,pad=0.15", "facecolor": PAPER, "edgecolor": "none"}
        for number, cell in numbers.items():
            x, y = self._centres(cell)
            self.ax.text(x, y, str(number), size=size, color=INK, ha="center", va="center", bbox=ground)
