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
        "reasons": _plain(list(prompts.story(beat))),
        "situation": _plain(prompts.situation(beat)),
        "action": _plain(prompts.action(beat)),
    }


def _plain(value: object) -> object:
    """Return the value with lists for its named tuples, which MicroPython cannot write as JSON."""
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    return [_plain(each) for each in value] if isinstance(value, (list, tuple)) else value
