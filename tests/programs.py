"""Small programs of classes, inheritance and imports across files, made at random."""

FILES = ("a", "b", "c", "late")
PRIVATE = ("_x", "_y", "_z", "_0")
METHODS = ("_f", "_g", "m", "n")
SHARED = ("K", "table", "helper", "x", "m")  # names that many files, and many locals, have

# Each is outside the subset, or near its edge.
AWKWARD = (
    "print('{file} loads')",
    "NAME = __name__",
    "Other = {base}\nclass Odd(Other):\n def _f(self): return 'odd'",
    "class Odd:\n for _x in (1, 2): pass",
    "def odd(o): return getattr(o, '_' + 'x', 0)",
    "def odd(o): return {base}.m(o)",
    "if not K: table.append(7)",
    "SEEN = len({other}.table)",
    "GROWN = {other}.helper(1)",
    "def odd(): return [K for K in (K, 2)]",
)

# MicroPython drops a branch that a literal rules out, and compiles `for ... in range` specially.
SWITCHES = "OFF, ON, ONE, EMPTY, NONE, T = False, True, 1, '', (), [5]"
FALSE = ("OFF", "not ON", "ONE - 1", "EMPTY", "NONE", "OFF and ON", "ONE >> 1")
TRAPS = {
    "a yield under if": "def trap():\n if {off}: yield 1",
    "a yield under else": "def trap():\n if not ({off}): return\n else: yield 1",
    "a yield under while": "def trap():\n while {off}: yield 1",
    "a yield after and": "def trap(): ({off}) and (yield 1)",
    "a yield in a conditional": "def trap(): (yield 1) if {off} else 0",
    "a local under if": "def trap():\n if {off}: T = 2\n return T",
    "a local after and": "def trap():\n ({off}) and (T := 2)\n return T",
    "own range, comprehension": "def trap(range=lambda n: 'ab'): return [x for x in range(3)]",
    "own range, search": "def trap(range=lambda n: [9]): return any(x > 5 for x in range(3))",
    "a local range in a for": "def trap(range=lambda n: 'ab'):\n for x in range(3): return x",
    "a float in a comprehension's range": "def trap(): return [x for x in range(2.5)]",
    "a float with a constant step": "def trap():\n for x in range(0, 2.5, ONE): return x",
    "a search that is stopped": "def trap(): return any(next(it) for it in [iter([])])",
    "an unset name before a comprehension": "def trap(seen=[]):\n if len(T) > 1: early = []\n"
    " try: early + [seen.append(x) for x in T]\n except NameError: return seen",
}
KINDS = list(TRAPS.values())
TRAPS = {
    f"{name}, with {off}" if "{off}" in code else name: code.format(off=off)
    for name, code in TRAPS.items()
    for off in FALSE[:4]
}
ATTEMPT = """
def attempt(call):
    try:
        found = call()
        return list(found) if hasattr(found, "send") else found
    except Exception as error:
        return [isinstance(error, kind) for kind in (NameError, TypeError, RuntimeError)]
"""


def program(chance):
    """The text of each file. `main.run` prints all that the classes and functions give."""
    files, classes = {}, []
    for at, file in enumerate(FILES):
        files[file] = _file(chance, file, FILES[:at], classes)
    lines = ["from p import a, b, c", ATTEMPT, "def run():", " from p import late"]
    lines += [f" print(attempt({file}.trap))" for file in FILES]
    for file, name in chance.sample(classes, len(classes)):
        lines.append(f" o = {file}.{name}()\n print(o.m(), o.n(), o.m(), {file}.helper(2))")
        if "def odd(o)" in files[file]:
            lines.append(f" print({file}.odd(o))")
    for file in FILES:
        names = [name for name in ("NAME", "SEEN", "table") if f"\n{name} =" in files[file]]
        lines.append(f" print({', '.join(f'{file}.{name}' for name in names)})")
    return files | {"main": "\n".join(lines)}


def _file(chance, file, earlier, classes):
    imports = [f"from p import {other}" for other in chance.sample(earlier, len(earlier))]
    lines = [f"K = {chance.randint(-3, 3)} * 2", "table = [K]", SWITCHES]
    lines.append(chance.choice(KINDS).format(off=chance.choice(FALSE)))
    lines += ["def helper(x, m=K):", " table.append(x)", f" return {_value(chance, earlier)} + m"]
    for number in range(chance.randint(1, 2)):
        base = ""
        if classes and chance.random() < 0.7:
            other, base = chance.choice(classes)
            if other != file and chance.random() < 0.5:
                imports.append(f"from p.{other} import {base} as Base{number}")
                base = f"Base{number}"
            elif other != file:
                base = f"{other}.{base}"
        name = f"{file.title()}{number}"
        lines += _class(chance, name, base, earlier)
        classes.append((file, name))
    if earlier and chance.random() < 0.12:
        awkward = chance.choice(AWKWARD)
        lines.append(awkward.format(file=file, base=name, other=chance.choice(earlier)))
    return "\n".join(imports + lines)


def _class(chance, name, base, earlier):
    """A first ancestor has every private name, though only its heirs in other files may use it."""
    lines = [f"class {name}({base}):" if base else f"class {name}:"]
    lines += [f" {own} = {chance.randint(1, 99)}" for own in PRIVATE if not base]
    lines += [" def __init__(self):", "  super().__init__()" if base else "  pass"]
    lines += [f"  self.{own} = {chance.randint(1, 99)}" for own in chance.sample(PRIVATE, 2)]
    for at, method in enumerate(METHODS):
        if not base or chance.random() < 0.4:
            calls = [f"self.{each}()" for each in METHODS[:at]]
            calls += [f"super().{method}()"] if base else []
            terms = [_value(chance, earlier), *(f"self.{own}" for own in PRIVATE), *calls]
            lines += [f" def {method}(self):", f"  self.{chance.choice(PRIVATE)} += 1"]
            lines.append(f"  return {' + '.join(chance.sample(terms, 3))}")
    return lines


def _value(chance, earlier):
    local, other = chance.choice(SHARED), chance.choice(earlier or ["a"])
    values = [
        "K",
        "len(table)",
        f"sum({local} for {local} in (K, 1))",
        f"(lambda {local}: {local})(K)",
        f"[{local} + K for {local} in (K, 1, 2) if {local} != 1][-1]",
    ]
    if earlier:
        values += [f"{other}.K", f"{other}.helper(K)", f"(lambda {local}: {other}.table[-1])(0)"]
    return chance.choice(values)
