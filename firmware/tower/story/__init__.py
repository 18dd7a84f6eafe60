"""A move's result becomes a story of timed beats, and the timeline knows which is showing."""
