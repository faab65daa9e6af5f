"""Arrays and data frames as files, so that they mean just what their files would."""

import csv
import io
import os
import re
from collections.abc import Iterable
from typing import Any

import numpy
from numpy.typing import NDArray

from . import _convert as convert

NUMBERED = re.compile(r"([^\W\d]*) ?(\d+)")
MISSING = ("", "None", "nan", "<NA>")


def is_file(value: object) -> bool:
    return isinstance(value, str | bytes | os.PathLike)


def is_frame(value: object) -> bool:
    """It is told by its columns, so that pandas need not be installed."""
    return hasattr(value, "columns") and hasattr(value, "__array__")


def column_names(value: Any) -> list[str]:
    """Those of a data frame, unless they only count its columns."""
    names = [str(name) for name in value.columns] if is_frame(value) else []
    return [] if names == [str(index) for index in range(len(names))] else names


def is_list(value: Any) -> bool:
    """Whether it is a data frame with a line for each cell."""
    names = {name.strip().lower() for name in column_names(value)}
    return "row" in names and bool(names & {"col", "column"})


def _as_csv(rows: Iterable[Iterable[object]], empty: str = "") -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows([empty if str(field) in MISSING else field for field in row] for row in rows)
    return file.getvalue().encode()


def list_file(frame: Any) -> bytes:
    """The rows of a data frame below its header, and without its index."""
    names = column_names(frame)
    rows = numpy.asarray(frame, dtype=object).tolist()
    return _as_csv([names, *rows] if names else rows)


def _is_run(names: list[str], *, has_index: bool) -> bool:
    """Whether they count, as A B C or V1 V2 do. Bare numbers could be steps, unless the rows have labels too."""
    if all(len(name) == 1 and name.isalpha() for name in names):
        return names != ["x"] and [ord(name) - ord(names[0]) for name in names] == list(range(len(names)))
    first = NUMBERED.fullmatch(names[0])
    if first is None or not (first[1] or has_index):
        return False
    stem = names[0].removesuffix(first[2])
    return names == [f"{stem}{int(first[2]) + place}" for place in range(len(names))]


def _require_labels(frame: Any) -> None:
    """By default pandas takes a file's first line for a header, and its column of labels for cells."""
    if list(frame.columns) == list(range(len(frame.columns))):
        return
    names = [str(name) for name in frame.columns]
    index = getattr(frame, "index", None)
    has_index = index is not None and not (hasattr(index, "start") and index.start == 0)
    if not _is_run(names, has_index=has_index):
        raise ValueError(
            f"the data frame's columns are named {', '.join(names[:4])}, which may be a row of cells; load it with "
            "header=None if its file has no header, or index_col=0 if its rows have labels. Only if those names are "
            "labels and each column is cells, pass its to_numpy()"
        )


def _plain(array: NDArray[Any]) -> NDArray[Any]:
    """The same as numbers, booleans or text, where it holds them in another form."""
    if isinstance(array, numpy.ma.MaskedArray):
        return array.filled(False) if array.dtype == bool else numpy.ma.filled(array.astype(object), "#")
    if array.dtype.kind == "S":
        return array.astype(str)
    if array.dtype == object and all(isinstance(field, bool | numpy.bool_) for field in array.flat):
        return array.astype(bool)
    return array


def map_file(grid: Any) -> bytes | None:
    """A map of antennas, if this has one character for each cell."""
    array = numpy.asarray(grid if hasattr(grid, "__array__") else [], dtype=object)
    if array.ndim != 2 or not all(isinstance(field, str) and len(field) == 1 for field in array.flat):
        return None
    if is_frame(grid):
        _require_labels(grid)
    return "\n".join("".join(row) for row in array.tolist()).encode()


def grid_file(grid: Any) -> tuple[bytes, tuple[int, int]]:
    """An array or a data frame as a file, with its shape. Its labels are left out, and a masked cell is a hole."""
    if is_frame(grid):
        _require_labels(grid)
    array = _plain(numpy.asanyarray(grid))
    if array.ndim != 2:
        raise ValueError(f"a grid has 2 axes, not {array.ndim}")
    shape = convert.size(array.shape)
    if array.dtype.kind not in "biuf":
        # An empty field alone on its line would be no row.
        return _as_csv(array.tolist(), empty="." if shape[1] == 1 else ""), shape
    file = io.BytesIO()
    numpy.save(file, array)
    return file.getvalue(), shape
