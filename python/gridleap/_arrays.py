"""Arrays and data frames as files, so that they mean just what their files would."""

import csv
import io
import os
import re
from collections.abc import Iterable
from typing import Any

import numpy

from . import _convert as convert

# A step or a mark, perhaps with the suffix that pandas gives to a name that comes twice.
LIKE_A_CELL = re.compile(r"[\W\d_xX]*")
MISSING = ("None", "nan", "<NA>")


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


def _as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(["" if str(field) in MISSING else field for field in row] for row in rows)
    return file.getvalue().encode()


def list_file(frame: Any) -> bytes:
    """The rows of a data frame below its header, and without its index."""
    names = column_names(frame)
    rows = numpy.asarray(frame, dtype=object).tolist()
    return _as_csv([names, *rows] if names else rows)


def _require_all_rows(frame: Any) -> None:
    """By default pandas takes the first line of a file for a header, and the board would silently lose that row."""
    names = [name for name in frame.columns if isinstance(name, str)] if column_names(frame) else []
    if any(name.startswith("Unnamed: ") for name in names) or (names and all(map(LIKE_A_CELL.fullmatch, names))):
        raise ValueError(
            f"the data frame's columns are named {', '.join(names[:4])}, so its file may have been misread; give "
            "read_csv header=None if those are cells or index_col=0 if the file has labels, or pass its to_numpy()"
        )


def grid_file(grid: Any) -> tuple[bytes, tuple[int, int]]:
    """An array or a data frame as a file, with its shape. Its labels are left out, and a masked cell is a hole."""
    if is_frame(grid):
        _require_all_rows(grid)
    array = numpy.asanyarray(grid)
    if array.ndim != 2:
        raise ValueError(f"a grid has 2 axes, not {array.ndim}")
    shape = convert.size(array.shape)
    if isinstance(array, numpy.ma.MaskedArray):
        array = array.filled(False) if array.dtype == bool else numpy.ma.filled(array.astype(object), "#")
    if array.dtype == object and all(str(field) in MISSING for field in array.flat):
        # One column of empty fields would be an empty file.
        array = numpy.zeros(shape)
    if array.dtype.kind not in "biuf":
        return _as_csv(array.tolist()), shape
    file = io.BytesIO()
    numpy.save(file, array)
    return file.getvalue(), shape
