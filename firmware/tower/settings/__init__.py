"""How this tower is built and what it plays: the settings, their ranges, and the menu's."""
