"""Tours as arrays, their errors, and their pictures and files."""

import pickle
from pathlib import Path
from xml.etree import ElementTree

import gridleap
import numpy
import pytest
from gridleap import spiral

HUGE = gridleap.tour(2**32 - 1, piece="pen")


def test_a_mask_gets_a_tour_with_zeros_for_holes():
    mask = numpy.ones((6, 7), bool)
    mask[2, 3] = mask[4, 1] = False
    tour = gridleap.tour(mask, piece=[(0, 1), (1, 1)], start=(0, 0))
    grid, cells = numpy.asarray(tour), numpy.array(list(tour.cells()))
    assert ((grid > 0) == mask).all() and grid.dtype == tour.dtype == numpy.uint32
    assert grid[tuple(cells.T)].tolist() == list(range(1, 41))
    assert (abs(numpy.diff(cells, axis=0)).max(axis=1) == 1).all()
    assert gridleap.check(grid, piece="king") == gridleap.check_cells(cells, piece="king", board=mask)


KEYS = numpy.s_[3, -1, 2:9, ::-1, 5:5, 40:1:-7, 100:, :: 10**30, [0, -2, 5], numpy.array([[1], [2]])]


@pytest.mark.parametrize("first", KEYS)
def test_indexing_matches_numpy(first):
    tour = gridleap.tour((45, 50))
    grid = numpy.array([[tour.step_at((row, col)) for col in range(50)] for row in range(45)])
    for key in [first, (..., first), *((first, second) for second in KEYS), (None, 3, ...)]:
        assert numpy.array_equal(tour[key], grid[key]), key


def test_look_ups_are_exact_at_the_limit():
    steps = [1, 2**53 + 1, 2**63 + 5, HUGE.steps]
    cells = HUGE.cell_at(steps)
    assert [tuple(cell) for cell in cells.tolist()] == [HUGE.cell_at(step) for step in steps]
    assert HUGE.step_at(cells).tolist() == HUGE.step_at(tuple(cells.T)).tolist() == steps
    assert HUGE[-1, -1] == HUGE.step_at((2**32 - 2, 2**32 - 2))
    numbers = numpy.array([1, 31, 2**64 - 1], numpy.uint64)
    assert spiral.cell(numbers).tolist() == [[0, 0], [3, 3], [-2147483646, 2147483648]]
    assert (spiral.number(spiral.cell(numbers)) == numbers).all()
    assert spiral.number(spiral.cell(10**6000, shape="hex", start=-5), shape="hex", start=-5) == 10**6000


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (TypeError, lambda: gridleap.tour(1e9)),
        (ValueError, lambda: gridleap.tour(numpy.ones((5, 5)))),
        (TypeError, lambda: gridleap.tour(8, start="a1")),
        (TypeError, lambda: HUGE.cell_at(numpy.array([1.0]))),
        (ValueError, lambda: gridleap.tour(0)),
        (ValueError, lambda: gridleap.tour(10**5000)),
        (ValueError, lambda: gridleap.tour(8, start=(8, 0))),
        (ValueError, lambda: gridleap.tour(8, piece="nite")),
        (ValueError, lambda: gridleap.tour(8, time_limit=float("nan"))),
        (ValueError, lambda: numpy.asarray(HUGE)),
        (ValueError, lambda: gridleap.Tour(HUGE.to_bytes()[:-9])),
        (ValueError, lambda: gridleap.antinodes("a..\n..")),
        (ValueError, lambda: spiral.cell(0)),
        (IndexError, lambda: HUGE.cell_at(0)),
        (IndexError, lambda: HUGE.cell_at(10**30)),
        (IndexError, lambda: HUGE.cell_at(numpy.array([-(2**40)]))),
        (IndexError, lambda: HUGE.step_at(numpy.array([[0, 2**32]]))),
        (IndexError, lambda: HUGE[0, 0, 0]),
        (gridleap.NoTour, lambda: gridleap.tours(4)),
        (gridleap.InvalidTour, lambda: gridleap.check("1 2\n4 3")),
        (gridleap.Undecided, lambda: gridleap.count(10, time_limit=0.01)),
        (gridleap.Undecided, lambda: spiral.walk("wazir", max_steps=10)),
    ],
)
def test_each_failure_has_its_exception_and_can_be_pickled(error, call):
    with pytest.raises(error) as raised:
        call()
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_the_other_calls_give_known_answers():
    assert gridleap.count_by_start(5)[2, 2] == 64
    assert spiral.walk()[-1] == 2084
    assert spiral.tap("5 10") == "Line = 5, column = 4.\n"
    order = spiral.order((1, 10**9), centre=(0, 0))
    assert (len(order), order[-1], order.number_at((0, 5)), order.cell_at(6)) == (10**9, (0, 10**9 - 1), 6, (0, 5))
    assert gridleap.antinodes("...a..a...") == (2, 4)
    assert list(gridleap.antinode_cells("...a..a...", part=1)) == [(0, 0), (0, 9)]


def test_pictures_and_files(tmp_path):
    assert "rows 1" in HUGE._repr_svg_()
    picture = gridleap.draw_antinodes([("<", 0, 0), ("&", 1, 1)], size=3, part=1).to_bytes("svg")
    assert {"<", "&"} <= {node.text for node in ElementTree.fromstring(picture).iter()}
    for picture in [spiral.ulam(9), spiral.draw_walk(max_steps=50), spiral.order(4).draw()]:
        assert picture._repr_png_().startswith(b"\x89PNG")
    tour = gridleap.tour(9)
    for name in ["t.npy", "t.json", "t.txt"]:
        tour.save(tmp_path / name)
        assert gridleap.check(tmp_path / name) == "open"
    assert (numpy.load(tmp_path / "t.npy") == tour[:]).all()
    with pytest.raises(ValueError, match="too many"):
        HUGE.save(tmp_path / "t.txt")
    assert len(list(tmp_path.iterdir())) == 3 and gridleap.check(tmp_path / "t.txt") == "open"


@pytest.mark.skipif(not Path("/dev/fd").exists(), reason="needs /dev/fd")
def test_saving_to_a_descriptor_adds_to_its_file(tmp_path):
    log = tmp_path / "log"
    log.write_text("earlier\n")
    with log.open("a") as file:
        gridleap.tour(1).save(f"/dev/fd/{file.fileno()}")
    assert log.read_text() == "earlier\n1\n"
