"""Has VeriPB verify the proofs of a seeded sample of noes, and reject a damaged one.

python .ci/proofs.py PROGRAM
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

PIECES = ["knight", "knight", "pen", "wazir", "wazir", "zebra", "camel"]
KINDS = {"colour", "unreachable", "too-few-leaps", "too-few-neighbours", "search"}
SAMPLES_OF_AN_ARGUMENT = 8


def is_verified(folder: Path) -> bool:
    checker = subprocess.run(["veripb", "model.opb", "proof.pbp"], cwd=folder, capture_output=True, text=True)
    return checker.returncode == 0 and "VERIFIED UNSATISFIABLE" in checker.stdout


def random_board(dice: random.Random) -> dict[str, object]:
    rows, cols = dice.randint(1, 9), dice.randint(3, 10)
    cells = [[row, col] for row in range(1, rows + 1) for col in range(1, cols + 1)]
    dice.shuffle(cells)
    closed = dice.random() < 0.4
    ends = {end: cells.pop() for end in ["start", "end"][: 2 - closed] if dice.random() < 0.3}
    holes = cells[1 : dice.choice([0, 3, len(cells) // 4])]
    return {"rows": rows, "cols": cols, "closed": closed, "holes": holes, **ends}


def main(program: str, folder: Path) -> None:
    dice = random.Random(15)
    seen: Counter[tuple[str, str]] = Counter()
    for _ in range(1500):
        board = json.dumps(random_board(dice))
        command = [program, "tour", "--board", "-", "--piece", dice.choice(PIECES), "--format", "json"]
        answer = json.loads(subprocess.run(command, input=board, capture_output=True, text=True).stdout)
        if answer["status"] != "impossible":
            continue
        sort = (answer["reason"]["kind"], answer["reason"]["argument"])
        if seen[sort] < SAMPLES_OF_AN_ARGUMENT:
            seen[sort] += 1
            subprocess.run([*command, "--proof", str(folder)], input=board, capture_output=True, text=True)
            assert is_verified(folder), (command, board)
    assert {kind for kind, _ in seen} >= KINDS, seen

    subprocess.run([program, "tour", "7", "--closed", "--proof", str(folder)], capture_output=True)
    assert is_verified(folder)
    proof = folder / "proof.pbp"
    # One constraint is left out of a sum.
    proof.write_text(re.sub(r" \d+ \+", "", proof.read_text(), count=1))
    assert not is_verified(folder), "a damaged proof was verified"
    print(f"{seen.total()} proofs of {len(seen)} arguments are verified")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(str(Path(sys.argv[1]).resolve()), Path(scratch))
