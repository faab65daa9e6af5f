"""No default harms a file or the process."""

import subprocess
import sys

import gridleap
import pytest


@pytest.mark.parametrize("name", ["tour.jpg", "tour.JPEG", "tour.xlsx"])
def test_text_is_not_saved_under_the_name_of_another_format(name, tmp_path):
    with pytest.raises(ValueError, match="does not write"):
        gridleap.tour(5).save(tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_a_proof_that_cannot_be_saved_whole_leaves_the_old_model(tmp_path):
    (tmp_path / "model.opb").write_text("old")
    (tmp_path / "proof.pbp").mkdir()
    with pytest.raises(OSError):
        gridleap.proof(4).save(tmp_path)
    assert (tmp_path / "model.opb").read_text() == "old"


NEARLY_FULL = """
import mmap, resource, gridleap
ballast = mmap.mmap(-1, 2 << 30, flags=mmap.MAP_PRIVATE)
mapped = int(open("/proc/self/statm").read().split()[0]) * mmap.PAGESIZE
resource.setrlimit(resource.{limit}, (mapped + (250 << 20),) * 2)
try:
    gridleap.count(8, closed=True)
except gridleap.Undecided as stop:
    print(stop.kind)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="It reads the size of the process from /proc.")
@pytest.mark.parametrize("limit", ["RLIMIT_AS", "RLIMIT_DATA"])
def test_memory_that_is_in_use_counts_against_a_limit(limit):
    done = subprocess.run([sys.executable, "-c", NEARLY_FULL.format(limit=limit)], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "memory\n"), done.stderr
