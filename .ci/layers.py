"""Fails if the library's parts import each other in a circle, at the top or within the engine. Tests may."""

import graphlib
import re
import sys
from collections import defaultdict
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "crates" / "gridleap" / "src"
IMPORT = re.compile(r"\b(crate|super)::((?:\w+::)*)(\{[^}]*\}|\w+)")


def homes_of_root_names() -> dict[str, str]:
    """The module of each name that the library offers at its root."""
    exports = re.findall(r"^pub use (\w+)::(.*);", (SOURCE / "lib.rs").read_text(), re.MULTILINE)
    return {name: module for module, names in exports for name in re.findall(r"\w+", names)}


def part_of(module: list[str]) -> str:
    return "::".join(module[:2] if module[0] == "engine" else module[:1])


def main() -> None:
    homes = homes_of_root_names()
    imports = defaultdict(set)
    for path in SOURCE.rglob("*.rs"):
        module = [name for name in path.relative_to(SOURCE).with_suffix("").parts if name != "mod"]
        if module[-1] in ("lib", "tests", "examples"):
            continue
        code = re.sub(r"//.*", "", path.read_text().split("#[cfg(test)]\nmod tests {")[0])
        for root, middle, names in IMPORT.findall(code):
            for name in re.findall(r"\w+", names):
                target = ([] if root == "crate" else module[:-1]) + middle.split("::")[:-1] + [name]
                target[0] = homes.get(target[0], target[0])
                imports[part_of(module)].add(part_of(target))
    try:
        graphlib.TopologicalSorter({part: others - {part} for part, others in imports.items()}).prepare()
    except graphlib.CycleError as circle:
        sys.exit("These import each other in a circle: " + " <- ".join(circle.args[1]))


if __name__ == "__main__":
    main()
