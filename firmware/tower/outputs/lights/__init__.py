"""The ring: a beat becomes a scene of marks, and a scene becomes bytes."""
