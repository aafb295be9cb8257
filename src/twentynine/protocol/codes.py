"""The letters of tables' codes."""

import random

# Codes are read aloud and typed, so 0, O, 1, I and L are left out.
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def random_letters(length: int) -> str:
    return "".join(random.SystemRandom().choices(CODE_LETTERS, k=length))
