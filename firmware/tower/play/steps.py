"""One thing that somebody did, with the evening before it. Undo keeps 20, so they are packed."""

from collections import namedtuple

from tower.play.evening import Evening

# `deed` is what to call it, and the rule set and the people are those of the evening before.
Step = namedtuple("Step", ["deed", "rule_set", "people", "rest"])


def packed(deed: str, before: Evening, played: bytes, thrown: bytes) -> Step:
    """`played` are its moves, and `thrown` those of their dice that were the tower's own."""
    rest = bytes([before.begun])
    for field in (before.game,) + before[4:] + (thrown,):
        rest += bytes([len(field)]) + field
    return Step(deed, before.rule_set, before.people, rest + played)


def unpacked(step: Step) -> tuple[Evening, bytes, bytes]:
    """The evening before it, its moves, and its dice."""
    rest, fields = step.rest[1:], []
    for _ in range(7):
        fields.append(rest[1 : 1 + rest[0]])
        rest = rest[1 + rest[0] :]
    before = Evening(step.rule_set, step.people, fields[0], bool(step.rest[0]), *fields[1:6])
    return before, rest, fields[6]
