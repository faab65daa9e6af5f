"""Cells, and the forms in which users may give a cell, a size and a piece."""

from collections.abc import Iterable, Sequence
from typing import SupportsIndex, TypeAlias

Cell: TypeAlias = tuple[int, int]
CellLike: TypeAlias = Sequence[SupportsIndex]
SizeLike: TypeAlias = SupportsIndex | Sequence[SupportsIndex]
PieceLike: TypeAlias = str | Sequence[SupportsIndex] | Iterable[Sequence[SupportsIndex]]
