"""Seeded damage to valid input. Set FUZZ_SEED to try other damage."""

import copy
import json
import os
import random

SEED = int(os.environ.get("FUZZ_SEED", "29"))
MEMORY_CAP = 1024**3
SCRAPS = [
    *"\0\n\r\t #:=,;+.[]{}\"'\\\ufeff\u2028\u202e\ud800\udfff♠\ufe0f²১ßİﷺ%",
    *("9" * 5000, "-1", "1e999", "nan", "0x" + "f" * 5000, "{0}", "\x1b[", "```", '"""'),
    *("pass", "reveal", "trump:", "double", "Dealer: N\n", "Rules: ", "Player-N: ", "self", "cls"),
]
VALUES = [
    *(None, True, 0, -1, 2**31, 2**63, -(2**64), 10**4000, 0.5, float("inf"), float("nan")),
    *("", " ", "\0", "a\0b", "\ud800", "{0}", "%s", "x" * 3000, "../..", "১৬", "N", "pass"),
    *([], {}, [[]], ["\0"], {"\0": 1}, {"\udc00": 1}, {"self": 1}, {"cls": 1}, {"name": 1}),
    {"min_bid": 10**4000},
    json.loads("[" * 40 + "]" * 40),
]
SHAPES = [
    *("", "null", "[]", '"\\ud800"', "\0", "\ufeff{}", "9" * 9000, "1e" + "9" * 400),
    *("[" * 7000, "[" * 7000 + "]" * 7000, '{"a":' * 2500 + "1" + "}" * 2500),
]


def damaged_texts(texts, count):
    chance = random.Random(SEED)
    for _ in range(count):
        text = chance.choice(texts)
        for _ in range(chance.randint(1, 3)):
            start, other = chance.randint(0, len(text)), chance.randint(0, len(text))
            patch = chance.choice(["", chance.choice(SCRAPS), text[other : other + 30]])
            text = text[:start] + patch + text[start + chance.choice([0, 0, 1, 3, 40]) :]
        yield text


def damaged_json(message):
    """`message` with each hostile value in each place, then as damaged text, all in bytes."""
    for place in _places(message):
        for value in VALUES:
            changed = parent = copy.deepcopy(message)
            for key in place[:-1]:
                parent = parent[key]
            parent[place[-1]] = value
            yield json.dumps(changed).encode()
    for text in damaged_texts([json.dumps(message)], 20):
        yield text.encode("utf-8", "surrogatepass")


def _places(box):
    for key, value in box.items() if isinstance(box, dict) else enumerate(box):
        yield (key,)
        if isinstance(value, dict | list):
            yield from ((key, *place) for place in _places(value))
