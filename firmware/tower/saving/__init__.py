"""The saved game: its format, its files, and when it is written."""
