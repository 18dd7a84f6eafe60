"""How this tower is built and what it plays: the schema, the pins, and old formats."""
