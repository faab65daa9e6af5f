"""Runs each `pycon` block of the manual, and the examples in the docstrings."""

import doctest
import importlib
import pkgutil
from pathlib import Path

import gridleap
import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
MODULES = ["gridleap", *(module.name for module in pkgutil.iter_modules(gridleap.__path__, "gridleap."))]


@pytest.mark.parametrize("page", [page for page in PAGES if b">>>" in page.read_bytes()], ids=lambda page: page.stem)
def test_the_manual_is_right(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


@pytest.mark.parametrize("name", MODULES)
def test_the_docstrings_are_right(name):
    assert not doctest.testmod(importlib.import_module(name)).failed
