"""Intents become moves and results. Nothing here knows of a dial, an LED's colour or a tone."""
