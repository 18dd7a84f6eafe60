"""What a game needs only as it starts, or changes its rules. A tower then unloads it."""
