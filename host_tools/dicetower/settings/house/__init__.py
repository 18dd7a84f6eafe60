"""A house's lines, read by one grammar: each has one meaning, or is refused with its readings."""
