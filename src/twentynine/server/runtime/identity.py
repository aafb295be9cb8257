"""Players' secrets, the codes that link their devices, and tables' codes."""

import hashlib
import re
import textwrap
import unicodedata

from twentynine.game.errors import N_
from twentynine.protocol.codes import CODE_LETTERS, random_letters
from twentynine.protocol.errors import RefusalError, no_table

_CODE_LENGTH = 6
_PLAYER_CODE_LENGTHS = {"link": 8, "recovery": 20}
_SECRET = re.compile(r"[A-Za-z0-9_-]{32,128}")


def credential_of(secret: str) -> str:
    """The hash that stands for a secret. Secrets are random, so it needs no salt or stretching."""
    if not _SECRET.fullmatch(secret):
        raise RefusalError("no-secret", N_("A secret of 32 to 128 letters and digits is needed."))
    return hashlib.sha256(secret.encode()).hexdigest()


def new_code() -> str:
    return random_letters(_CODE_LENGTH)


def typed_code(text: str) -> str:
    code = text.upper()
    if len(code) != _CODE_LENGTH or not set(code).issubset(CODE_LETTERS):
        raise no_table()
    return code


def new_player_code(kind: str) -> str:
    """In groups of four, to be read out or written down."""
    return "-".join(textwrap.wrap(random_letters(_PLAYER_CODE_LENGTHS[kind]), 4))


def typed_player_code(text: str) -> str:
    """Its letters alone, from its link or from a code in any case, spacing and digits."""
    code = unicodedata.normalize("NFKC", text.rpartition("code=")[2]).upper()
    return "".join(str(unicodedata.digit(sign, sign)) for sign in code if sign.isalnum())
