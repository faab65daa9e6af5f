"""Prints the changelog's notes for a tag such as v0.3.0, and fails unless every package has that version."""

import json
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def main(tag: str) -> None:
    (crates,) = re.findall(r'^version = "(.*)"', (ROOT / "Cargo.toml").read_text("utf-8"), re.MULTILINE)
    package = json.loads((ROOT / "js" / "package.json").read_bytes())["version"]
    if not tag == f"v{crates}" == f"v{package}":
        sys.exit(f"The tag is {tag}, but Cargo.toml has {crates} and js/package.json has {package}.")
    sections = (ROOT / "CHANGELOG.md").read_text("utf-8").split("\n## ")
    notes = dict(section.split("\n", 1) for section in sections).get(crates.removesuffix(".0"))
    if notes is None:
        sys.exit(f"CHANGELOG.md has no heading for {crates}.")
    sys.stdout.buffer.write(notes.strip().encode() + b"\n")


if __name__ == "__main__":
    main(sys.argv[1])
