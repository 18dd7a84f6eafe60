"""The built-in rule sets. A set is a table of rolls and the options that it turns on."""

# The order of the tower's dial, and of the numbers in saved games: add at the end only.
SET_NAMES = ("eus", "classic", "oakville", "obx", "redstone", "chester")
BLANK = "blank"  # a base for house rules, and no set of its own

ROLLS: dict[str, dict[str, str]] = {
    "eus": {
        "each 3": "three_man 1",
        "1-2": "three_man 1",
        "total 7": "race thumb",
        "total 9": "right 1",
        "total 10": "roller 1",
        "total 11": "left 1",
        "double": "give face",
    },
    "classic": {
        "each 3": "three_man 1",
        "1-2": "crown",
        "total 5": "right 1",
        "total 7": "left 1",
        "double": "roll_off",
    },
    "oakville": {
        "each 3": "three_man 1",
        "1-2": "three_man 1",
        "total 7": "right 1",
        "total 11": "left 1",
        "double": "give face",
        "1-1": "roller 2",
        "6-6": "tombstone",
    },
    "obx": {
        "each 3": "three_man 1",
        "1-2": "crown, end_turn",
        "total 7": "left 1",
        "total 9": "everyone 1",
        "total 11": "right 1",
        "double": "pass_dice",
    },
    "redstone": {
        "each 3": "three_man 1",
        "1-2": "three_man 1",
        "total 7": "right 1",
        "total 9": "left 1",
        "total 11": "war",
        "2-4": "everyone 1, end_turn",
        "double": "give face",
        "6-6": "give 6, make_rule",
    },
    "chester": {
        "each 3": "three_man 1",
        "total 7": "left 1",
        "total 11": "right 1",
        "any 6": "everyone 1",
        "double": "pass_dice",
        "3-3": "recrown, pass_dice",
    },
    BLANK: {},
}

SET_OPTIONS: dict[str, dict[str, object]] = {
    "eus": {"election": "lowest", "escape": "three", "spill": "crown", "spill_lock": True},
    "classic": {"election": "play", "escape": "none", "spill": "sips"},
    "oakville": {"election": "one_die", "escape": "three", "spill": "chug"},
    "obx": {
        "election": "one_die",
        "escape": "face",
        "parting_sip": True,
        "spill": "chug",
        "pass_doubles": "chain",
    },
    "redstone": {"election": "three", "escape": "three", "spill": "finish", "reign_limit": 3},
    "chester": {"election": "face", "escape": "face", "spill": "none", "double_double": True},
    BLANK: {"election": "one_die", "escape": "three", "spill": "none"},
}
