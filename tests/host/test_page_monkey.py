"""Taps, drags, keys and reloads at random never bring the page to a fault."""

import random

import pytest

from devtools.browser import PHONE, WIDE_TABLET

pytestmark = pytest.mark.slow

STEPS = 100
TARGETS = """() => [...(
  [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main")
).querySelectorAll("button:enabled:not(#save), [data-switch]")]
  .map((part) => part.getBoundingClientRect())
  .filter((box) => box.width && box.top >= 0 && box.bottom <= innerHeight)
  .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
UNDO_STEPS = "[...tower._door.steps].length"

# The stored steps name the evening that they led to. A page that is only opened stores none.
IS_STORED = """() => {
  const key = Object.keys(localStorage).find((name) => name.endsWith("/steps.json"));
  if (!key || tower._door.task) return true;
  const bytes = localStorage[key].match(/../g).map((pair) => Number.parseInt(pair, 16));
  const { evening, steps } = JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes)));
  const now = [...tower._door.evening.game].map((byte) => byte.toString(16).padStart(2, "0"));
  return evening.includes(now.join("")) && steps.length === [...tower._door.steps].length;
}"""


def state(tab):
    return tab.wait(8).badges, tab.page.text_content("#set-title"), tab.page.evaluate(UNDO_STEPS)


def step(tab, luck, size):
    chance = luck.random()
    target = luck.choice(tab.page.evaluate(TARGETS))
    if chance < 0.06:
        before = state(tab)
        assert state(tab.load()) == before, "the page and its stored game agree"
    elif chance < 0.12:
        tab.slide(target, (luck.randrange(size["width"]), luck.randrange(size["height"])))
    elif chance < 0.45:
        tab.page.keyboard.press(luck.choice(["Space"] * 6 + ["u", "Escape", *"123456"]))
    else:
        tab.page.touchscreen.tap(*target)
    tab.dice(luck.randint(1, 6), luck.randint(1, 6)).wait(luck.choice([0.04, 0.3, 1, 4]))


@pytest.mark.parametrize(("seed", "size"), [(1, PHONE), (2, WIDE_TABLET)])
def test_a_monkey_raises_no_fault(open_tab, seed, size):
    luck, rules = random.Random(seed), ["classic", "obx", "redstone"][seed % 3]
    tab = open_tab(size, settings=f"[game]\nrules = '{rules}'")
    for _ in range(STEPS):
        step(tab, luck, size)
        assert tab.page.evaluate(IS_STORED)
    assert len(tab.records) > 5
    assert [line for line in tab.serial if "Traceback" in line] == []
    assert [key for key in tab.page.evaluate("Object.keys(localStorage)") if "log" in key] == []
