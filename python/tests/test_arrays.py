"""Arrays and data frames in, and tours and puzzles out."""

import io
import itertools

import gridleap
import matplotlib
import numpy
import pandas
import pytest
from gridleap import spiral

matplotlib.use("agg")

CSV = "1,,\n,,\n,,9\n"
STEPS = numpy.array([[1, 0, 0], [0, 0, 0], [0, 0, 9]])


def frame(text, **options):
    return pandas.read_csv(io.StringIO(text), **{"header": None, "skip_blank_lines": False, **options})


@pytest.mark.parametrize(
    "board",
    [
        *(STEPS.astype(kind) for kind in ("i1", "u4", ">i8", "f4", "f8", str, object)),
        STEPS.tolist(),
        numpy.where(STEPS, STEPS, numpy.nan),
        numpy.where(STEPS, STEPS, -1),
        numpy.asfortranarray(STEPS),
        frame(CSV),
        frame(CSV).astype("Int64"),
        frame("1,.,.\n.,.,.\n.,.,9\n"),
        pandas.DataFrame(STEPS, columns=list("xyz"), index=[3, 2, 1]),
        pandas.DataFrame(STEPS, columns=[1, 2, 3], index=[1, 2, 3]),
        pandas.DataFrame(STEPS, columns=["V1", "V2", "V3"]),
        STEPS.astype("S1"),
        frame("row,A,B,C\n1,1,,\n2,,,\n3,,,9\n", header=0, index_col=0),
    ],
)
def test_an_array_or_a_frame_is_the_board_of_its_csv(board):
    assert gridleap.read_board(board) == gridleap.read_board(CSV)
    assert gridleap.count(board, piece="wazir") == 2


def test_holes_come_from_marks_masks_and_keywords():
    expected = gridleap.read_board("1 . .\n. # .\n. . .")
    steps = numpy.array([[1, 0, 0], [0, -1, 0], [0, 0, 0]])
    assert gridleap.read_board(frame("1,,\n,#,\n,,\n")) == expected
    assert gridleap.read_board(numpy.ma.masked_less(steps, 0)) == expected
    assert gridleap.read_board(steps, hole="-1") == expected
    assert gridleap.tour(pandas.DataFrame(steps >= 0).astype("boolean")).board.holes == {(1, 1)}
    with pytest.raises(ValueError, match="`hole`.*read_board"):
        gridleap.tour(steps)


@pytest.mark.parametrize("shape", [(1, 1), (1, 5), (5, 1), (4, 2), (2, 4), (3, 3)])
@pytest.mark.parametrize("empty", [0, numpy.nan, None, "."])
def test_an_empty_array_keeps_its_shape(shape, empty):
    assert gridleap.read_board(numpy.full(shape, empty)) == gridleap.Board(shape)


def test_a_first_row_that_counts_is_no_header():
    assert gridleap.read_board(numpy.array([[1, 2, 3], [0, 0, 0]])).steps == {1: (0, 0), 2: (0, 1), 3: (0, 2)}


@pytest.mark.parametrize(
    "text",
    [
        *(CSV, "1,.,.\n.,.,.\n", "1,2,3\n0,0,0\n", "0,1,2\n0,0,0\n", "o,o,#\no,o,o\n", "True,True\nTrue,False\n"),
        *(pandas.DataFrame(STEPS).to_csv(), "row,A,B\n1,,\n2,,\n", "index,0,1\n0,0,0\n1,0,0\n"),
    ],
)
def test_a_frame_whose_header_ate_a_row_is_refused(text):
    with pytest.raises(ValueError, match="header=None"):
        gridleap.count(frame(text, header=0), piece="wazir")


@pytest.mark.parametrize("board", [STEPS / 2, STEPS * 100, STEPS - 5, STEPS[None], STEPS[:0], STEPS + numpy.inf])
def test_what_is_no_board_is_refused(board):
    with pytest.raises(ValueError):
        gridleap.count(board)


def test_a_frame_may_list_steps():
    steps = pandas.DataFrame({"value": [1, 9], "col": [0, 2], "row": [0, 2]})
    assert gridleap.read_board(steps, size=3) == gridleap.read_board(CSV)
    with pytest.raises(ValueError, match="size"):
        gridleap.count(steps)


def test_a_frame_is_a_list_of_antennas_from_0():
    antennas = [("a", 1, 2), ("a", 3, 3), ("7", 0, 0), ("7", 2, 1)]
    expected = list(gridleap.antinode_cells(antennas, size=9, part=2))
    named = pandas.DataFrame(antennas, columns=["frequency", "row", "col"], index=[9, 8, 7, 6])
    turned = named.rename(columns={"row": "y", "col": "x"})[["x", "y", "frequency"]].assign(note="on a hill")
    for listed in (pandas.DataFrame(antennas), named, turned, named.astype({"row": float})):
        assert list(gridleap.antinode_cells(listed, size=9, part=2)) == expected
    assert gridleap.antinodes(numpy.array([list("...a..a...")])) == (2, 4)
    assert gridleap.antinodes(named[:0], size=9) == (0, 0)
    with pytest.raises(ValueError, match="0 to 2"):
        gridleap.antinodes(named, size=3)
    with pytest.raises(TypeError, match="size"):
        gridleap.antinodes(named)


def test_a_tour_prints_as_its_grid_and_goes_into_pandas():
    tour = gridleap.tour((3, 4), start=(0, 0), end=(2, 3))
    assert str(tour) == " 1  4  7 10\n 8 11  2  5\n 3  6  9 12"
    assert pandas.DataFrame(tour).to_numpy().tolist() == numpy.asarray(tour).tolist()
    assert gridleap.check(pandas.DataFrame(tour)) == "open"
    assert gridleap.check(str(gridleap.tour("hex:3")), hex=True)
    assert str(gridleap.tour(10**9)).endswith("of 1000000000x1000000000; save writes it all")


def test_a_puzzle_is_a_board_and_an_array():
    (puzzle,) = gridleap.puzzles(gridleap.Board(5, holes=[(2, 2)]), piece="hidato")
    assert gridleap.explain(puzzle) == gridleap.explain(puzzle.board)
    assert gridleap.count(puzzle) == 1 and gridleap.next_step(puzzle).status == "step"
    assert gridleap.book(puzzle).to_bytes().startswith(b"%PDF")
    for grid in (numpy.asarray(puzzle), pandas.DataFrame(puzzle)):
        board = gridleap.read_board(grid, hole="-1")
        assert (board.steps, board.holes) == (puzzle.clues, {(2, 2)})
    with pytest.raises(TypeError, match="no board"):
        gridleap.count(puzzle.solution)


def test_a_plot_has_each_leap_and_number_at_its_cell():
    from matplotlib import pyplot

    tour = gridleap.tour((5, 6), closed=True)
    figure, (left, right) = pyplot.subplots(1, 2)
    assert tour.plot(left) is left
    points = [(col, row) for row, col in tour.cells()]
    leaps = [tuple(map(tuple, leap)) for leap in left.collections[-1].get_segments()]
    assert leaps == list(itertools.pairwise([*points, points[0]]))
    assert [(text.get_text(), text.get_position()) for text in left.texts][7] == ("8", points[7])

    (puzzle,) = gridleap.puzzles(5, zip=True)
    puzzle.plot(right, answer=True)
    assert (len(right.texts), len(right.lines)) == (len(puzzle.clues), len(puzzle.board.walls))
    figure.savefig(io.BytesIO())
    wrapped = gridleap.tour((6, 3), wrap="cylinder").plot().collections[-1].get_segments()
    assert wrapped and all(abs((end - start).prod()) == 2 for start, end in wrapped)
    assert not gridleap.tour("hex:3").plot(style="line").texts
    with pytest.raises(ValueError, match="slice"):
        gridleap.tour(1000).plot()


def test_chunks_load_in_a_circle_and_skip_a_mask():
    square = sorted(spiral.rings(9), key=lambda point: point[0] ** 2 + point[1] ** 2)
    assert list(spiral.rings(9, nearest=True)) == [(x, y) for x, y in square if x * x + y * y <= 81]
    assert next(spiral.rings(2**30, nearest=True)) == (0, 0)

    mask = numpy.random.default_rng(1).random((7, 9)) > 0.3
    order = spiral.order(mask, nearest=True, start=5)
    cells = [cell for cell in spiral.order((7, 9), nearest=True) if mask[cell]]
    assert list(order) == cells == [order[index] for index in range(len(order))]
    assert [order.grid()[cell] for cell in cells] == [order.number_at(cell) for cell in cells]
    assert (order.grid()[~mask] == 4).all() and order.number_at(cells[0]) == 5
    assert next(iter(spiral.order(10**9, nearest=True, centre=(3, 4)))) == (3, 4)
