"""The keywords that functions share act as if each function declared them."""

import inspect
import pickle

import gridleap
import pytest


def test_help_lists_them_and_a_typo_is_refused():
    parameters = inspect.signature(gridleap.hint).parameters
    assert parameters["closed"].default is False and parameters["from_"].default is None
    for call in [lambda: gridleap.tour(5, peice="pen"), lambda: gridleap.count_by_start(5, start=(0, 0))]:
        with pytest.raises(TypeError, match="unexpected keyword argument '(peice|start)'"):
            call()


def test_a_board_keeps_the_symmetry_of_its_json():
    board = pickle.loads(pickle.dumps(gridleap.read_board('{"rows": 6, "cols": 6, "symmetry": "quarter"}')))
    assert gridleap.count(board) == gridleap.count(6, symmetry="quarter") == 10
    with pytest.raises(ValueError, match="`symmetry` contradicts"):
        gridleap.count(board, symmetry="half")


def test_a_message_names_keywords_of_python():
    with pytest.raises(ValueError, match="`corner` and `size`"):
        gridleap.tour(1000).draw().to_bytes("svg")


def test_a_puzzle_knows_its_kind():
    asked = [{"piece": "king"}, {"piece": "wazir"}, {"zip": True}, {}]
    kinds = [gridleap.puzzles(5, level="easy", **keywords)[0].kind for keywords in asked]
    assert kinds == ["hidato", "numbrix", "zip", "tour"]


def test_a_list_of_cells_obeys_the_options_that_bear_on_it():
    assert gridleap.hint([(1, 1)], size=(3, 4), from_=1) == gridleap.hint([(0, 0)], size=(3, 4))
    for game in ["a3", [(0, 0)]]:
        with pytest.raises(ValueError, match="`board`.*`size`"):
            gridleap.hint(game, size=(3, 4), board=5)
    assert gridleap.check([[1, 4, 7], [6, 0, 2], [3, 8, 5]], hole=0) == "closed"
