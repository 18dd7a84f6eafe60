"""Whatever shows a beat. No output knows of another."""
