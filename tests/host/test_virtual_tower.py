import asyncio

import pytest

from dicetower import build
from dicetower.settings import reading
from dicetower.views import text_ring
from dicetower.views.play import VirtualTower
from tower.play import places


def shown(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


def test_a_game_in_80_by_24(tower):
    party, seconds = tower(), [0]

    async def session():
        app = VirtualTower(party, lambda: seconds[0])
        async with app.run_test(size=(80, 24)) as pilot:

            async def keys(*names, dice=()):
                party.dice(*dice)
                await pilot.press(*names)
                seconds[0] += 5
                app.tick()
                await pilot.pause()
                return shown(app)

            assert "4 seats" in await keys("left", "left")
            assert "Three Man: seat 3" in await keys("space", dice=(6, 6, 5, 5, 1, 1, 4, 4))
            text = await keys("space", dice=(3, 6))
            assert "A 3: Three Man drinks 1 (seat 3)" in text
            assert (text.count(" o"), text.count("●") + text.count("·")) >= (9, 60)
            assert "q quit" in text
            assert "Double: roller gives out 2 sips" in await keys("t", dice=(2, 2))
            assert "1 left to give" in await keys("right", "enter")
            assert "Undo the last move" in await keys("m")
            assert "Taken back" in await keys("enter")

    asyncio.run(session())


@pytest.mark.parametrize("seats", [2, 13, 20])
def test_every_led_and_seat_has_its_own_place(seats):
    text = text_ring.ring([(255, 0, 0)] * 60, places.spread(60, seats), 0, [], [], []).plain
    assert text.count("●") == 60
    assert sorted(map(int, text.replace("●", " ").split())) == list(range(1, seats + 1))


def test_a_named_seat_is_labelled_with_its_name():
    names = ["Ana", "", "Christabelle", "李雷"]
    text = text_ring.ring([(255, 0, 0)] * 60, places.spread(60, 4), 0, [], [], names).plain
    assert set(text.replace("●", " ").split()) == {"Ana", "2", "Christ", "4"}


def test_a_crash_is_laid_over_the_tower_until_the_next_key(tower):
    files = build.sources(reading.parse())
    files["tower/outputs/lights/seats.py"] += b"def awaiting_a_roll(*_): return [][0]"
    party = tower(files=files)

    async def session():
        app = VirtualTower(party, lambda: 0)
        async with app.run_test(size=(80, 24)) as pilot:
            app.tick()
            await pilot.pause()
            assert "in awaiting_a_roll" in shown(app)
            assert "IndexError" in shown(app)
            await pilot.press("x")
            assert "IndexError" not in shown(app)

    asyncio.run(session())
