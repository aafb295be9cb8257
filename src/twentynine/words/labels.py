"""Short names for options."""

from twentynine.game import Action, Bid, Card, TrumpCall, View, Word
from twentynine.game.errors import N_
from twentynine.words.language import Language

_WORDS = {
    Word.PASS: N_("Pass"),
    Word.DOUBLE: N_("Double"),
    Word.REDOUBLE: N_("Redouble"),
    Word.SET: N_("Set"),
    Word.SINGLE: N_("Single hand"),
    Word.REVEAL: N_("Ask for the trump"),
    Word.PAIR: N_("Say Pair"),
}


def label(action: Action, view: View, language: Language) -> str:
    if isinstance(action, Card):
        return language.name(action)
    if isinstance(action, Bid):
        pattern = N_("Hold {bid}") if action.points == view.bid else N_("Bid {bid}")
        return language.say(pattern, bid=action.points)
    if isinstance(action, TrumpCall):
        return language.say(_call_pattern(action), suit=action.suit)
    return language.say(_WORDS[action])


def percent(chance: float) -> int:
    return round(100 * chance)


def _call_pattern(call: TrumpCall) -> str:
    if call.seventh:
        return N_("Seventh card")
    if call.suit:
        return N_("Trump: {suit}, reversed") if call.reverse else N_("Trump: {suit}")
    return N_("Reverse") if call.reverse else N_("No trump")
