"""tower.toml, board files and flags: checked here, so that the board gets only sense."""
