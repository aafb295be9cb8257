"""The rules in force, in words. It is built from the options, so it cannot disagree with them."""

from collections.abc import Iterator
from dataclasses import dataclass

from twentynine.game import Rules
from twentynine.game.errors import N_
from twentynine.game.options import NoEffect, Topic, Value
from twentynine.game.rules import OPTIONS
from twentynine.words.language import Language


@dataclass(frozen=True)
class Section:
    title: str
    sentences: list[str]


_MATCH = N_("The match")
_WITH_BOARDS = (
    N_("Every table plays the same deals, and plays them all whatever the score."),
    N_("A deal that is thrown in scores nothing, and is not replaced."),
)

# Each entry is a rule that no house changes, or a topic, whose options are stated there.
_SHEET: dict[str, tuple[str | Topic, ...]] = {
    N_("Players and cards"): (
        N_("Four play, in two sides: North-South against East-West."),
        N_("There are 32 cards. Each suit ranks J 9 A 10 K Q 8 7, from the top."),
        N_("A jack is worth 3 points, a nine 2, an ace 1 and a ten 1: 28 in the pack."),
        Topic.SEATING,
    ),
    N_("The deal"): (
        N_("The dealer shuffles, the player before cuts, and cards go out one at a time."),
        N_("Each player gets four cards to bid on, and four more once the trump is chosen."),
        Topic.DEAL,
    ),
    N_("The auction"): (
        N_("A bid is the card points that the bidder's side promises to take."),
        Topic.BIDS,
        N_("The opener, who sits next after the dealer, speaks first."),
        Topic.AUCTION,
    ),
    N_("The trump"): (
        N_("The highest bidder chooses any suit as trump, and keeps it secret."),
        Topic.TRUMP,
        N_("The choice has no effect on any trick until it is revealed."),
    ),
    N_("The stake"): (Topic.STAKE,),
    N_("The play"): (
        Topic.LEAD,
        N_("Any card may be led, and the winner of a trick leads the next."),
        N_("Players must follow suit if they can, and otherwise may play any card."),
        Topic.REVEAL,
        N_("Before the reveal, the highest card of the suit led wins the trick."),
        N_(
            "From the trick of the reveal on, the highest trump wins, "
            "or with no trump in the trick the highest card of the suit led."
        ),
        Topic.PLAY,
    ),
    N_("The score"): (
        N_("After eight tricks, each side counts the card points that it took."),
        Topic.CARD_POINTS,
        N_(
            "The target starts as the bid. The bidder's side gains the stake in game points "
            "if it reaches the target, and loses the stake if it falls short."
        ),
        Topic.GAME_POINTS,
        Topic.ANNULMENT,
    ),
    _MATCH: (
        N_(
            "Each side shows its score with two sixes: "
            "pips on the red six are plus points, and pips on the black six are minus points."
        ),
        N_("The next player deals next, but after a deal that does not count the same one does."),
        Topic.MATCH,
    ),
    N_("Where the game comes from"): (
        N_("Twenty-Nine is a South Asian game, played above all in India, Bangladesh and Nepal."),
        N_("It probably comes from the Dutch Jass games, where the jack and nine also rank high."),
        N_(
            "The name counts the 28 points in the pack and one more for the last trick, "
            "though many tables no longer score that point."
        ),
    ),
}


def rule_sheet(rules: Rules, language: Language, *, has_boards: bool = False) -> list[Section]:
    """Enough to learn the game from, in the order that a deal is played."""
    sheet = _SHEET | {_MATCH: _WITH_BOARDS} if has_boards else _SHEET
    return [
        Section(language.say(title), list(_sentences(entries, rules, language)))
        for title, entries in sheet.items()
    ]


def stated(name: str, rules: Rules, language: Language) -> list[str]:
    """What one option means under these rules."""
    return _stated(name, getattr(rules, name), rules, language)


def without_effect(rules: Rules, language: Language) -> dict[str, str]:
    """The options that the other rules leave with nothing to decide, each with the reason."""
    return {
        name: language.say(found.why, min_bid=rules.min_bid, top_bid=rules.top_bid)
        for name in OPTIONS
        if (found := _no_effect(name, rules))
    }


def _sentences(entries: tuple[str | Topic, ...], rules: Rules, language: Language) -> Iterator[str]:
    for entry in entries:
        if isinstance(entry, str):
            yield language.say(entry)
            continue
        for name in (name for name, option in OPTIONS.items() if option.topic is entry):
            unused = _no_effect(name, rules)
            if unused is None:
                yield from stated(name, rules, language)
            elif unused.item:
                others = tuple(item for item in getattr(rules, name) if item != unused.item)
                yield from _stated(name, others, rules, language)


def _stated(name: str, value: Value, rules: Rules, language: Language) -> list[str]:
    return [
        language.say(pattern, value=value, min_bid=rules.min_bid, top_bid=rules.top_bid)
        for pattern in OPTIONS[name].meaning(value)
    ]


def _no_effect(name: str, rules: Rules) -> NoEffect | None:
    return next((case for case in OPTIONS[name].no_effect if case.when(rules)), None)
