"""A title and a line for each preset, level and option value, for choosing among them."""

from twentynine.game.errors import N_
from twentynine.game.options import Choice
from twentynine.game.rules import CLASSIC, OPTIONS
from twentynine.words.language import Language

_PRESETS = {
    "classic": (N_("Classic"), N_("The plain game: bids from 15, a hidden trump and the Pair.")),
    "bangladesh": (
        N_("Bangladesh"),
        N_("Anticlockwise, with duels from 16, seventh card, reverse, doubles and single hand."),
    ),
    "dhaka": (
        N_("Dhaka"),
        N_("The Bangladesh rules without reverse: the jack is always highest."),
    ),
    "kolkata": (
        N_("Kolkata"),
        N_("Duels from 16, stakes up to 6, single hand, and a double loss under half the bid."),
    ),
    "smartbots": (N_("Smart Bots"), N_("The bot contest's rules: duels from 16, and no Pair.")),
}
_LEVELS = {
    "random": (N_("Random"), N_("Plays anything that the rules allow.")),
    "basic": (N_("Basic"), N_("Plays by rules of thumb.")),
    "strong": (N_("Strong"), N_("Looks ahead before it bids or plays.")),
    "expert": (N_("Expert"), N_("Thinks hardest. Like every level, it sees only its own cards.")),
}

# The numbers that have a name. The others are given with what they count.
_NAMED_NUMBERS = {
    "max_stake": {
        1: N_("No doubling"),
        2: N_("Double only"),
        4: N_("Double and redouble"),
        6: N_("Double, redouble and set"),
    },
    "single_hand": {0: N_("Off")},
    "pair_from": {0: N_("Any bid")},
    "double_from": {0: N_("Off")},
    "match_deals": {0: N_("No limit")},
}


def preset_described(name: str, language: Language) -> tuple[str, str]:
    title, line = _PRESETS[name]
    return language.say(title), language.say(line)


def level_described(name: str, language: Language) -> tuple[str, str]:
    title, line = _LEVELS[name]
    return language.say(title), language.say(line)


def value_title(name: str, value: Choice, language: Language) -> str | None:
    """A value's short name in a menu. Switches and the items of a list have none."""
    if type(value) is not int:
        title = OPTIONS[name].titles.get(value)
        return title and language.say(title)
    if title := _NAMED_NUMBERS.get(name, {}).get(value):
        return language.say(title)
    if name in ("single_hand", "match_points"):
        return language.count("{number} game point", "{number} game points", value)
    if name == "match_deals":
        return language.count("{number} deal", "{number} deals", value)
    return language.say("Bids from {number}", number=value)


def value_described(name: str, value: Choice, language: Language) -> str:
    """What one value of an option means in an otherwise classic game."""
    lowest = value if name == "min_bid" else CLASSIC.min_bid
    [pattern] = OPTIONS[name].meaning(value)
    return language.say(pattern, value=value, min_bid=lowest, top_bid=CLASSIC.top_bid)
