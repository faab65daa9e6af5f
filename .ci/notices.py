"""Prints NOTICES.txt: the licences of all that the program, the two packages and the page are built from.

Run `npm --prefix web ci` first, and then `python .ci/notices.py > crates/gridleap-cli/NOTICES.txt`
whenever a lock file changes.
"""

import json
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parents[1]
SHIPPED = ["gridleap-cli", "gridleap-py", "gridleap-js"]
# The service worker is made of these, although npm has them as tools.
WORKBOX = ["workbox-core", "workbox-precaching", "workbox-routing", "workbox-strategies", "workbox-window"]
NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)

# A name and version, the licence that it states, and its folder.
Package = tuple[str, str, Path]


def cargo(*arguments: str) -> str:
    return subprocess.run(
        ["cargo", *arguments, "--locked"], cwd=ROOT, check=True, stdout=subprocess.PIPE
    ).stdout.decode()


def crates() -> Iterator[Package]:
    chosen = [f"--package={name}" for name in SHIPPED]
    tree = cargo("tree", *chosen, "--edges=normal,no-proc-macro", "--target=all", "--prefix=none")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    for crate in json.loads(cargo("metadata", "--format-version=1", "--all-features"))["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in used:
            folder = Path(crate["manifest_path"]).parent
            yield f"{crate['name']} {crate['version']}", crate["license"] or "see below", folder
            for fonts in folder.glob("assets/*fonts*"):
                yield fonts.name, "the licence of the font", fonts


def modules() -> Iterator[Package]:
    locked = json.loads((ROOT / "web" / "package-lock.json").read_bytes())["packages"]
    names = [*(name for name in locked[""]["dependencies"] if name != "gridleap"), *WORKBOX]
    for name in names:
        module = locked[f"node_modules/{name}"]
        names.extend(needed for needed in module.get("dependencies", ()) if needed not in names)
        yield f"{name} {module['version']}", module["license"], ROOT / "web" / "node_modules" / name


def texts(licence: str, folder: Path) -> list[str]:
    files = sorted(file for file in folder.iterdir() if file.is_file() and NOTICE.match(file.name))
    # Where the choice is ours, we take the shorter licence.
    if re.search(r" OR |/", licence) and any("MIT" in file.name for file in files):
        files = [file for file in files if "APACHE" not in file.name.upper()]
    lines = ("\n".join(line.rstrip() for line in file.read_text("utf-8").splitlines()).strip() for file in files)
    return list(lines) or ["These have no licence file of their own. The standard text of the licence named applies."]


def main() -> None:
    owners = defaultdict(list)
    for name, licence, folder in sorted([*crates(), *modules()]):
        for text in texts(licence, folder):
            owners[text].append(f"{name} ({licence})")
    print("gridleap is built from the packages below. Each group is followed by its notice.")
    for text, names in owners.items():
        print("", "=" * 80, *names, "-" * 80, text, sep="\n")


if __name__ == "__main__":
    main()
