"""Text, paths and arrays are read rightly or refused."""

import pickle
from pathlib import Path

import gridleap
import numpy
import pytest

TOUR = numpy.array([[1, 4, 7, 10], [8, 11, 2, 5], [3, 6, 9, 12]])


@pytest.mark.parametrize("call", [gridleap.antinodes, gridleap.read_board, gridleap.check, gridleap.spiral.tap])
@pytest.mark.parametrize("name", ["input.txt", "data/day8", "puzzle"])
def test_a_file_name_is_not_read_as_text(call, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("puzzle").write_text("1 2")
    with pytest.raises(ValueError, match="pathlib.Path"):
        call(name)


def test_an_array_may_count_from_0():
    assert gridleap.check(TOUR - 1) == "open"
    # With its 0 as a hole, it would not close.
    assert gridleap.check([[0, 1], [3, 2]], piece="wazir", closed=True) == "closed"
    with pytest.raises(gridleap.InvalidTour):
        gridleap.check([[0, 9, 8], [1, 2, 7], [4, 3, 6]], piece="wazir")


RING = [[1, 2, 3], [8, 0, 4], [7, 6, 5]]


def test_zeros_are_holes_in_the_type_that_a_tour_has():
    assert gridleap.check(numpy.uint32(RING), piece="wazir") == "closed"


@pytest.mark.parametrize("form", [list, numpy.array, numpy.uint8, numpy.uint64, numpy.float64])
def test_a_0_in_any_other_array_is_a_hole_only_if_that_is_said(form):
    assert gridleap.check(form(RING), piece="wazir", hole="0") == "closed"
    with pytest.raises(ValueError, match="may be a hole"):
        gridleap.check(form(RING), piece="wazir")


@pytest.mark.parametrize("options", [{}, {"size": 8}, {"board": 8}])
def test_a_stuck_game_is_no_tour(options):
    game = gridleap.tour(8)[:, :]
    game[game > 36] = 0
    for array in [game.astype(int), *([game] if options else [])]:
        with pytest.raises(gridleap.InvalidTour) as fault:
            gridleap.check(array, **options)
        assert fault.value.kind == "unfinished"


def test_check_and_hint_take_the_options_of_the_reader():
    walled = "+---+---+\n| 1 | 2 |\n+   +   +\n| 4   3 |\n+---+---+"
    assert gridleap.check(walled, piece="wazir", walls=False) == "closed"
    for options in [{"piece": "wazir", "walls": True}, {"zip": True}]:
        with pytest.raises(gridleap.InvalidTour, match="wall"):
            gridleap.check(walled, **options)
    with pytest.raises(ValueError, match="`walls=True`"):
        gridleap.hint(walled, piece="wazir")

    assert gridleap.hint("[(2, 2), (3, 4)]", size=5, from_=0) == gridleap.hint([(2, 2), (3, 4)], size=5)
    with pytest.raises(ValueError, match="`from_`"):
        gridleap.hint("[(2, 2), (3, 4)]", size=5)
    with pytest.raises(ValueError, match="`size`"):
        gridleap.hint("a1 b3 c5")


def test_drawn_walls_keep_their_meaning_through_a_pickle():
    drawing = "+---+---+---+\n| 1         |\n+---+---+   +\n|           |\n+   +   +   +\n|           |\n+---+---+---+"
    board = gridleap.read_board(drawing, walls=True)
    assert pickle.loads((Path(__file__).parent / "data" / "v3.pickle").read_bytes()) == board
    board = pickle.loads(pickle.dumps(board))
    assert gridleap.count(board, piece="king") == 34
    with pytest.raises(ValueError, match="leaps over cells"):
        gridleap.count(board)


def test_a_0_in_text_that_may_be_a_hole_is_refused():
    # Only the leap from 0 to 1 is no step of the wazir.
    with pytest.raises(ValueError, match="hole"):
        gridleap.check("0 3 2\n5 4 1", piece="wazir")


def test_a_board_in_json_keeps_its_piece_and_ends_through_a_pickle():
    text = '{"rows": 3, "cols": 3, "piece": [[0,1],[1,1]], "start": [1,1], "steps": [{"step": "9", "cell": [3,3]}]}'
    board = pickle.loads(pickle.dumps(gridleap.read_board(text)))
    assert gridleap.count(board) == 30
    with pytest.raises(ValueError, match="contradicts"):
        gridleap.count(board, piece="wazir")


def test_labels_and_a_size_settle_a_reading():
    assert gridleap.read_board("0,1,2\n0,0,0\n0,0,0", labels="top") == gridleap.read_board(". . .\n. . .")
    assert gridleap.read_board("a3 c2", size=(3, 4)) == gridleap.read_board("1...\n..2.\n....")


@pytest.mark.parametrize("text", ["a.abb.", ".aba.b", "a..b.in"])
def test_a_map_of_one_row_is_no_file_name(text):
    assert gridleap.antinodes(text) == gridleap.antinodes(text.encode())


def test_slashes_may_be_holes():
    assert gridleap.read_board("..//", hole="/") == gridleap.read_board("..##")


def test_an_array_is_a_grid_unless_it_is_said_to_be_a_list():
    square = numpy.array([[1, 2], [4, 3]])
    assert gridleap.check(square, piece="wazir") == "closed"
    cells = numpy.array([[0, 0], [0, 1], [1, 1], [1, 0]])
    assert gridleap.check(cells, piece="wazir", form="list") == "closed"
    with pytest.raises(ValueError, match="not plainly a tour"):
        gridleap.check(cells, piece="wazir")
