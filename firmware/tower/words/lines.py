"""Words for the lines of a rule set. The rules card uses them too."""

_WHO = {
    "three_man": "Three Man",
    "roller": "roller",
    "left": "roller's left",
    "right": "roller's right",
    "opposite": "roller's opposite",
    "everyone": "everyone",
    "others": "everyone else",
    "hat_left": "Three Man's left",
    "hat_right": "Three Man's right",
}
_AMOUNTS = {"face": "the higher die", "total": "the total"}
_RACES = {
    "thumb": "thumbs on the table!",
    "nose": "touch your nose!",
    "ear": "touch your ear!",
}
_DEEDS = {
    "tombstone": "Tombstone!",
    "ship": "sink the ship!",
    "roll_off": "a roll-off!",
    "war": "war!",
    "duel": "a duel!",
    "pass_dice": "pass the dice!",
    "recrown": "the hat may move",
    "crown": "roller takes the hat",
    "keeps_hat": "roller keeps the hat",
    "crown_last": "last one takes the hat",
    "uncrown": "the hat lies free",
    "make_rule": "make a rule",
    "reverse": "the dice turn round",
    "again": "roll again",
    "end_turn": "the turn ends",
    "nothing": "nothing",
}


def is_drink(effect: str) -> bool:
    return effect in _WHO


def key(name: str, twice: bool = False) -> str:
    """What a roll showed, for the key of the line that it matched."""
    kind, _, number = name.partition(" ")
    if kind in ("each", "any"):
        return "Two %ss" % number if twice else "A " + number
    if kind in ("double", "miss"):
        return "Double" if kind == "double" else "A miss"
    if kind == "total":
        return number
    return "Double " + name[0] if name[0] == name[2] else "%s and %s" % (name[0], name[2])


def drinks(who: str, amount: str) -> str:
    if amount in ("chug", "finish"):
        return who + (" chugs" if amount == "chug" else " finishes their drink")
    return who + " drinks" + ("" if amount == "1" else " " + _AMOUNTS.get(amount, amount))


def effect(name: str, value: str = "") -> str:
    if name in _WHO:
        return drinks(_WHO[name], value)
    if name == "give":
        return "give out " + _AMOUNTS.get(value, value)
    if name == "race":
        return _RACES.get(value, value)
    return value if name == "say" else _DEEDS[name]
