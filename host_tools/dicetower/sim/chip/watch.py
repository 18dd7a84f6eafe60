"""The firmware's current beat as plain data and phrases, for a terminal to show."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tower.story.beats import Beat


def view(beat: Beat) -> dict[str, Any]:
    """Return what any build can tell. The linked one has no names for the kinds of beat."""
    table = None if beat.kind == "seated" else getattr(beat, "table", None)
    preview = getattr(beat, "preview", None)
    places = (preview and preview.places) or (table.places if table else [])
    return {
        "kind": beat.kind,
        "places": places,
        "three_men": table.three_men if table else [],
        "names": table.name_ids if table else [],
        "roller": table.roller if table else 0,
    }


def words(beat: Beat) -> dict[str, Any]:
    """Return the beat's words. Only a firmware that runs from source has these modules."""
    from tower.outputs.screen import layout
    from tower.words import prompts

    return {
        "dice": layout.dice_of(beat).faces,
        "reasons": [list(reason) for reason in prompts.story(beat)],
        "situation": prompts.situation(beat),
        "action": prompts.action(beat),
    }
