"""The tower's words with seat numbers added, for places that have no ring to point with."""

from collections.abc import Sequence

from dicetower.text import listed


def seats(numbers: Sequence[int]) -> str:
    numbers = list(dict.fromkeys(numbers))
    if len(numbers) > 3 and numbers == list(range(numbers[0], numbers[-1] + 1)):
        return f"seats {numbers[0]} to {numbers[-1]}"
    return f"seat{'s' * (len(numbers) > 1)} {listed(numbers)}"


def reason(text: str, numbers: Sequence[int]) -> str:
    return f"{text} ({seats(numbers)})" if numbers else text


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else text + "."
