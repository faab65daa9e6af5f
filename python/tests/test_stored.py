"""What earlier releases pickled opens, whole. The files in `data` never change."""

import pickle
from pathlib import Path

import gridleap

ZIP = "+---+---+---+\n| 1 | 3     |\n+   +---+   +\n|         2 |\n+---+---+---+"


def test_a_pickle_of_version_1_is_the_same_tour():
    stored = pickle.loads((Path(__file__).parent / "data" / "v1.pickle").read_bytes())
    assert {step: stored["tour"].cell_at(step) for step in stored["cells"]} == stored["cells"]
    assert stored["board"] == gridleap.Board((3, 4), holes=[(1, 1)], steps={1: (0, 0)})


def test_a_pickle_of_version_2_is_the_same():
    stored = pickle.loads((Path(__file__).parent / "data" / "v2.pickle").read_bytes())
    assert {step: stored["tour"].cell_at(step) for step in stored["cells"]} == stored["cells"]
    assert stored["tour"].board.wrap == "torus" and stored["board"] == gridleap.read_board(ZIP, zip=True)
    assert list(gridleap.tour(stored["puzzle"].board).cells()) == list(stored["puzzle"].solution.cells())
