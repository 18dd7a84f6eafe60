"""Each recipe of the manual, followed in a copy of the firmware, with a power cut and an undo."""

import pytest

from dicetower import build
from dicetower.settings import reading

PLAIN = '[game]\nrules = "blank"\n[options]\nelection = "lowest"\n[rolls]\n"1-2" = "nothing"'


@pytest.fixture(params=["source", pytest.param("linked", marks=pytest.mark.slow)])
def changed(request, tower):
    """Makes a tower whose files have these edits. Each replaces a text, or with "" adds one."""

    def make(*edits, settings=""):
        files = build.sources(reading.parse(settings))
        for name, old, new in edits:
            text = files[name].decode()
            assert text.count(old) == 1 or not old, (name, old)
            files[name] = (text.replace(old, new) if old else text + new).encode()
        if request.param == "source":
            return tower(settings, files=files)
        return tower(settings, files=build.linked(files, build.GROUPS), micropython=True)

    return make


def line(key, effect):
    """An edit that gives the house a line, with an effect that the host has never heard of."""
    return "tower.json", '"1-2":"nothing"', f'"{key}":"{effect}"'


def words(*lines):
    return "tower/words.toml", "", "".join(each + "\n" for each in lines)


def entry(name, table, text):
    return name, table, f"{table}\n    {text},"


def named(effect):
    return (
        "threeman/records.py",
        '    "three_man", "roller", ',
        f'    "{effect}", "three_man", "roller", ',
    )


EFFECTS = ("threeman/effects.py", "EFFECTS: dict[EffectName, Effect] = {")


def test_an_effect(changed):
    party = changed(
        named("second_left"),
        entry(*EFFECTS, '"second_left": Effect(_from_roller(2), "drink")'),
        words('who.second_left = "second on the left"'),
        line("total 8", "second_left 2"),
        settings=PLAIN,
    ).elect()
    party.do("dice 2 6; press; settle")
    assert "8: second on the left drinks 2" in party.words
    party.do("cut; settle; menu foul; push; settle; menu undo; settle")
    assert party.seats_in("red") == {4}


def test_an_intent(changed):
    action = """

def water(session: Session, _: Values) -> Results:
    session.round.set_sips([])
    return ()
"""
    party = changed(
        ("tower/play/intents.py", '"roll", "start", ', '"water", "roll", "start", '),
        entry(
            "tower/play/intents.py",
            "INTENTS: dict[IntentName, Intent] = {",
            '"water": Intent(allowed.always, actions.water, "water")',
        ),
        ("tower/play/actions.py", "", action),
        (
            "tower/controls/menu.py",
            '    Item("spill"),\n',
            '    Item("spill"),\n    Item("water"),\n',
        ),
        words('deed.water = "the water"', 'item.water = "Water"'),
    ).elect()
    water = "hold; turn -1; wait 0.2; push; settle"
    party.do(f"dice 5 6; press; settle; {water}")
    assert party.seats_in("red") == set()
    party.do("menu undo; settle")
    assert "Taken back: the water" in party.words
    assert party.seats_in("red") == {3}
    party.do(f"{water}; cut; settle")
    assert party.seats_in("red") == set()


def test_a_side_game(changed):
    scores = """def _high(state: State, a: int, b: int) -> bool:
    state.drink("high", "higher", [state.first if a > b else state.second], 1)
    return True


def _duel("""
    party = changed(
        ("threeman/records.py", 'Literal["roll_off", ', 'Literal["high", "roll_off", '),
        ("threeman/side_games.py", "def _duel(", scores),
        entry(
            "threeman/side_games.py",
            "SIDE_GAMES: dict[SideGameName, SideGame] = {",
            '"high": SideGame(5, "two", _high, "high")',
        ),
        entry(*EFFECTS, '"high": Effect(_note_roller, asks="high")'),
        words('rule.high = "High"', 'does.high = "high!"', 'ask.high = "Higher die drinks"'),
        words('who.higher = "higher die"'),
        line("total 8", "high"),
        settings=PLAIN,
    ).elect()
    party.do("dice 2 6; press; settle; turn 1; wait 0.2; push; settle; cut; settle")
    party.do("turn 1; wait 0.2; push; settle; dice 6 1; press; settle")
    assert "High: higher die drinks 1" in party.words
    assert party.do("menu undo; settle")[-1]["ask"] == "side_roll"


def test_a_cue(changed):
    party = changed(
        named("toast"),
        entry(*EFFECTS, '"toast": Effect(_note)'),
        ("tower/story/storyboard.py", "_ONLY_WORDS_TELL = (", '_ONLY_WORDS_TELL = ("toast", '),
        words('does.toast = "a toast!"'),
        line("total 8", "toast"),
        settings=PLAIN,
    ).elect()
    party.do("dice 2 6; press; settle; cut; settle; menu foul; push; settle; menu undo; settle")
    party.do("push; settle")
    assert any(len(party.coloured("violet", frame)) >= 20 for frame in party.frames)


def test_a_scene(changed):
    scene = "\n\ndef flag(leds: int) -> Scene:\n    return [Mark([range(leds // 2)], marks.BLUE)]\n"
    party = changed(
        ("tower/outputs/lights/patterns.py", "", scene),
        ("tower/outputs/lights/scenes.py", "patterns.undo", "patterns.flag"),
    ).elect()
    party.do("cut; settle; dice 5 6; press; settle; menu undo; settle")
    assert any(party.coloured("blue", frame) == list(range(30)) for frame in party.frames)


def test_a_setting(changed):
    party = changed(
        ("tower/settings/model.py", "    max_ma: int\n", "    max_ma: int\n    glow: int\n"),
        ("tower/settings/schema.py", '"ring": {\n', '"ring": {"glow": Setting(7, range(9)),\n'),
    ).elect()
    party.do("cut; settle; dice 5 6; press; settle; menu undo; settle")
    assert party.board.probe("reply(chip.repl.names['app'].settings.ring.glow)") == 7


def test_a_rule_set(changed):
    party = changed(
        ("threeman/rules.py", '"chester")', '"chester", "ours")'),
        entry("threeman/sets.py", "dict[str, dict[str, str]] = {", '"ours": {"total 8": "left 3"}'),
        entry("threeman/sets.py", "dict[str, dict[str, object]] = {", '"ours": {}'),
        words('set.ours = "Ours"'),
    ).elect()
    party.do("menu rules; turn -1; wait 0.2; push; settle; cut; settle")
    assert party.do("dice 2 6; press; settle")[0]["sips"] == [0, 0, 3, 0, 0, 0]
    party.do("menu undo; settle")
    assert party.seats_in("red") == set()


def test_a_field_of_the_state(changed):
    count = "    state.rolled += 1\n    matches = _matches("
    party = changed(
        (
            "threeman/state.py",
            "        self.roller = 1\n",
            "        self.roller, self.rolled = 1, 0\n",
        ),
        ("threeman/packing.py", ",\n)  # fmt: skip\n_WIDE", ', "rolled",\n)  # fmt: skip\n_WIDE'),
        ("threeman/turn.py", "    matches = _matches(", count),
        (
            "threeman/game.py",
            '"roller": state.roller,',
            '"roller": state.roller, "n": state.rolled,',
        ),
    ).elect()
    party.do("dice 5 6; press; settle; cut; settle; dice 5 6; press; settle")
    assert party.do("menu undo; settle")[-1]["n"] == 1
