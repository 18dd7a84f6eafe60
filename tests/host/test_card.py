"""The card, as Chromium prints it."""

import re
from itertools import cycle

import pytest

from devtools.browser import CHROMIUMS, chromium
from dicetower.settings import reading
from dicetower.views import tower_card
from tables import SETS, SWITCHES
from threeman.house import roll_keys


@pytest.mark.slow
def test_every_card_is_one_page(program):
    program(*CHROMIUMS)
    options = "[options]\nthree_men = 2\n" + "".join(f"{key} = true\n" for key in SWITCHES)
    long = "[rolls]\n" + "".join(f'"{key}" = "left 2, war, duel"\n' for key in roll_keys()[::2])
    tables = [f'[game]\nrules = "{name}"\n{more}' for name in SETS for more in ("", options)]
    three_wires = "[ring]\nleds = 16\n[pins]\nbutton = 0\n"
    tables += [
        f'[game]\nrules = "redstone"\nlanguage = "{language}"\n{options}{tower}'
        for language in ("en", "es", "de", "fr")
        for tower in ("", three_wires)
    ]
    with chromium() as browser:
        page = browser.new_page()
        for settings, paper in zip(
            [*tables, *[options + long] * 2], cycle(["A4", "Letter", "Letter"])
        ):
            page.set_content(tower_card.page(reading.parse(settings)))
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, settings
