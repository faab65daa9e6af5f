"""Pictures that show themselves in a notebook."""

import os
from collections.abc import Callable
from pathlib import Path

from . import _native

PICTURES = ("svg", "png", "gif")


def extension(path: str | os.PathLike[str]) -> str:
    return Path(path).suffix.lower().lstrip(".")


class Picture:
    """Something drawn, in whatever format is asked for. A notebook shows it."""

    __module__ = "gridleap"

    def __init__(self, draw: Callable[[str], bytes]) -> None:
        self._draw = draw

    def to_bytes(self, format: str = "png") -> bytes:
        """The picture as "svg" or "png"; for a tour, also as an animated "gif"."""
        return self._draw(format)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the picture in the format that the extension names."""
        _native.write_file(path, self._draw(extension(path)))

    def _repr_png_(self) -> bytes:
        return self._draw("png")
