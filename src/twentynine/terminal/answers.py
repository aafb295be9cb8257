"""Reads the short answers that make sense only at a prompt, such as "p", "hold" and "h"."""

import re

from twentynine.game import Action, Bid, NotationError, Phase, Suit, TrumpCall, View, Word
from twentynine.game.errors import N_, quoted
from twentynine.records.typed import typed_action
from twentynine.words.language import SUIT_SYMBOLS, Language

_CALLS = {
    **dict.fromkeys(("seventh", "seventh card", "7", "7th"), "seventh"),
    **dict.fromkeys(("none", "no trump", "no trumps", "notrump", "nt", "joker"), "none"),
}
_REVERSE = {"reverse", "reversed", "rev", "r"}
_SHORT_WORDS = {
    "p": Word.PASS,
    **dict.fromkeys(("r", "ask", "trump"), Word.REVEAL),
    **dict.fromkeys(("royals", "marriage"), Word.PAIR),
}


def answered(text: str, view: View, language: Language) -> Action:
    """The action that the player means, legal or not. Raises NotationError."""
    word = " ".join(text.casefold().split())
    if not word and len(view.legal_actions) == 1:
        return view.legal_actions[0]
    if view.phase is Phase.TRUMP and (call := _trump_call(word, language)):
        return call
    if view.phase is Phase.AUCTION:
        if word in ("hold", "h"):
            return _held_bid(view)
        word = word.removeprefix("bid ")
    if view.phase in (Phase.STAKE, Phase.SINGLE):
        offer = Word.SINGLE if view.phase is Phase.SINGLE else view.legal_actions[-1]
        if word in ("y", "yes", offer[0]):
            return offer
        if word in ("n", "no"):
            return Word.PASS
    if word in _SHORT_WORDS:
        return _SHORT_WORDS[word]
    try:
        return typed_action(word)
    except NotationError:
        raise NotationError(
            N_("{text} is not a move or a command. Type help to see them"), text=quoted(text)
        ) from None


def _held_bid(view: View) -> Bid:
    if view.bid is None or Bid(view.bid) not in view.legal_actions:
        raise NotationError(N_("Only the senior player in a duel may hold a bid"))
    return Bid(view.bid)


def _trump_call(answer: str, language: Language) -> TrumpCall | None:
    # U+FE0E and U+FE0F come along with suit symbols that are pasted from a chat.
    words = [word for word in re.split(r"[\s:\-\ufe0e\ufe0f]+", answer) if word]
    if words[:1] == ["trump"]:
        del words[0]
    reverse = not _REVERSE.isdisjoint(words)
    named = " ".join(word for word in words if word not in _REVERSE)
    for suit in Suit:
        spellings = (suit, SUIT_SYMBOLS[suit], suit.label, suit.label[:-1], language.name(suit))
        if named in [spelling.casefold() for spelling in spellings]:
            return TrumpCall(f"trump:reverse-{suit}" if reverse else f"trump:{suit}")
    if reverse:
        return TrumpCall("trump:reverse") if _CALLS.get(named, named) in ("", "none") else None
    return TrumpCall(f"trump:{_CALLS[named]}") if named in _CALLS else None
