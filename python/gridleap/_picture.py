"""Pictures that show themselves in a notebook."""

import base64
import os
from collections.abc import Callable
from pathlib import Path

from . import _native

PICTURES = ("svg", "png", "gif", "pdf")


def extension(path: str | os.PathLike[str]) -> str:
    return Path(path).suffix.lower().lstrip(".")


class Picture:
    """Something drawn, in whatever format is asked for. A notebook shows it."""

    __module__ = "gridleap"

    def __init__(self, draw: Callable[[str], bytes]) -> None:
        self._draw = draw

    def to_bytes(self, format: str = "png") -> bytes:
        """The picture as "svg", "png" or "pdf"; for a tour, also as an animated "gif"."""
        return self._draw(format)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the picture in the format that the extension names."""
        _native.write_file(path, self._draw(extension(path)))

    def _repr_png_(self) -> bytes | None:
        return self._draw("png")


class Finished(Picture):
    """A picture that has just one format."""

    def __init__(self, content: bytes, format: str) -> None:
        super().__init__(self._only)
        self._content = content
        self._format = format

    def _only(self, format: str) -> bytes:
        if format != self._format:
            raise ValueError(f"this can be written only as {self._format}, not as {format!r}")
        return self._content

    def to_bytes(self, format: str | None = None) -> bytes:
        return self._only(format or self._format)

    def _repr_png_(self) -> None:
        return None

    def _repr_html_(self) -> str | None:
        data = base64.b64encode(self._content).decode()
        return f'<img alt="an animation" src="data:image/gif;base64,{data}">' if self._format == "gif" else None
