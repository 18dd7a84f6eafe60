"""A main roll: the lines that fire, what becomes of the hat, and who has the dice next."""

from threeman import hats, lines
from threeman.effects import EFFECTS
from threeman.lines import Match
from threeman.records import EffectName
from threeman.state import State

_STREAK = 3  # successes that earn a rule
_FACEOFF_AFTER = 6  # rolls in a row that keep the dice


def roll(state: State, a: int, b: int) -> None:
    """Play a main roll of the faces `a` and `b`."""
    matches = _matches(state, a, b)
    hits = _not_ignored(state, matches)
    if state.has_streaks:
        from threeman import streaks

        hits = _not_ignored(state, matches + streaks.count(state, bool(hits), a == b))
    miss = "first miss" if "first miss" in state.rolls and not state.has_rolled else "miss"
    fired = hits or _not_ignored(state, lines.effects(state.rolls, miss))
    keys = {match.name: match.key for match in fired}  # of a line that fired each effect
    escapes = "escape" in keys or (_rolls_an_escape(state) and "crown" not in keys)
    if "recrown" in keys:
        state.spared = state.hats
    elif escapes and not state.options["parting_sip"]:
        state.spared = [state.roller]

    for match in fired:
        _fire(state, match)
    if state.options["awkward_three"] and a + b == 3:
        state.note("awkward_three", "awkward", [])
        state.cues.add("awkward")
    _move_hats(state, keys)
    if state.has_streaks:
        streaks.pass_hats(state, fired)
    _count_for_a_rule(state, a == b, any(match.key != "each 3" for match in hits))

    if escapes:
        state.note(keys.get("escape", "escape"), "escape", [state.roller])
        state.open("successor")
    keeps = "again" in keys or (hits and state.options["keep_dice"] == "hit")
    if escapes or "end_turn" in keys or not keeps:
        hats.end_turn(state)
    else:
        state.has_rolled = True
        _count_for_a_faceoff(state)


def _matches(state: State, a: int, b: int) -> list[Match]:
    matches = lines.matches(state.rolls, a, b)
    if a + b == 3 and not state.hats and state.options["election"] == "play":
        matches.append(Match("1-2", "crown", ""))
    return matches


def _not_ignored(state: State, matches: list[Match]) -> list[Match]:
    """Leave out the effects that can do nothing now, which do not count as fired."""
    names = [match.name for match in matches]
    ignored: list[EffectName] = ["nothing"]
    if not state.hats:
        ignored += [name for name in names if EFFECTS[name].needs_hat]
    if state.roller in state.hats or "crown" in names or "uncrown" in names:
        ignored.append("recrown")
    if not state.titled or state.titled in state.away:
        ignored.append("titled")
    if "escape" in names and ("crown" in names or not _may_escape(state)):
        ignored.append("escape")
    if "race" not in names:
        ignored.append("crown_last")
    if state.has_streaks:
        from threeman import streaks

        ignored += streaks.ignored(state, names, _rolls_an_escape(state))
    return [match for match in matches if match.name not in ignored]


def _may_escape(state: State) -> bool:
    is_free = state.roller in state.hats and state.roller != state.locked
    return is_free and len(state.hats) < len(state.present())  # somebody must be able to succeed


def _rolls_an_escape(state: State) -> bool:
    return _may_escape(state) and hats.shows_three(state.options["escape"], state.dice)


def _fire(state: State, match: Match) -> None:
    effect = EFFECTS[match.name]
    if effect.does:
        effect.does(state, match)
    if effect.asks:
        state.open(effect.asks)


def _move_hats(state: State, keys: dict[EffectName, str]) -> None:
    """Take hats off, and put them on, once the roll's sips have been counted."""
    claims = _claims_a_free_hat(state)
    if "uncrown" in keys:
        hats.set_free(state, sorted(state.hats), keys["uncrown"])
    if "crown" in keys or claims:
        wins = state.roller not in state.hats
        hats.crown(state, state.roller, keys.get("crown", "successor"))
        if wins:
            hats.note_a_double(state)


def _claims_a_free_hat(state: State) -> bool:
    options = state.options
    if not state.hat_lies_free or options["successor"] != "dice" or state.roller in state.hats:
        return False
    return hats.shows_three(
        "face" if options["escape"] in ("face", "single") else "three", state.dice
    )


def _count_for_a_rule(state: State, double: bool, success: bool) -> None:
    if state.options["rule_streak"] and success:
        state.successes = (state.successes + 1) % _STREAK
        if not state.successes:
            state.earn_rule("rule_streak", state.roller)
    if state.options["double_double"]:
        if double and state.doubles:
            state.earn_rule("double_double", state.roller)
        state.doubles = int(double and not state.doubles)


def _count_for_a_faceoff(state: State) -> None:
    if state.options["faceoff"]:
        state.kept = (state.kept + 1) % _FACEOFF_AFTER
        if not state.kept:
            state.note("faceoff", "faceoff", [state.roller])
            state.open("faceoff")
