import re
from typing import get_args

import pytest

from devtools import pinned
from tower.story import beats


@pytest.mark.parametrize("name", pinned.RINGS)
def test_every_beats_frames_are_as_they_were_last_looked_at(name):
    kept = (pinned.FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert pinned.film(name).splitlines() == kept.splitlines(), "`make docs`, then read the diff"


def test_the_pinned_tour_has_every_kind_of_beat_but_those_that_test_faults_sees():
    kinds = set(get_args(beats.Kind))
    kept = (pinned.FOLDER / "60-clockwise.txt").read_text(encoding="utf-8")
    assert kinds - set(re.findall(r"  ([a-z]+) +\w{4}$", kept, re.MULTILINE)) == {
        "fault",
        "stopped",
    }
