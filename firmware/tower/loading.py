"""The modules that only starting up needs, and that are unloaded once play begins.

The build links each row into one module, which has the row's first name. Unlinked, each name is a
module of its own. This file is never linked, since it finds modules by their names.
"""

import sys

FOR_STARTING = (
    ("threeman.sets",),
    ("threeman.house",),
    ("threeman.rule_change",),  # a change of rules loads it again
    ("tower.first_light", "tower.settings.default_pins"),
    (
        "tower.startup",
        "tower.settings.schema",
        "tower.saving.resume",
        "tower.saving.reader",
        "tower.saving.stamps",
        "tower.saving.name_lists",
        "tower.saving.new_table",
        "tower.play.new_seating",
        "threeman.reseating",
        "threeman.restoring",
    ),
    ("tower.old_formats", "tower.saving.old_formats"),
)


def unload() -> None:
    """Let the collector have them, and this module too. Importing one again loads it again."""
    for row in FOR_STARTING + ((__name__,),):
        for name in row:
            if module := sys.modules.pop(name, None):
                package, _, own = name.rpartition(".")
                delattr(sys.modules[package], own)
                # One stale word on the C stack would otherwise keep all of its code alive.
                module.__dict__.clear()
