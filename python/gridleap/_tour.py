"""A tour as a lazy array."""

import os
from collections.abc import Iterator
from numbers import Number
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, TypeAlias, get_args, overload

import numpy
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _convert as convert
from . import _native
from ._board import Board
from ._errors import OutOfRange
from ._picture import PICTURES, Picture, extension
from ._types import Cell, CellLike, SizeLike

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# The most rows and columns that a notebook is shown, and that are printed of a tour with too many cells.
PREVIEW = 40
MOST_PRINTED = 1_000_000
MOST_PLOTTED = 250_000

Style: TypeAlias = Literal["numbers", "line"]


def _is_bare(style: Style) -> bool:
    if style not in get_args(Style):
        raise ValueError(f'the style is "numbers" or "line", not {style!r}')
    return style == "line"


class Tour:
    """A numbering of a board's free cells, held as a small plan, so that any part comes at once.

    It acts as a read-only array of steps with 0 for a hole: slice it, or pass it to `numpy.asarray`,
    `pandas.DataFrame` or `dask.array.from_array`. It prints as its grid. A pickle holds the plan, and gives the same
    tour in every later release.
    """

    __module__ = "gridleap"

    def __init__(self, plan: bytes) -> None:
        """The tour that `to_bytes` stored. It is checked, and a damaged plan raises ValueError."""
        self._adopt(_native.Tour(plan))

    def _adopt(self, native: _native.Tour) -> None:
        self._native = native
        self._shape, self._steps, self._piece, self._closed = native.facts()

    @classmethod
    def _of(cls, native: _native.Tour) -> "Tour":
        tour = cls.__new__(cls)
        tour._adopt(native)
        return tour

    @property
    def shape(self) -> tuple[int, int]:
        """Rows and columns."""
        return self._shape

    @property
    def ndim(self) -> int:
        """Always 2."""
        return 2

    @property
    def size(self) -> int:
        """The number of cells, holes included."""
        return self._shape[0] * self._shape[1]

    @property
    def dtype(self) -> numpy.dtype[Any]:
        """uint32, or uint64 where the steps need it."""
        return numpy.dtype(numpy.uint32 if self._steps < 2**32 else numpy.uint64)

    @property
    def steps(self) -> int:
        """The number of steps, which is the last step."""
        return self._steps

    @property
    def piece(self) -> str:
        """The piece's name, or its leaps."""
        return self._piece

    @property
    def closed(self) -> bool:
        """Whether the last cell is a leap from the first."""
        return self._closed

    @property
    def board(self) -> Board:
        """Its board, with holes, walls and wrapping but no given steps."""
        return Board._of(self._native.board())

    @overload
    def cell_at(self, step: int | numpy.integer[Any]) -> tuple[int, int]: ...
    @overload
    def cell_at(self, step: NDArray[Any] | list[int] | range) -> NDArray[numpy.int64]: ...
    def cell_at(self, step: Any) -> tuple[int, int] | NDArray[numpy.int64]:
        """The (row, col) of a step. An array of steps gives an array with a last axis of length 2."""
        if not hasattr(step, "__len__") or convert.is_scalar(step):
            return self._native.cell_at(convert.bounded(step, "a step", 1, self._steps)) or (0, 0)
        steps = convert.integers(step, "steps", numpy.uint64)
        cells = numpy.empty((*steps.shape, 2), numpy.int64)
        self._native.cells_at(steps.reshape(-1), cells.reshape(-1))
        return cells

    @overload
    def step_at(self, cell: tuple[int, int]) -> int: ...
    @overload
    def step_at(self, cell: NDArray[Any] | list[Any] | tuple[NDArray[Any], NDArray[Any]]) -> NDArray[numpy.uint64]: ...
    def step_at(self, cell: Any) -> int | NDArray[numpy.uint64]:
        """The step at (row, col), or 0 for a hole. Takes an array of pairs too, or a tuple (rows, cols) of arrays."""
        if convert.is_one_pair(cell):
            row = convert.bounded(cell[0], "a row", 0, self._shape[0] - 1)
            return self._native.step_at((row, convert.bounded(cell[1], "a column", 0, self._shape[1] - 1)))
        cells = convert.pairs(cell, "cells", numpy.int64)
        steps = numpy.empty(cells.shape[:-1], numpy.uint64)
        self._native.steps_at(cells.reshape(-1), steps.reshape(-1))
        return steps

    def cells(self, first: SupportsIndex = 1, last: SupportsIndex | None = None) -> Iterator[tuple[int, int]]:
        """The cells of the steps from `first` to `last`, both included, one at a time."""
        begin = convert.bounded(first, "a step", 1, self._steps)
        end = self._steps if last is None else convert.bounded(last, "a step", 1, self._steps)
        batches = (self.cell_at(range(step, min(step + 4096, end + 1))) for step in range(begin, end + 1, 4096))
        return ((row, col) for batch in batches for row, col in batch.tolist())

    def _window(self, rows: range, cols: range) -> NDArray[Any]:
        convert.require_small(len(rows) * len(cols), "take a slice such as tour[:100, :100]")
        grid = numpy.empty((len(rows), len(cols)), self.dtype)
        if grid.size and rows.step == cols.step == 1:
            fill = self._native.fill32 if self.dtype == numpy.uint32 else self._native.fill64
            fill((rows.start, cols.start), len(cols), grid.reshape(-1))
        elif grid.size:
            down, across = (
                numpy.arange(len(lines)) * (lines.step if lines[1:] else 0) + lines.start for lines in (rows, cols)
            )
            band = max(1, 2**20 // len(cols))
            for top in range(0, len(rows), band):
                grid[top : top + band] = self.step_at((down[top : top + band, None], across))
        return grid

    def __getitem__(self, key: Any) -> Any:
        """Indexes as a NumPy array does, by integers, slices, arrays and masks, and computes only what is asked for."""
        parts = self._without_masks(key if isinstance(key, tuple) else (key,))
        dots = next((place for place, part in enumerate(parts) if part is Ellipsis), len(parts))
        named = sum(part is not None and part is not Ellipsis for part in parts)
        parts[dots : dots + 1] = [slice(None)] * (2 - named)
        axes = [part for part in parts if part is not None]
        if len(axes) != 2:
            raise IndexError(f"a tour has 2 axes, but {len(axes)} were indexed")
        if all(isinstance(part, slice) or convert.is_scalar(part) for part in axes):
            rows, cols = (self._lines(part, side) for part, side in zip(axes, self._shape, strict=True))
            rest = tuple(part if part is None else slice(None) if isinstance(part, slice) else 0 for part in parts)
            return self._window(rows, cols)[rest]
        if len(parts) > 2:
            raise IndexError("None cannot be combined with an array index")
        down, across = (self._indices(part, side) for part, side in zip(axes, self._shape, strict=True))
        if isinstance(axes[0], slice):
            down = down.reshape(-1, *[1] * across.ndim)
        elif isinstance(axes[1], slice):
            down = down[..., None]
        convert.require_small(numpy.broadcast(down, across).size, "take a smaller part")
        return self.step_at((down, across)).astype(self.dtype)

    def _without_masks(self, key: tuple[Any, ...]) -> list[Any]:
        """With each array of booleans as the indices where it is true."""
        parts: list[Any] = []
        for place, part in enumerate(key):
            mask = numpy.asarray(part) if isinstance(part, list | numpy.ndarray) else None
            if mask is None or mask.dtype != bool or mask.ndim == 0:
                parts.append(part)
                continue
            # A mask that comes after another index is for the columns.
            axis = int(any(earlier is not None for earlier in key[:place]) and mask.ndim == 1)
            if mask.shape != self._shape[axis : axis + mask.ndim]:
                raise IndexError(f"a mask of shape {mask.shape} does not fit a tour of shape {self._shape}")
            parts.extend(mask.nonzero())
        return parts

    @staticmethod
    def _lines(part: Any, side: int) -> range:
        if isinstance(part, slice):
            return range(side)[part]
        line = convert.bounded(part, "an index", -side, side - 1) % side
        return range(line, line + 1)

    @staticmethod
    def _indices(part: ArrayLike | slice, side: int) -> NDArray[numpy.int64]:
        if isinstance(part, slice):
            return numpy.arange(*part.indices(side), dtype=numpy.int64)
        lines = convert.integers(part, "indices", numpy.int64)
        if lines.size and not -side <= lines.min() <= lines.max() < side:
            raise OutOfRange(f"indices must be from {-side} to {side - 1}")
        return numpy.asarray(lines % side)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a tour is not held as an array, so it cannot be viewed without a copy")
        return numpy.asarray(self[:, :], dtype=dtype)

    def __eq__(self, other: object) -> Any:
        """Beside a number or an array, it compares each step, as an array does. Tours are equal only if identical."""
        return numpy.asarray(self) == other if isinstance(other, Number | numpy.ndarray) else NotImplemented

    def __ne__(self, other: object) -> Any:
        return numpy.asarray(self) != other if isinstance(other, Number | numpy.ndarray) else NotImplemented

    __hash__ = object.__hash__

    def __dask_tokenize__(self) -> tuple[str, bytes]:
        return "gridleap.Tour", self.to_bytes()

    def __len__(self) -> int:
        """The number of rows, as for an array."""
        return self._shape[0]

    def __iter__(self) -> Iterator[NDArray[Any]]:
        """The rows, as for an array."""
        return (self[row] for row in range(self._shape[0]))

    def to_bytes(self) -> bytes:
        """The plan, for `Tour(plan)`: kilobytes for a plain rectangle of any size."""
        return self._native.plan()

    def __reduce__(self) -> tuple[Any, ...]:
        return Tour, (self.to_bytes(),)

    def _part(self, corner: CellLike | None, size: SizeLike | None) -> tuple[Cell, Cell] | None:
        if size is None and corner is not None:
            raise ValueError("a window needs a size as well as a corner")
        return None if size is None else (convert.cell((0, 0) if corner is None else corner), convert.size(size))

    def draw(
        self, *, corner: CellLike | None = None, size: SizeLike | None = None, style: Style = "numbers"
    ) -> Picture:
        """A picture of the tour, or of the window with this top left cell and size.

        The style "line" is the bare path.
        """
        is_bare = _is_bare(style)
        part = self._part(corner, size)
        return Picture(lambda format: self._native.draw(format, part, is_bare))

    def plot(self, ax: "Axes | None" = None, *, style: Style = "numbers") -> "Axes":
        """Draws it with matplotlib, on these axes or on new ones. A square cell's centre is at x = col and y = row.

        It takes up to 250,000 cells, and writes the numbers on up to 25 a side.
        """
        from ._plot import LONGEST_NUMBERED, Plot

        has_numbers = not _is_bare(style) and max(self._shape) <= LONGEST_NUMBERED
        if self.size > MOST_PLOTTED:
            raise ValueError(f"a plot has up to {MOST_PLOTTED} cells, not {self.size}; give imshow a slice of the tour")
        plot = Plot(self.board, ax)
        plot.path(self, is_loop=self._closed)
        if has_numbers:
            plot.numbers(dict(enumerate(self.cells(), 1)))
        return plot.ax

    def save(
        self,
        path: str | os.PathLike[str],
        *,
        format: str | None = None,
        corner: CellLike | None = None,
        size: SizeLike | None = None,
        style: Style = "numbers",
    ) -> None:
        """Writes the tour, or a window of it, as the command line would; so cells in the text count from 1.

        The format is grid, csv, npy, moves, chess, json, svg, png, pdf or gif; by default the extension, or else grid.
        An extension of a format that gridleap does not write, such as .jpg, is refused.
        """
        if format is None:
            _native.require_own_extension(path)
        known = extension(path) if extension(path) in ("csv", "npy", "json", *PICTURES) else None
        if known and format and known != format:
            raise ValueError(f"the extension .{known} contradicts format={format!r}")
        chosen = format or known or "grid"
        if chosen in PICTURES:
            _native.write_file(path, self.draw(corner=corner, size=size, style=style).to_bytes(chosen))
        elif style != "numbers":
            raise ValueError("`style` is for a picture, such as a .svg")
        else:
            self._native.write(path, chosen, self._part(corner, size))

    def _repr_svg_(self) -> str:
        return self.draw(size=[min(side, PREVIEW) for side in self._shape]).to_bytes("svg").decode()

    def __str__(self) -> str:
        """The grid, as the program prints it. Of more than a million cells it is the corner, and says so."""
        rows, cols = self._shape
        if self.size <= MOST_PRINTED:
            return self._native.grid(self._shape).decode().removesuffix("\n")
        corner = min(rows, PREVIEW), min(cols, PREVIEW)
        note = f"... the top left {corner[0]}x{corner[1]} of {rows}x{cols}; save writes it all"
        return self._native.grid(corner).decode() + note

    def __repr__(self) -> str:
        return f"<Tour {self._shape[0]}x{self._shape[1]}, {self._piece}, {'closed' if self._closed else 'open'}>"
