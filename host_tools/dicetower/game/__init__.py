"""The rules engine put to work on the host."""
