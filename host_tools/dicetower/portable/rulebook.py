"""A rule set in plain words. Each roll is in the words that the tower itself uses."""

from collections.abc import Iterator, Mapping

from dicetower.portable.words import Words, in_a_row
from threeman import Rules
from threeman.house import roll_keys, streak_keys
from threeman.lines import is_a_streak
from threeman.options import Options
from threeman.records import EffectName
from threeman.rules import BLANK
from threeman.sets import OPTIONS
from threeman.side_games import SIDE_GAMES
from tower.story.phrases import phrase

HAT_DRINKERS = ("three_man", "hat_left", "hat_right")
HAT_MOVES = ("crown", "pass_hat_left", "pass_hat_right")
_INVITE_FOULS: tuple[EffectName, ...] = ("race", "tombstone")
# Options that add a paragraph. The others change a line of the table, or another paragraph.
_EXTRAS = "three_men reign_limit double_double rule_streak faceoff sixths awkward_three"
_EXTRAS += " max_sips double_hat mercy"


def title(rules: Rules, house: bool, words: Words) -> str:
    if rules.name == BLANK:
        return words.say("set.house")
    base = phrase("set." + rules.name)
    return words.say("card.house_on", what=base) if house else words.text(base)


def lines(rules: Rules, words: Words) -> list[tuple[str, str]]:
    """Return each roll of the table in words, and what it does."""
    return [(roll(rules, key, words), effects(rules, key, words)) for key in keys(rules)]


def streaks(rules: Rules, words: Words) -> list[tuple[str, str]]:
    """Return the lines for streaks alone, as `lines` has them."""
    own = filter(is_a_streak, keys(rules))
    return [(roll(rules, key, words), effects(rules, key, words)) for key in own]


def keys(rules: Rules) -> list[str]:
    return sorted(rules.rolls, key=(roll_keys() + streak_keys()).index)


def effects(rules: Rules, key: str, words: Words) -> str:
    return in_a_row(_effects(rules, key, words))


def roll(rules: Rules, key: str, words: Words) -> str:
    kind, _, number = key.partition(" ")
    if is_a_streak(key):
        return words.say(
            "card.key.hit" if number == "hit" else "card.key.streak_double", n=int(key[0])
        )
    if "-" in key or key == "first miss":
        return key if "-" in key else words.say("card.key.first_miss")
    if key == "double" and any(f"{face}-{face}" in rules.rolls for face in range(1, 7)):
        kind = "other_double"
    return words.say("card.key." + kind, n=int(number or 1))


def _effects(rules: Rules, key: str, words: Words) -> Iterator[str]:
    matches = rules.line(key)
    if any(match.name in HAT_DRINKERS for match in matches):  # who drink before the hat moves
        moves = [match for match in matches if match.name in HAT_MOVES]
        matches = [match for match in matches if match.name not in HAT_MOVES] + moves
    for _, name, value in matches:
        is_recrown = name == "recrown"
        yield (
            words.say("card.recrown") if is_recrown else words.effect(name, value, key == "double")
        )
        if name == "race":
            yield words.say("ask.race")


def paragraphs(rules: Rules, words: Words, spills: bool = True) -> Iterator[tuple[str, str]]:
    """Yield each paragraph's heading and text. `spills` is whether dice can leave the table."""
    numbers = {key: value for key, value in rules.options.items() if isinstance(value, int)}
    for heading, keys in _outline(rules, spills):
        said = [words.say("card." + key, n=numbers.get(key, 1)) for key in keys]
        yield words.say(heading), " ".join(said)


def calls(rules: Rules, words: Words, by_touch: bool = False) -> tuple[str, str]:
    """Return the paragraph on what only people can call, with the fouls that these rules invite."""
    fouls = ["foul_eus"] if rules.name == "eus" else []
    fouls += ["foul_" + effect for effect in _INVITE_FOULS if rules.uses(effect)]
    keys = ["foul"] if rules.options["election"] == "none" else ["volunteer", "foul"]
    said = [words.say(("page.card_" if by_touch else "card.") + key) for key in keys]
    return words.say("card.calls"), " ".join(said + [words.say("card." + key) for key in fouls])


def _outline(rules: Rules, spills: bool) -> Iterator[tuple[str, list[str]]]:
    options = rules.options
    yield "card.turns", ["turns_" + options["keep_dice"], "turns_" + options["direction"]]
    yield "card.hat", ["hat_" + options["election"]]
    ways: list[str] = [] if options["escape"] == "none" else [options["escape"]]
    ways += ["line"] if rules.uses("escape") else []
    if ways and options["election"] != "none":
        ends = ways + ["sip" if options["parting_sip"] else "free", options["successor"]]
        yield "card.escape", ["escape_" + end for end in ends]
    if spills:
        yield "rule.spill", _spill(options)
    more = {
        "roll_off": ["both_dice"] if options["both_dice"] else [],
        "pass_dice": ["pass_" + options["pass_doubles"]],
    }
    side_games = sorted(SIDE_GAMES, key=lambda name: SIDE_GAMES[name].rank)
    games: list[EffectName] = ["tombstone", "ship"]
    for game in filter(rules.uses, games + side_games):
        yield "rule." + game, [game] + more.get(game, [])
    if any(map(is_a_streak, rules.rolls)):
        yield "card.head.streaks", ["streaks"]
    if rules.uses("title"):
        yield "who.titled", ["title"]
    by_key: Mapping[str, object] = options
    for key in _EXTRAS.split():
        if by_key[key] != OPTIONS[key][0]:
            yield "card.head." + key, [key]


def _spill(options: Options) -> list[str]:
    if options["spill"] == "crown":
        return ["spill_crown", "spill_lock"] if options["spill_lock"] else ["spill_crown"]
    penalty = [] if options["spill"] == "none" else ["spill_" + options["spill"]]
    return penalty + ["spill_ends" if options["spill_ends_turn"] else "spill_again"]
