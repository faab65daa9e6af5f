"""Random boards, tours and move lists, sent through real writers, come back the same or are refused."""

import csv
import io
import json
import random

import gridleap
import numpy
import pandas
import pytest
from tabulate import tabulate, tabulate_formats

ROUNDS = 60
MISSING = None
FREE_MARKS = [".", "_", "-", "?", 0, -1, "", MISSING]
HOLE_MARKS = ["#", "x", "X", "*"]


def frame(rows):
    if any(isinstance(value, str) for row in rows for value in row):
        return pandas.DataFrame(rows, dtype=object)
    return pandas.DataFrame(rows)


def with_csv(**options):
    def write(rows):
        text = io.StringIO()
        csv.writer(text, **options).writerows(rows)
        return text.getvalue()

    return write


def numeric(rows):
    """NumPy holds numbers, with NaN for what is missing."""
    if any(isinstance(value, str) for row in rows for value in row):
        raise NotImplementedError
    return numpy.array(rows, float if any(MISSING in row for row in rows) else int)


def with_numpy(save):
    def write(rows):
        file = io.BytesIO()
        save(file, numeric(rows))
        return file.getvalue()

    return write


def with_tabulate(style, **options):
    return lambda rows: tabulate(rows, tablefmt=style, **options)


# Those that people use most, which must be read unless the table itself is ambiguous.
USUAL = {
    "to_csv": lambda rows: frame(rows).to_csv(),
    "to_csv, bare": lambda rows: frame(rows).to_csv(index=False, header=False),
    "to_csv, tabs": lambda rows: frame(rows).to_csv(sep="\t"),
    "to_csv, decimal commas": lambda rows: frame(rows).to_csv(sep=";", decimal=","),
    "to_markdown": lambda rows: frame(rows).to_markdown(),
    "to_json, values": lambda rows: frame(rows).to_json(orient="values"),
    "csv": with_csv(),
    "csv, semicolons": with_csv(delimiter=";"),
    "csv, tabs": with_csv(dialect="excel-tab"),
    "csv, quoted": with_csv(quoting=csv.QUOTE_ALL),
    "json": json.dumps,
    "json, indented": lambda rows: json.dumps(rows, indent=2),
    "repr": repr,
    "save": with_numpy(numpy.save),
    "save, big-endian": with_numpy(lambda file, array: numpy.save(file, array.astype(">f4"))),
    "save, Fortran": with_numpy(lambda file, array: numpy.save(file, numpy.asfortranarray(array))),
    "savetxt": with_numpy(numpy.savetxt),
    "savetxt, commas": with_numpy(lambda file, array: numpy.savetxt(file, array, "%g", ",", header="my table")),
    "str of an array": lambda rows: str(numeric(rows)),
    "repr of an array": lambda rows: repr(numeric(rows).astype("float32")),
    **{style: with_tabulate(style) for style in ["grid", "fancy_grid", "pipe", "github", "psql", "orgtbl"]},
}
# These draw nothing round an empty cell, so no reader could know of an empty last row or column.
UNFRAMED = {
    "to_string": lambda rows: frame(rows).to_string(),
    "to_string, no index": lambda rows: frame(rows).to_string(index=False),
    "csv, bars": with_csv(delimiter="|"),
    "csv, blanks": with_csv(delimiter=" "),
    **{style: with_tabulate(style) for style in ["plain", "presto", "rst", "simple", "tsv"]},
}
OTHERS = {
    "to_csv, no index": lambda rows: frame(rows).to_csv(index=False),
    "to_csv, no header": lambda rows: frame(rows).to_csv(header=False),
    "to_json": lambda rows: frame(rows).to_json(),
    "to_html": lambda rows: frame(rows).to_html(),
    "str of a wide frame": lambda rows: frame(rows).to_string(max_rows=4, max_cols=4),
    "str of a long array": lambda rows: numpy.array2string(numeric(rows), threshold=8, edgeitems=1),
    **{style: with_tabulate(style) for style in tabulate_formats if style not in USUAL | UNFRAMED},
    **{f"{style}, labelled": with_tabulate(style, headers="keys", showindex=True) for style in tabulate_formats},
}
WRITERS = USUAL | UNFRAMED | OTHERS


def random_tour(dice, with_holes):
    """A king's tour as rows of steps, with 0 for a hole."""
    while True:
        shape = dice.randint(3, 7), dice.randint(3, 7)
        mask = numpy.array([not with_holes or dice.random() > 0.15 for _ in range(shape[0] * shape[1])])
        try:
            return gridleap.tour(mask.reshape(shape), piece="king", seed=dice.randrange(1000))
        except gridleap.NoTour:
            continue


def outcomes(name, samples):
    """For each sample of (rows, read), whether it was read. Each `read` asserts what it gets."""
    for rows, read in samples:
        try:
            written = WRITERS[name](rows)
        except NotImplementedError:
            continue
        try:
            read(written)
        except ValueError as refusal:
            # Rows of numbers that count could be labels.
            assert name not in USUAL or "`labels`" in str(refusal), f"{refusal}\n{written}"
            yield False
        except (AssertionError, gridleap.InvalidTour) as misread:
            pytest.fail(f"{misread}\n{written}")
        else:
            yield True


def assert_read_back(name, samples):
    read = list(outcomes(name, samples))
    assert len(read) >= 10
    assert name not in USUAL or sum(read) >= 0.9 * len(read)


def boards(name):
    dice = random.Random(name)
    for free in FREE_MARKS * (ROUNDS // 4):
        if name in UNFRAMED and free in ("", MISSING):
            continue
        steps, hole = random_tour(dice, dice.random() < 0.5)[:], dice.choice(HOLE_MARKS)
        given = numpy.where(
            numpy.random.default_rng(dice.randrange(1000)).random(steps.shape) < dice.choice([0, 0.2, 0.6]), steps, 0
        )
        rows = [
            [hole if step == 0 else int(clue) or free for step, clue in zip(*row, strict=True)]
            for row in zip(steps, given, strict=True)
        ]
        board = gridleap.Board(
            steps.shape,
            holes=numpy.argwhere(steps == 0),
            steps={given[row, col]: (row, col) for row, col in numpy.argwhere(given)},
        )

        def read(written, board=board):
            assert gridleap.read_board(written) == board

        yield rows, read


def as_board(tour):
    """The board that only this tour fits."""
    return gridleap.Board(tour.shape, holes=numpy.argwhere(tour[:] == 0), steps=dict(enumerate(tour.cells(), 1)))


def tours(name):
    dice = random.Random(name)
    for _ in range(ROUNDS):
        tour, first = random_tour(dice, dice.random() < 0.3), dice.choice([0, 1])
        rows = [[step - 1 + first if step else "#" for step in row] for row in tour[:].tolist()]

        def read(written, tour=tour):
            assert gridleap.check(written, piece="king") == ("closed" if tour.closed else "open")
            gridleap.check(written, piece="king", board=as_board(tour))

        yield rows, read


def move_lists(name):
    dice = random.Random(name)
    for _ in range(ROUNDS):
        tour, first = random_tour(dice, False), dice.choice([0, 1])
        cells = list(tour.cells())
        is_numbered = dice.random() < 0.3
        rows = [[step] * is_numbered + [row + first, col + first] for step, (row, col) in enumerate(cells, 1)]

        def read(written, tour=tour):
            gridleap.check(written, piece="king")
            assert gridleap.read_board(written, size=tour.shape) == as_board(tour)

        yield rows, read


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("samples", [boards, tours, move_lists])
def test_what_a_real_writer_wrote_is_read_back_or_refused(name, samples):
    assert_read_back(name, samples(name))
