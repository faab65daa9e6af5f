"""How to read a file, and users' tours as files."""

import io
import os
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy

from . import _convert as convert
from ._types import Cell, SizeLike

Form: TypeAlias = Literal["grid", "list"]
Labels: TypeAlias = Literal["none", "top", "left", "both"]


@dataclass(frozen=True)
class Reading:
    """The reader's options, as the native half takes them."""

    hole: str
    free: str | None
    labels: Labels | None
    form: Form | None
    size: Cell | None
    walls: bool | None
    from_: int | None


def reading(
    hole: str,
    free: str | None,
    labels: Labels | None,
    form: Form | None,
    size: SizeLike | None,
    walls: bool | None,
    from_: int | None,
) -> Reading:
    return Reading(
        hole=hole,
        free=free,
        labels=labels,
        form=form,
        size=None if size is None else convert.size(size),
        walls=None if walls is None else bool(walls),
        from_=None if from_ is None else convert.bounded(from_, "from_", 0, 1),
    )


def is_file(value: object) -> bool:
    return isinstance(value, str | bytes | os.PathLike)


def tour_bytes(tour: object) -> bytes:
    """Text as it is, and an array as a NumPy file of its own type, since that says what its zeros are."""
    if is_file(tour):
        return convert.text(tour)
    array = numpy.asarray(tour)
    if array.dtype.kind not in "iuf":
        array = convert.integers(tour, "steps", numpy.int64)
    if array.ndim != 2:
        raise ValueError(f"a grid of steps has 2 axes, not {array.ndim}")
    file = io.BytesIO()
    numpy.save(file, array)
    return file.getvalue()
