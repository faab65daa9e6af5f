"""The package beside NumPy, Dask and threads."""

import os
import signal
import struct
import subprocess
import sys
import threading
import zlib
from pathlib import Path

import gridleap
import numpy
import pytest
from gridleap import spiral

ROOT = Path(__file__).parents[2]


def test_masks_and_comparisons_work_as_on_an_array():
    tour = gridleap.tour((5, 6), start=(2, 2))
    grid = numpy.asarray(tour)
    rows, cols = [True, False, True, False, False], numpy.arange(6) % 3 == 0
    for key in [grid > 20, rows, (slice(1, 3), cols), (rows, cols), (..., cols), (rows, 2)]:
        assert numpy.array_equal(tour[key], grid[key])
    with pytest.raises(IndexError, match="mask"):
        tour[cols]
    assert numpy.argwhere(tour == 1).tolist() == [[2, 2]] and (tour != 1).sum() == 29
    assert tour in {tour} and tour != gridleap.tour(5)


def test_dask_names_a_tour_by_its_plan():
    from dask.base import tokenize

    assert tokenize(gridleap.tour(50)) == tokenize(gridleap.tour(50)) != tokenize(gridleap.tour(50, seed=1))


def test_a_daemon_thread_at_work_ends_quietly():
    script = """
import threading, time, gridleap
threading.Thread(target=lambda: gridleap.count((9, 10)), daemon=True).start()
class Slow:
    def __del__(self, sleep=time.sleep): sleep(0.3)
slow = Slow()
time.sleep(0.1)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_only_a_large_float_gets_advice_on_how_to_write_it():
    with pytest.raises(TypeError, match="centre must be an integer, not float$"):
        spiral.order(5, centre=(2.0, 2.0))
    with pytest.raises(TypeError, match="1e9"):
        gridleap.tour(1e9)


def scanlines(png):
    """The rows of a PNG, as its filters have left them."""
    packed, at = b"", len(b"\x89PNG\r\n\x1a\n")
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        packed += png[at + 8 : at + 8 + length] if kind == b"IDAT" else b""
        at += length + 12
    (height,) = struct.unpack_from(">I", png, 20)
    return numpy.frombuffer(zlib.decompress(packed), numpy.uint8).reshape(height, -1)


@pytest.mark.parametrize(
    "draw",
    [
        lambda choice: spiral.ulam(21, start=1 + choice),
        lambda choice: spiral.draw_walk(max_steps=50 + choice),
        lambda choice: spiral.order(4, inward=bool(choice)).draw(),
        lambda choice: gridleap.tour(6, start=(0, choice)).draw(),
        lambda choice: gridleap.draw_antinodes("a...\n.a..\n....\n....", part=1 + choice),
    ],
)
def test_a_png_is_not_blank_and_follows_what_was_asked(draw):
    one, other = (scanlines(draw(choice)._repr_png_()) for choice in (0, 1))
    assert len(numpy.unique(one, axis=0)) > 10 and not numpy.array_equal(one, other)


def test_ctrl_c_stops_a_count_while_other_threads_run():
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        gridleap.count((9, 10), time_limit=30)


def test_a_cluster_of_two_checks_every_leap():
    example = ROOT / "python" / "examples" / "check_on_cluster.py"
    done = subprocess.run([sys.executable, example, "--side", "600", "--chunk", "200"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "360000 steps checked, 0 faults\n"), done.stderr


def test_the_cluster_example_notices_a_fault(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "python" / "examples")
    from check_on_cluster import faults

    grid = numpy.asarray(gridleap.tour(20))
    grid[[3, 11], 5] = grid[[11, 3], 5]
    assert faults(grid, 10) > 0
