"""TOML as people save it: errors by line, and a quick refusal of what would choke the parser."""

import re
import tomllib
from typing import Any

from dicetower.errors import Mistake

_STRINGS_AND_COMMENTS = re.compile(r'"(?:[^"\\\n]|\\.){0,400}"|\'[^\'\n]{0,400}\'|#.*')
_MOST_DOTS = _MOST_DEPTH = 12


def parse(name: str, source: str, mistakes: list[str]) -> dict[str, Any]:
    """Parse TOML.

    A line that repeats a key goes into `mistakes`, so that the rest is still checked.
    """
    lines = source.replace("\N{NO-BREAK SPACE}", " ").split("\n")
    _refuse_the_absurd(name, lines)
    for _ in range(20):
        try:
            return tomllib.loads("\n".join(lines) + "\n")
        except (ValueError, RecursionError) as error:
            at = re.search(r" \(at line (\d+), column \d+\)", str(error))
            number = min(int(at[1]), len(lines)) if at else len(source.rstrip().split("\n"))
            reason = _reason(str(error).partition(" (at ")[0], lines[number - 1])
            mistakes.append(f"{name}, line {number}: {reason}")
            if "overwrite" not in str(error):
                break
            lines[number - 1] = ""
    raise Mistake(*mistakes)


def _refuse_the_absurd(name: str, lines: list[str]) -> None:
    depth = 0
    for number, line in enumerate(lines, 1):
        bare = _STRINGS_AND_COMMENTS.sub("", line)
        deepest = depth
        for bracket in re.findall(r"[][{}]", bare):
            depth += 1 if bracket in "[{" else -1
            deepest = max(deepest, depth)
        for wrong, what in (
            (deepest > _MOST_DEPTH, "brackets are nested too deeply"),
            (bare.count(".") > _MOST_DOTS, "a key has too many dots"),
            (re.search(r"\w{100}", bare), "a number or word is far too long"),
        ):
            if wrong:
                raise Mistake(f"{name}, line {number}: {what}")


def _reason(reason: str, line: str) -> str:
    if line.lstrip().startswith(("```", "~~~")):
        return "this line is a fence from the page that it was copied from; remove it"
    key, _, value = line.partition("#")[0].partition("=")
    if "overwrite" in reason:
        return f"a second line for {key.strip()[:40]}; keep one"
    if "twice" in reason:
        return f"a second {key.strip()[:40]}; move its lines under the first"
    if re.search("[\u2018\u2019\u201c\u201d]", key + value):
        return 'broken TOML: curly quotes; use straight ones, "like these"'
    if re.fullmatch(r"\s*[A-Za-z][\w ,-]*", value) or re.search("[ +&,]", key.strip().strip("[]")):
        return f'broken TOML ({reason}); words and keys with spaces or signs need "quotes"'
    if value.count('"') > 2:
        return f"broken TOML ({reason}); put a line with \"quotes\" inside 'single quotes'"
    return f"broken TOML ({reason[:100]})"
