"""Checks every leap of a tour of 10**10 cells on a dask cluster, without trusting gridleap.

    python check_on_cluster.py [--side 100000] [--scheduler ADDRESS]

The tour goes to the workers as a plan of a few kilobytes, and each computes only its own chunks. If every
step but the last has the next one a leap away, and step 1 is there, then the steps 1 to N are all on a board
of N cells: a tour.
"""

import argparse
from typing import Any

import dask.array
import gridleap
import numpy
from distributed import Client, LocalCluster
from numpy.typing import NDArray

REACH = 2
KNIGHT = [(down, right) for down in range(-2, 3) for right in range(-2, 3) if abs(down * right) == 2]


def has_next(steps: NDArray[Any]) -> NDArray[numpy.bool_]:
    """For a chunk with a rim of its neighbours' cells: whether the next step is a leap away."""
    rows, cols = (side - 2 * REACH for side in steps.shape)
    wanted = steps[REACH:-REACH, REACH:-REACH] + 1
    found = numpy.zeros((rows, cols), bool)
    for down, right in KNIGHT:
        found |= steps[REACH + down : REACH + down + rows, REACH + right : REACH + right + cols] == wanted
    return found


def faults(tour: Any, chunk: int) -> int:
    """The cells that break the tour."""
    grid = dask.array.from_array(tour, chunks=chunk)
    rimmed = dask.array.overlap.overlap(grid, depth=REACH, boundary=0)
    goes_on = rimmed.map_blocks(has_next, chunks=grid.chunks, meta=numpy.empty((0, 0), bool))
    stuck, firsts = dask.array.compute((~goes_on & (grid != grid.size)).sum(), (grid == 1).sum())
    return int(stuck) + abs(int(firsts) - 1)


def main() -> None:
    parser = argparse.ArgumentParser(description="Check every leap of a knight's tour on a dask cluster.")
    parser.add_argument("--side", type=int, default=100_000)
    parser.add_argument("--chunk", type=int, default=2_000)
    parser.add_argument("--scheduler", help="a running cluster; without one, two workers start on this machine")
    options = parser.parse_args()
    tour = gridleap.tour(options.side)
    cluster = options.scheduler or LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with Client(cluster):
        found = faults(tour, options.chunk)
    if not options.scheduler:
        cluster.close()
    print(f"{tour.steps} steps checked, {found} faults")
    raise SystemExit(1 if found else 0)


if __name__ == "__main__":
    main()
