"""MicroPython's compiler puts the value of `_NAME = const(1)` in place, so it takes no memory."""


def const(value: int) -> int:
    """Only CPython ever calls this."""
    return value
