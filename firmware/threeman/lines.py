"""The plain form of a rule set's lines, such as "total 7": "race thumb, roller 1"."""


def split(line: str) -> list[str]:
    """Cut a line at each comma that is not within quoted words."""
    if '"' not in line:
        return line.split(",")
    parts: list[str] = []
    for piece in line.split(","):
        words = parts[-1].strip().partition(" ")[2].strip() if parts else ""
        if words.startswith('"') and not is_quoted(words):
            parts[-1] += "," + piece
        else:
            parts.append(piece)
    return parts


def parse(line: str) -> list[tuple[str, str]]:
    """Each effect's name and argument."""
    parts = (part.strip().partition(" ") for part in split(line))
    return [(name, unquoted(value)) for name, _, value in parts]


def is_quoted(words: str) -> bool:
    return len(words) > 1 and words[0] == words[-1] == '"'


def unquoted(words: str) -> str:
    words = words.strip()
    return words[1:-1].strip() if is_quoted(words) else words
