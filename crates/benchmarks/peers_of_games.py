"""Longest paths and Zip beside OR-Tools CP-SAT, on the cases that the benchmark writes.

    pip install ortools
    GRIDLEAP_CASES=zip.tsv cargo run --release -p benchmarks -- zip       # or longest
    python crates/benchmarks/peers_of_games.py zip zip.tsv [EVERY]

With EVERY, it takes one case in so many. CP-SAT has one worker and 10 s for a case; its time is that of solving alone.
"""

import importlib
import json
import sys
import time
from collections.abc import Iterable
from typing import Any

cp_model: Any = importlib.import_module("ortools.sat.python.cp_model")

Cell = tuple[int, int]
LIMIT = 10.0
LEAPS = {
    "knight": [(1, 2)], "pen": [(0, 3), (2, 2)], "king": [(0, 1), (1, 1)], "wazir": [(0, 1)], "camel": [(1, 3)],
    "zebra": [(2, 3)], "giraffe": [(1, 4)], "antelope": [(3, 4)], "flamingo": [(1, 6)], "fiveleaper": [(0, 5), (3, 4)],
}  # fmt: skip


def arcs_of(model: Any, cells: list[Cell], piece: str) -> dict[tuple[int, int], Any]:
    nodes = list(enumerate(cells))
    leaps = [sorted(leap) for leap in LEAPS[piece]]
    return {
        (a, b): model.new_bool_var("")
        for a, here in nodes
        for b, there in nodes
        if sorted(abs(x - y) for x, y in zip(here, there, strict=True)) in leaps
    }


def solve(model: Any) -> tuple[float, Any, Any]:
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = LIMIT
    began = time.perf_counter()
    status = solver.solve(model)
    return time.perf_counter() - began, status, solver


def add_circuit(model: Any, arcs: Iterable[tuple[tuple[int, int], Any]]) -> None:
    model.add_circuit([(a, b, taken) for (a, b), taken in arcs])


def longest(line: str) -> tuple[float, float, bool]:
    """Our seconds, CP-SAT's, and whether it finished."""
    piece, side, closed, length, _, seconds, moves = line.split("\t")
    game = [(int(row), int(col)) for row, col in (move.split(",") for move in moves.split())]
    cells = [cell for row in range(int(side)) for col in range(int(side)) if (cell := (row, col)) not in game[:-1]]
    model = cp_model.CpModel()
    arcs = arcs_of(model, cells, piece)
    left_out = [model.new_bool_var("") for _ in cells]
    arcs |= {(node, node): skipped for node, skipped in enumerate(left_out)}
    if closed == "true":
        model.add(sum(left_out) <= len(cells) - 3)
    else:
        starts = [cells.index(game[-1])] if game else range(len(cells))
        arcs |= {(len(cells), node): model.new_bool_var("") for node in starts}
        arcs |= {(node, len(cells)): model.new_bool_var("") for node in range(len(cells))}
    add_circuit(model, arcs.items())
    model.minimize(sum(left_out))
    theirs, status, solver = solve(model)
    if status in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
        found = 0 if status == cp_model.INFEASIBLE else int(side) ** 2 - round(solver.objective_value)
        assert found == int(length), line
    return float(seconds), theirs, status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)


def zip_board(line: str) -> tuple[float, float, bool]:
    """A circuit, in which each cell has the number of the last waypoint before it."""
    count, seconds, text = line.split("\t")
    board = json.loads(text)
    cells = [(row + 1, col + 1) for row in range(board["rows"]) for col in range(board["cols"])]
    waypoints = [cells.index((row, col)) for row, col in [board["start"], *board.get("via", []), board["end"]]]
    walls = {frozenset(cells.index((row, col)) for row, col in wall) for wall in board.get("walls", [])}
    model = cp_model.CpModel()
    arcs = {arc: taken for arc, taken in arcs_of(model, cells, "wazir").items() if frozenset(arc) not in walls}
    legs = [model.new_int_var(0, len(waypoints) - 1, "") for _ in cells]
    for leg, node in enumerate(waypoints):
        model.add(legs[node] == leg)
    for (a, b), taken in arcs.items():
        model.add(legs[b] == legs[a] + (b in waypoints)).only_enforce_if(taken)
    add_circuit(model, [*arcs.items(), ((waypoints[-1], waypoints[0]), True)])
    first, status, solver = solve(model)
    if status == cp_model.UNKNOWN:
        return float(seconds), first, False
    model.add_bool_or([~taken for taken in arcs.values() if solver.value(taken)])
    second, status, _ = solve(model)
    assert status == cp_model.UNKNOWN or (status == cp_model.INFEASIBLE) == (count == "1"), line
    return float(seconds), first + second, status != cp_model.UNKNOWN


def main() -> None:
    work, path, *every = sys.argv[1:]
    with open(path) as file:
        lines = file.read().splitlines()[:: int(every[0]) if every else 1]
    ours, theirs, finished = map(sum, zip(*map({"longest": longest, "zip": zip_board}[work], lines), strict=True))
    print(
        f"| {work}, {len(lines)} | {ours:.2f} s | CP-SAT, {finished} decided | {theirs:.1f} s | {ours / theirs:.4f} |"
    )


if __name__ == "__main__":
    main()
