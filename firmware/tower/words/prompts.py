"""Words for a beat: what has happened, how things stand, and what to do next."""

from tower import beats
from tower.words import reasons
from tower.words.reasons import Reason

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from tower.beats import Beat, Choice, Table

FAULTS = {
    "crash": "Something went wrong",
    "settings": "Settings unreadable: using the defaults",
    "save": "Saved game unreadable: this is a new one",
    "flash": "Cannot save: a power cut loses this game",
    "beeper": "The beeper failed, and is off",
    "screen": "The screen failed, and is off",
}
ITEMS = {
    "undo": "Undo the last move",
    "aim": "Aim at seat 1",
    "foul": "Call a foul",
    "hat": "Give someone the hat",
    "away": "A break, or back",
    "rules": "Change the rules",
    "brightness": "Brightness",
    "new game": "New game",
    "volume": "Volume",
    "places": "Where people sit",
    "seats": "Someone comes or goes",
}
_OFFERS = {
    "aim": "Turn the light to face seat 1",
    "place": "Turn the light to face its player",
    "foul": "Who fouled?",
    "hat": "Who takes the hat?",
    "away": "Who takes a break, or is back?",
    "join": "Where does the newcomer sit?",
    "leave": "Who left?",
    "new game": "Start a new game?",
    "spill": "Tipped over! Count it as dice off the table?",
}
QUESTIONS = {
    "race": "Last one drinks",
    "recrown": "Pick a new Three Man, or the old one drinks 2",
    "tombstone": "Roller shoots someone, who chugs",
    "ship": "Pour in turn: who sinks it chugs",
    "successor": "Who is next?",
    "second": "Who wears the other hat?",
}
SIDE_GAMES = {
    "roll_off": "Lower die drinks the difference",
    "war": "Lower die drinks",
    "duel": "Lower die drinks the difference",
    "pass_dice": "Each drinks their die",
    "faceoff": "First to roll a 3 chugs",
}
_PASSING = {
    beats.UNDO: "Taken back",
    beats.STOPPED: "Let go to stop the tower",
    beats.FUMBLE: "Off the table!",
    beats.ELECTION: "Who will be Three Man?",
}


def story(beat: "Beat") -> "Iterator[Reason]":
    """The reasons, which stay until the next roll. None come before the ring tells them."""
    if beat.kind in _PASSING:
        yield Reason(_PASSING[beat.kind], [])
    elif beat.table and not (beat.choice or beat.kind == beats.DICE):
        for at, result in enumerate(beat.table.results):
            if result.asked == "give" and result.record["move"] != "undo":
                if seats := [seat for seat, sips in enumerate(result.sips, 1) if sips]:
                    yield Reason("Given out: %d" % sum(result.sips), seats)
            elif not at or (result.record["why"] and result.asked != "players"):
                yield from reasons.of(result)


def situation(beat: "Beat") -> list[str]:
    if beat.fault:
        return [FAULTS[beat.fault]]
    if beat.choice:
        return _choice(beat.choice)
    if not beat.table or beat.kind in _PASSING or beat.kind == beats.DICE:
        return []
    return _headline(beat.table) + question(beat.table)


def question(table: "Table") -> list[str]:
    ask = table.ask
    if ask == "give":
        rolled_it = table.results and table.results[-1].dice
        asked_by_the_roll = rolled_it and not table.given
        return [] if asked_by_the_roll else ["%d left to give" % table.give]
    if ask == "players":
        if table.side_game in ("duel", "faceoff"):
            return ["Who faces the roller?"]
        return ["Who rolls the %s die?" % ("second" if table.players else "first")]
    if ask == "side_roll":
        return [SIDE_GAMES[table.side_game]]
    return [QUESTIONS[ask]] if ask in QUESTIONS else []


def action(beat: "Beat") -> str:
    """What to do next, in one short line."""
    table, pointer = beat.table, beat.pointer
    if beat.kind == beats.CHOICE:
        return _choice_action(beat.choice)
    if beat.kind in (beats.TUMBLE, beats.DICE, beats.ELECTION, beats.FUMBLE):
        return "Rolling..." if beat.kind == beats.TUMBLE else "Watch the ring"
    if not table:
        return "Reset it to play" if beat.kind == beats.STOPPED else "One moment..."
    if table.ask in (None, "election", "side_roll"):
        return "Press to start" if table.headline == "new" else "Press to roll"
    if pointer and not pointer.walking:
        return "Push the dial to give 1" if table.ask == "give" else "Push the dial to pick"
    if not table.can_skip:
        return "Press to stop the " + ("hat" if table.hat_at_stake else "light")
    if table.hat_at_stake:
        return "Turn to pick, or press"
    return "Point, then press" if table.ask in ("give", "tombstone") else "Press to go on"


def _headline(table: "Table") -> list[str]:
    if table.headline in FAULTS:
        return [FAULTS[table.headline]]
    if table.headline in ("", "undone"):
        return ["Taken back"] * bool(table.headline)
    lines = ["Rules: " + table.rule_set, "%d seats" % table.seats]
    return ["Game resumed" if table.headline == "resumed" else "Three Man"] + lines


def _choice(choice: "Choice") -> list[str]:
    topic, value = choice.topic, choice.value
    if topic == "menu":
        return ["Menu %d" % choice.number, ITEMS[value]]
    if topic == "seats":
        return ["%d seats" % choice.number]
    if topic == "places":
        return ["Spread evenly" if value == "spread" else "Place each seat"]
    if topic == "rules":
        return ["Rule set %d" % choice.number, value]
    if topic in ("brightness", "volume"):
        return [ITEMS[topic], "%d%%" % value if value else "Off"]
    return [_OFFERS[topic]]


def _choice_action(choice: "Choice") -> str:
    if not choice.possible:
        return "Not now: turn the dial"
    if choice.topic in ("new game", "spill"):
        return "Push the dial for yes"
    return "Turn, then push the dial"
