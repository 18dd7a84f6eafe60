"""The firmware's current beat as plain data and phrases, for a terminal to show."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tower.story.beats import Beat


def view(beat: Beat) -> dict[str, Any]:
    table = beat.table
    places = table.places if table else []
    if beat.choice and beat.choice.places:
        places = beat.choice.places
    return {
        "kind": beat.kind,
        "places": places,
        "three_men": table.three_men if table else [],
        "names": table.names if table else [],
        "roller": table.roller if table else 0,
    }


def words(beat: Beat) -> dict[str, Any]:
    """Only for a firmware that runs from source: the linked build has no such modules."""
    from tower.outputs.screen import layout
    from tower.words import prompts

    return {
        "dice": layout.dice_of(beat).faces,
        "reasons": [list(reason) for reason in prompts.story(beat)],
        "situation": prompts.situation(beat),
        "action": prompts.action(beat),
    }
