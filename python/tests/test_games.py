import pickle
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import gridleap
import numpy
import pytest

ZIP = """
+---+---+---+
| 1 | 3     |
+   +---+   +
|         2 |
+---+---+---+
"""


def is_svg(text):
    return ElementTree.fromstring(text).tag.endswith("svg")


def test_a_game_gets_the_same_hint_in_every_form():
    cells = [(0, 0), (2, 1), (1, 3)]
    grid = numpy.zeros((3, 4), int)
    grid[tuple(numpy.transpose(cells))] = [1, 2, 3]
    for hint in (
        gridleap.hint(cells, board=(3, 4)),
        gridleap.hint("1,1 3,2 2,4", board=(3, 4)),
        gridleap.hint(grid, form="grid", board=(3, 4)),
        gridleap.hint(grid, form="grid"),
        gridleap.hint("1 . . .\n. . . 3\n. 2 . ."),
    ):
        assert (hint.status, hint.last_winnable, hint.instead) == ("lost", 1, ((1, 2),))
        assert is_svg(hint.reason._repr_svg_())
    assert gridleap.hint(list(gridleap.tour(5).cells()), board=5).status == "complete"
    with pytest.raises(gridleap.InvalidTour, match="no leap"):
        gridleap.hint([(0, 0), (0, 1)], board=5)


def test_a_no_draws_itself_and_still_pickles():
    with pytest.raises(gridleap.NoTour) as raised:
        gridleap.tour((4, 6), closed=True)
    assert is_svg(raised.value._repr_svg_()) and raised.value.draw().to_bytes("pdf").startswith(b"%PDF")
    again = pickle.loads(pickle.dumps(raised.value))
    assert (again.numbers, again._repr_svg_()) == (raised.value.numbers, None)


def test_a_stuck_method_has_its_path():
    paths = []
    for start in numpy.ndindex(8, 8):
        try:
            gridleap.tour(8, piece="pen", method="warnsdorff", start=start)
        except gridleap.Undecided as stuck:
            assert stuck.cells[0] == start and is_svg(stuck._repr_svg_())
            paths.append(stuck.cells)
    assert paths


def test_proofs_and_traces_are_written(tmp_path):
    assert gridleap.proof(5) is None
    gridleap.proof(5, closed=True).save(tmp_path / "no")
    assert "x_1_1_2_3" in (tmp_path / "no" / "model.opb").read_text()
    gridleap.trace(5, method="backtrack").save(tmp_path / "trace.gif")
    assert (tmp_path / "trace.gif").read_bytes().startswith(b"GIF")


def test_walls_and_order_are_kept():
    board = gridleap.read_board(ZIP, zip=True)
    assert board.walls == {((0, 0), (0, 1)), ((0, 1), (1, 1))} and is_svg(board._repr_svg_())
    assert numpy.asarray(gridleap.tour(pickle.loads(pickle.dumps(board)))).tolist() == [[1, 6, 5], [2, 3, 4]]
    with pytest.raises(gridleap.InvalidTour, match="wall"):
        gridleap.check([[1, 2, 3], [6, 5, 4]], board=board)
    with pytest.raises(ValueError, match="walls"):
        gridleap.read_board(ZIP)


def test_wrapping_and_symmetry_reach_every_function():
    assert gridleap.count(4, closed=True, wrap="torus") == gridleap.count(gridleap.Board(4, wrap="torus"), closed=True)
    assert len(list(gridleap.tours(6, symmetry="quarter"))) == 10
    tour = pickle.loads(pickle.dumps(gridleap.tour(4, closed=True, wrap="torus")))
    assert gridleap.check(tour) == gridleap.check(numpy.asarray(tour), wrap="torus") == "closed"
    with pytest.raises(gridleap.InvalidTour):
        gridleap.check(numpy.asarray(tour))


def test_a_puzzle_prints_pickles_and_is_explained():
    (puzzle,) = pickle.loads(pickle.dumps(gridleap.puzzles(6, piece="hidato", level="expert")))
    explanation = gridleap.explain(gridleap.read_board(str(puzzle)), piece="king")
    placed = {deduction.step: deduction.cell for deduction in explanation.deductions if deduction.step}
    assert explanation.level == "expert"
    assert placed | dict(puzzle.board.steps) == dict(enumerate(puzzle.solution.cells(), 1))
    assert is_svg(puzzle._repr_svg_()) and is_svg(puzzle.draw(answer=True).to_bytes("svg"))
    assert puzzle.clues == puzzle.board.steps and len(set(explanation.deductions)) == len(explanation.deductions)


def test_the_clues_of_zip_are_in_order_from_1():
    (puzzle,) = gridleap.puzzles(5, zip=True)
    steps = [puzzle.solution.step_at(cell) for cell in puzzle.clues.values()]
    assert list(puzzle.clues) == list(range(1, len(steps) + 1))
    assert steps == sorted(steps) and (steps[0], steps[-1]) == (1, 25)


def test_an_ambiguous_puzzle_names_a_cell_and_its_two_steps():
    with pytest.raises(gridleap.Ambiguous) as raised:
        gridleap.explain(gridleap.Board(2, steps={1: (0, 0)}), piece="wazir")
    again = pickle.loads(pickle.dumps(raised.value))
    assert again.cell in [(0, 1), (1, 0)] and sorted(again.steps) == [2, 4] and str(again) == str(raised.value)


def test_the_pairs_of_an_antinode_are_named():
    assert gridleap.antinode_pairs("a.a..b.b.", (0, 4), part=1) == [("a", ((0, 0), (0, 2)))]
    assert gridleap.antinodes("a.a..b.b.", part=1, frequency="b") == 1


def test_threads_may_share_a_listing():
    listing = gridleap.tours(5)
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(lambda _: sum(1 for _ in listing), range(4))) == 1728
