"""gridleap beside OR-Tools CP-SAT and Graphillion, and its NumPy look-ups.

    pip install . ortools graphillion
    python crates/benchmarks/peers.py [REQUESTS.tsv]

A file of requests has the columns piece, board (ROWSxCOLS, or rows of . and # joined by /), tour (open or
closed), start and end (ROW,COL from 1, or empty).
"""

import csv
import importlib
import itertools
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import gridleap
import numpy
from numpy.typing import NDArray

Cell = tuple[int, int]
T = TypeVar("T")
LEAPS = {
    "knight": "1,2", "pen": "0,3+2,2", "king": "0,1+1,1", "wazir": "0,1", "zebra": "2,3", "giraffe": "1,4",
    "fiveleaper": "0,5+3,4",
}  # fmt: skip


def timed(work: Callable[[], T]) -> tuple[float, T]:
    began = time.perf_counter()
    result = work()
    return time.perf_counter() - began, result


def row(work: str, ours: float, peer: str, theirs: float) -> None:
    print(f"| {work} | {ours * 1000:.1f} ms | {peer} | {theirs:.2f} s | {ours / theirs:.5f} |", flush=True)


@dataclass
class Request:
    piece: str
    free: NDArray[numpy.bool_]
    closed: bool
    start: Cell | None = None
    end: Cell | None = None

    def graph(self) -> tuple[dict[Cell, int], list[tuple[int, int]]]:
        leaps = [[int(side) for side in leap.split(",")] for leap in LEAPS.get(self.piece, self.piece).split("+")]
        signs = list(itertools.product((1, -1), repeat=2))
        moves = sorted({(a * s, b * t) for leap in leaps for a, b in (leap, leap[::-1]) for s, t in signs})
        nodes = {(r, c): node for node, (r, c) in enumerate(numpy.argwhere(self.free).tolist())}
        return nodes, [
            (nodes[r, c], nodes[r + a, c + b]) for r, c in nodes for a, b in moves if (r + a, c + b) in nodes
        ]

    def ours(self) -> bool:
        try:
            gridleap.tour(self.free, piece=self.piece, closed=self.closed, start=self.start, end=self.end)
        except gridleap.NoTour:
            return False
        return True

    def cp_sat(self) -> tuple[float, bool]:
        """The time is that of solving alone, on one worker."""
        cp_model: Any = importlib.import_module("ortools.sat.python.cp_model")
        nodes, arcs = self.graph()
        if not self.closed:
            arcs += [(len(nodes), node) for cell, node in nodes.items() if self.start in (None, cell)]
            arcs += [(node, len(nodes)) for cell, node in nodes.items() if self.end in (None, cell)]
        if len({node for node, _ in arcs}) < len(nodes) or self.closed and len(nodes) < 3:
            return 0.0, False
        model, solver = cp_model.CpModel(), cp_model.CpSolver()
        model.add_circuit([(a, b, model.new_bool_var("")) for a, b in arcs])
        solver.parameters.num_workers = 1
        seconds, status = timed(lambda: solver.solve(model))
        return seconds, status != cp_model.INFEASIBLE


def against_cp_sat(work: str, requests: list[Request]) -> None:
    ours = theirs = 0.0
    for request in requests:
        (our_time, our_answer), (their_time, their_answer) = timed(request.ours), request.cp_sat()
        assert our_answer == their_answer, request
        ours, theirs = ours + our_time, theirs + their_time
    row(work, ours, "CP-SAT", theirs)


def with_holes(piece: str, seed: int) -> Request:
    free = numpy.ones((50, 50), bool)
    for colour in (0, 1):
        inner = [cell for cell in itertools.product(range(3, 47), repeat=2) if sum(cell) % 2 == colour]
        free[tuple(numpy.random.default_rng(seed).permutation(inner)[:25].T)] = False
    return Request(piece, free, closed=True)


def read_request(fields: dict[str, str]) -> Request:
    board = fields["board"]
    if "x" in board:
        free = numpy.ones([int(side) for side in board.split("x")], bool)
    else:
        free = numpy.array([list(line) for line in board.split("/")]) == "."
    places = (fields[name].split(",") for name in ("start", "end"))
    start, end = ((int(place[0]) - 1, int(place[1]) - 1) if place[0] else None for place in places)
    return Request(fields["piece"], free, fields["tour"] == "closed", start, end)


def against_graphillion(piece: str) -> None:
    graph_set: Any = importlib.import_module("graphillion").GraphSet
    graph_set.set_universe([(a, b) for a, b in Request(piece, numpy.ones((6, 6), bool), True).graph()[1] if a < b])
    theirs, expected = timed(lambda: graph_set.cycles(is_hamilton=True).len())
    ours, count = sorted(timed(lambda: gridleap.count(6, piece=piece, closed=True)) for _ in range(5))[2]
    assert count == expected
    row(f"count {piece} 6, closed", ours, "Graphillion", theirs)


def arrays() -> None:
    tour = gridleap.tour(10**9, closed=True)
    steps = numpy.random.default_rng(0).integers(1, 10**18, 10**6)
    cells = tour.cell_at(steps)
    assert (tour.step_at(cells) == steps.astype(numpy.uint64)).all()
    works: dict[str, Callable[[], object]] = {
        "cell_at": partial(tour.cell_at, steps),
        "step_at": partial(tour.step_at, cells),
    }
    for name, work in works.items():
        print(f"| `{name}` of 10⁶ in NumPy | {sorted(timed(work)[0] for _ in range(15))[7] * 1000:.2f} ns each | | | |")


def main() -> None:
    arrays()
    for piece in ("knight", "pen"):
        against_graphillion(piece)
        against_cp_sat(f"two closed {piece} tours, 50², 2% holes", [with_holes(piece, seed) for seed in range(2)])
    for path in sys.argv[1:]:
        with open(path) as file:
            requests = [read_request(fields) for fields in csv.DictReader(file, delimiter="\t")]
        against_cp_sat(f"{len(requests)} small requests", requests)


if __name__ == "__main__":
    main()
