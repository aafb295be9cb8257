"""Cards, seats and actions as people type them."""

import re
import unicodedata

from twentynine.game import Action, Card, Seat, Suit, Word
from twentynine.game.actions import BIDS, CALLS, NO_TRUMP, SEVENTH, as_action
from twentynine.game.cards import PACK

_PLAIN_SIGNS = str.maketrans("♤♡♢♧❤“”„‘’‐‑–—−", '♠♥♦♣♥"""\'\'-----', "\ufe0e\ufe0f")
_SUIT_LETTERS = str.maketrans("♠♥♦♣", "shdc")
# Longer ligatures are not expanded: one can become 18 characters, and so swell a file.
_LONGEST_LIGATURE = 3
_TRUMP_GAP = re.compile(r"(trump)\s*:\s*", re.IGNORECASE)
_ITEM = re.compile(r"[^\s,;]+")
FULL_STOPS = ".।。"
_SUIT = r"(?:spades?|hearts?|diamonds?|clubs?|[shdc♠♥♦♣])"
_REVERSE = r"reversed?[ -]"
# A trump call in several words. `items` writes it as one.
_SPOKEN_CALL = re.compile(
    rf"""(?<![^\s,;])(?:
        (?:trump:)?(?P<reverse>{_REVERSE})?(?P<none>no[ -]?trumps?)
      | trumps?(?::|\ ?[=-]\ ?|\ (?:is\ |are\ )?)
        (?P<call>(?:{_REVERSE})?{_SUIT}|(?:seventh|7th)(?:\ card)?|none|joker|reversed?)
      | (?P<suit>{_SUIT})\ (?:is|are)\ trumps?
    )(?![^\s,;{FULL_STOPS}])""",
    re.IGNORECASE | re.VERBOSE,
)
_SEATS = {name.casefold(): seat for seat in Seat for name in (seat, seat.label)}


def _spellings() -> dict[str, Action]:
    known: dict[str, Action] = {name: as_action(name) for name in (*BIDS, *CALLS, *Word)}
    for card in PACK:
        for rank in (card.rank, card.rank.replace("T", "10"), card.rank.replace("A", "1")):
            known[rank + card.suit] = known[card.suit + rank] = card
    for suit in Suit:
        for call in ("trump:", "trump:reverse-"):
            known[call + suit.label] = known[call + suit.label[:-1]] = as_action(call + suit)
    known |= {"trump:joker": NO_TRUMP, "trump:7th": SEVENTH, "p": Word.PASS}
    return {spelling.casefold(): action for spelling, action in known.items()}


_ACTIONS = _spellings()


def tidy(text: str) -> str:
    """Undo what keyboards and chats do to text: other digits, curly quotes, invisible marks."""
    if text.isascii():
        return text
    # One character at a time: normalising a long run of accents takes quadratic time.
    return text.translate({ord(c): _plain(c) for c in set(text)})


def _plain(character: str) -> str:
    plain = unicodedata.normalize("NFKC", character).translate(_PLAIN_SIGNS)
    if len(plain) > _LONGEST_LIGATURE:
        return character
    return "".join(str(unicodedata.decimal(c, c)) for c in plain if unicodedata.category(c) != "Cf")


def items(text: str) -> list[str]:
    """The cards or actions on a line."""
    spaced = _TRUMP_GAP.sub(r"\1:", " ".join(tidy(text).split()))
    found = _ITEM.findall(_SPOKEN_CALL.sub(_as_one_word, spaced))
    return [bare for item in found if (bare := item.rstrip(FULL_STOPS))]


def _as_one_word(spoken: re.Match[str]) -> str:
    if spoken["none"]:
        return "trump:reverse" if spoken["reverse"] else "trump:none"
    call = (spoken["call"] or spoken["suit"]).casefold()
    return "trump:" + call.removesuffix(" card").replace("reversed", "reverse").replace(" ", "-")


def typed_action(text: str) -> Action:
    """One action: `js`, `J♠`, `♠J`, `10h`, `1S`, `১৬`, `PASS`, `trump:♥`. Raises NotationError."""
    # What is not known is left to the engine, which says what it expected.
    return action_named(text) or as_action(text.strip())


def action_named(text: str) -> Action | None:
    return _ACTIONS.get(_spelling(text))


def typed_card(text: str) -> Card:
    action = action_named(text)
    return action if isinstance(action, Card) else Card(text)


def typed_seat(text: str) -> Seat:
    return seat_named(text) or Seat(text.strip())


def seat_named(text: str) -> Seat | None:
    return _SEATS.get(tidy(text).casefold().strip(f" \t,;{FULL_STOPS}"))


def _spelling(text: str) -> str:
    return _TRUMP_GAP.sub(r"\1:", tidy(text).strip()).casefold().translate(_SUIT_LETTERS)
