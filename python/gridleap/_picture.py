"""Pictures that show themselves in a notebook, and files that are replaced only when whole."""

import os
import secrets
from collections.abc import Callable
from pathlib import Path

PICTURES = ("svg", "png", "gif")
DESCRIPTORS = ("/dev/stdout", "/dev/stderr", "/dev/fd", "/proc")


def replace_file(path: str | os.PathLike[str], write: Callable[[Path], object]) -> None:
    """`write` appends to the path that it is given."""
    target = Path(path)
    is_descriptor = any(target.is_relative_to(special) for special in DESCRIPTORS)
    if is_descriptor or target.exists() and not target.is_file():
        write(target)
        return
    if target.exists():
        # A rename would replace even a file that may not be written.
        target.open("ab").close()
    target = target.resolve()
    temporary = target.with_name(f".gridleap-{secrets.token_hex(6)}")
    try:
        write(temporary)
        if target.exists():
            temporary.chmod(target.stat().st_mode)
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)


def write_file(path: str | os.PathLike[str], content: bytes) -> None:
    def write(target: Path) -> None:
        with target.open("ab") as file:
            file.write(content)

    replace_file(path, write)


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
        write_file(path, self._draw(extension(path)))

    def _repr_png_(self) -> bytes:
        return self._draw("png")
