"""House rules: every option, declared once with its values, sentences and place on the sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal

from twentynine.game.cards import PACK_POINTS
from twentynine.game.errors import N_, RulesError, quoted
from twentynine.game.options import Choice, NoEffect, Option, Topic, Value, nearest
from twentynine.game.presets import PRESETS
from twentynine.game.seats import NEXT_SEAT, Seat


def _option(
    classic: Value, title: str, topic: Topic, sentences: Mapping[Choice, str], **more: Any
) -> Any:
    return field(default=classic, metadata={"option": Option(title, topic, sentences, **more)})


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Rules:
    """A set of house rules. Every combination of options is valid; `Rules()` is classic."""

    direction: Literal["clockwise", "anticlockwise"] = _option(
        "clockwise",
        N_("Direction of play"),
        Topic.SEATING,
        {
            "clockwise": N_("Dealing, bidding and play go clockwise."),
            "anticlockwise": N_("Dealing, bidding and play go anticlockwise."),
        },
        titles={"clockwise": N_("Clockwise"), "anticlockwise": N_("Anticlockwise")},
    )
    min_bid: int = _option(
        15,
        N_("Lowest bid"),
        Topic.BIDS,
        {"number": N_("Bids run from {min_bid} to {top_bid}.")},
        numbers=range(15, 18),
    )
    auction: Literal["round", "round-pass-final", "duel"] = _option(
        "round",
        N_("Auction"),
        Topic.AUCTION,
        {
            "round": N_(
                "Each player in turn passes or bids higher, until three pass in a row. "
                "A player who passed may bid again."
            ),
            "round-pass-final": N_(
                "Each player in turn passes or bids higher, until one is left. "
                "A player who passes is out."
            ),
            "duel": N_(
                "Two players bid at a time. The challenger must go higher; the earlier bidder "
                "may hold at the same number. Whoever passes is out, and the next player steps in."
            ),
        },
        titles={
            "round": N_("In turn"),
            "round-pass-final": N_("A pass is final"),
            "duel": N_("Duel"),
        },
    )
    all_pass: Literal["dealer", "redeal", "dealer-may-pass"] = _option(
        "dealer",
        N_("When three pass"),
        Topic.AUCTION,
        {
            "dealer": N_("If the first three players pass, the dealer is the bidder at {min_bid}."),
            "redeal": N_("If the first three players pass, the cards are dealt again."),
            "dealer-may-pass": N_(
                "If the first three players pass, the dealer bids, or passes and deals again."
            ),
        },
        titles={
            "dealer": N_("Dealer must bid"),
            "redeal": N_("Deal again"),
            "dealer-may-pass": N_("Dealer may pass"),
        },
    )
    seventh_card: bool = _option(
        False,
        N_("Seventh card"),
        Topic.TRUMP,
        {
            False: N_("The bidder may not call the seventh card."),
            True: N_(
                "The bidder may call the seventh card: its suit is trump, and it lies face down, "
                "out of the hand, until the reveal."
            ),
        },
    )
    no_trump: bool = _option(
        False,
        N_("No trump"),
        Topic.TRUMP,
        {
            False: N_("The bidder may not call no trump."),
            True: N_("The bidder may secretly call no trump, also known as joker."),
        },
    )
    reverse: Literal["off", "no-trump", "with-trump"] = _option(
        "off",
        N_("Reverse"),
        Topic.TRUMP,
        {
            "off": N_("The ranks are never reversed."),
            "no-trump": N_(
                "The bidder may secretly call reverse: no suit is trump, and from the reveal "
                "the 7 is highest and the jack lowest. Points do not change."
            ),
            "with-trump": N_(
                "The bidder may secretly call reverse with a trump suit: from the reveal "
                "the 7 is highest and the jack lowest in every suit. Points do not change."
            ),
        },
        titles={
            "off": N_("Off"),
            "no-trump": N_("Without trump"),
            "with-trump": N_("With a trump"),
        },
    )
    max_stake: int = _option(
        1,
        N_("Doubling"),
        Topic.STAKE,
        {
            1: N_("Every deal is played for a stake of 1: there is no doubling."),
            2: N_("Before the last four cards, a defender may double the stake from 1 to 2."),
            4: N_(
                "Before the last four cards, a defender may double the stake from 1 to 2, "
                "and the bidder's side may redouble it to 4."
            ),
            6: N_(
                "Before the last four cards, a defender may double the stake from 1 to 2, "
                "the bidder's side may redouble it to 4, and a defender may set it at 6."
            ),
        },
    )
    single_hand: int = _option(
        0,
        N_("Single hand"),
        Topic.STAKE,
        {
            0: N_("Nobody may play a single hand."),
            **dict.fromkeys(
                (2, 3, 6),
                N_(
                    "Holding all eight cards, anyone may call a single hand: to lead and win every "
                    "trick with no partner and no trump. It wins or loses {value} game points."
                ),
            ),
        },
    )
    single_must_risk: bool = _option(
        True,
        N_("Single hand must risk"),
        Topic.STAKE,
        {
            False: N_("A hand that cannot lose may be played as a single hand."),
            True: N_("A hand that cannot lose may not be played as a single hand."),
        },
        no_effect=(
            NoEffect(
                lambda rules: not rules.single_hand,
                N_("No effect, since nobody may play a single hand."),
            ),
        ),
    )
    redeals: tuple[str, ...] = _option(
        (),
        N_("Redeals"),
        Topic.DEAL,
        {
            "none": N_("No hand is thrown in for the cards it holds."),
            "pointless-opener": N_("Deal again if the opener's first four cards have no points."),
            "pointless-second": N_(
                "Deal again if the second player's first four cards have no points."
            ),
            "pointless-hand": N_("Deal again if any hand of eight has no points."),
            "four-jacks": N_("Deal again if one hand has all four jacks."),
            "no-trumps": N_("Deal again if a suit is trump and neither defender holds any."),
            "lone-seventh": N_("Deal again if the seventh card is the bidder's only trump."),
        },
        many=True,
        no_effect=(
            NoEffect(
                lambda rules: "lone-seventh" in rules.redeals and not rules.seventh_card,
                N_("The seventh card's redeal has no effect, since nobody may call it."),
                item="lone-seventh",
            ),
        ),
    )
    first_lead: Literal["opener", "bidder"] = _option(
        "opener",
        N_("First lead"),
        Topic.LEAD,
        {
            "opener": N_("The opener, who sits next after the dealer, leads the first trick."),
            "bidder": N_("The bidder leads the first trick."),
        },
        titles={"opener": N_("Opener"), "bidder": N_("Bidder")},
    )
    reveal: Literal["forced", "optional"] = _option(
        "forced",
        N_("Revealing the trump"),
        Topic.REVEAL,
        {
            "forced": N_("The first player who cannot follow suit must ask for the trump."),
            "optional": N_(
                "A player who cannot follow suit may ask for the trump, "
                "or play any card and leave it hidden."
            ),
        },
        titles={"forced": N_("Forced"), "optional": N_("Optional")},
    )
    asker: Literal["free", "must-trump", "must-overtrump"] = _option(
        "free",
        N_("The asker's duty"),
        Topic.REVEAL,
        {
            "free": N_("The player who asked for the trump need not play one."),
            "must-trump": N_("The player who asked for the trump must play one, if they can."),
            "must-overtrump": N_(
                "The player who asked for the trump must play one, if they can, "
                "and one that beats an opponent's winning card if they have it."
            ),
        },
        titles={
            "free": N_("Any card"),
            "must-trump": N_("Must trump"),
            "must-overtrump": N_("Must overtrump"),
        },
    )
    early_trumps: bool = _option(
        True,
        N_("Trumps played before the reveal"),
        Topic.PLAY,
        {
            False: N_("A trump discarded earlier in the trick of the reveal is a mere discard."),
            True: N_("A trump discarded earlier in the trick of the reveal counts as a trump."),
        },
        no_effect=(
            NoEffect(
                lambda rules: rules.reveal == "forced",
                N_("No effect, since nobody may discard before the reveal."),
            ),
        ),
    )
    never_revealed: Literal["annul", "score"] = _option(
        "annul",
        N_("Trump never revealed"),
        Topic.ANNULMENT,
        {
            "annul": N_("If the trump is never revealed, the deal does not count."),
            "score": N_("If the trump is never revealed, the deal is scored as usual."),
        },
        titles={"annul": N_("Deal again"), "score": N_("Score it")},
    )
    pair: Literal["off", "after-win", "after-reveal"] = _option(
        "after-win",
        N_("Pair"),
        Topic.PLAY,
        {
            "off": N_("There is no Pair."),
            "after-win": N_(
                "A player holding the king and queen of trumps may say Pair on their turn, once "
                "their side has won the trick of the reveal or a later one. It moves the target "
                "4 points in their favour, within {min_bid} to {top_bid}."
            ),
            "after-reveal": N_(
                "A player holding the king and queen of trumps may say Pair on their turn, once "
                "the trump is revealed. It moves the target "
                "4 points in their favour, within {min_bid} to {top_bid}."
            ),
        },
        titles={
            "off": N_("Off"),
            "after-win": N_("After a win"),
            "after-reveal": N_("After the reveal"),
        },
    )
    pair_from: int = _option(
        0,
        N_("Lowest bid that a Pair helps"),
        Topic.PLAY,
        {
            0: N_("A Pair can help the bidder's side whatever the bid."),
            "number": N_("A Pair helps the bidder's side only if the bid is {value} or more."),
        },
        numbers=range(29),
        no_effect=(
            NoEffect(lambda rules: rules.pair == "off", N_("No effect, since there is no Pair.")),
            NoEffect(
                lambda rules: rules.pair_from <= rules.min_bid,
                N_("No effect, since every bid is {min_bid} or more."),
            ),
        ),
    )
    last_trick_point: bool = _option(
        False,
        N_("Point for the last trick"),
        Topic.CARD_POINTS,
        {
            False: N_("The last trick earns no extra point, so there are 28 to play for."),
            True: N_("The last trick earns one extra point, so there are 29 to play for."),
        },
    )
    under_half: bool = _option(
        False,
        N_("Under half"),
        Topic.GAME_POINTS,
        {
            False: N_("A failed bid loses the stake, however short it falls."),
            True: N_("A side that takes less than half of its bid loses twice the stake."),
        },
    )
    all_tricks_bonus: bool = _option(
        False,
        N_("Bonus for all tricks"),
        Topic.GAME_POINTS,
        {
            False: N_("Taking all eight tricks earns no bonus."),
            True: N_("The bidder's side gains one more game point for taking all eight tricks."),
        },
    )
    double_from: int = _option(
        0,
        N_("High bids count double"),
        Topic.GAME_POINTS,
        {
            0: N_("A high bid is worth no more than a low one."),
            "number": N_("A bid of {value} or more counts double, won or lost."),
        },
        numbers=range(17, 29),
    )
    lost_bid: Literal["bidder-loses", "defenders-gain"] = _option(
        "bidder-loses",
        N_("When a bid fails"),
        Topic.GAME_POINTS,
        {
            "bidder-loses": N_("The defenders' score does not move."),
            "defenders-gain": N_(
                "Whatever a side would lose is added to the other side instead, so no score falls."
            ),
        },
        titles={"bidder-loses": N_("Bidders lose"), "defenders-gain": N_("Defenders gain")},
    )
    match_points: int = _option(
        6,
        N_("Points to win"),
        Topic.MATCH,
        {"number": N_("A side wins the match at +{value}, or loses it at -{value}.")},
        numbers=range(1, 100),
    )
    match_deals: int = _option(
        0,
        N_("Number of deals"),
        Topic.MATCH,
        {
            0: N_("There is no limit to the number of deals."),
            "number": N_(
                "The match also ends after deal {value}, and the higher score wins. If the scores "
                "are level, one more deal decides. A deal that is thrown in does not count."
            ),
        },
        numbers=range(1, 100),
    )
    base: str = field(default="classic", compare=False)
    """The preset that a record names, followed by the changes. It has no effect on play."""

    def __new__(cls, *arguments: object, **options: object) -> "Rules":
        if arguments:
            raise TypeError('Rules() takes options by name. For a preset: Rules.preset("kolkata")')
        for name in options.keys() - {"base"}:
            option_named(name)
        return object.__new__(cls)

    def __post_init__(self) -> None:
        _preset_options(self.base)
        for name, option in OPTIONS.items():
            object.__setattr__(self, name, option.checked(name, getattr(self, name)))

    @classmethod
    def preset(cls, name: str = "classic", /, **options: object) -> "Rules":
        """A preset, with any options changed by keyword."""
        return cls(base=name, **_preset_options(name)).replace(**options)

    def replace(self, /, **options: Any) -> "Rules":
        """The same rules with some options changed."""
        for name in options:
            option_named(name)
        return replace(self, **options)

    def changes(self) -> dict[str, Value]:
        """Every option that differs from the preset, including those switched off."""
        preset = Rules.preset(self.base)
        values = {name: getattr(self, name) for name in OPTIONS}
        return {name: value for name, value in values.items() if value != getattr(preset, name)}

    def to_dict(self) -> dict[str, Any]:
        """Every option and its value, ready for JSON and for `Rules(**options)`."""
        values = {name: getattr(self, name) for name in OPTIONS}
        return {name: list(v) if isinstance(v, tuple) else v for name, v in values.items()}

    @property
    def top_bid(self) -> int:
        return PACK_POINTS + self.last_trick_point

    def next_seat(self, seat: Seat | str) -> Seat:
        """The seat after this one, in the direction of play."""
        return NEXT_SEAT[self.direction][seat if type(seat) is Seat else Seat(seat)]

    def __repr__(self) -> str:
        changes = "".join(f", {name}={value!r}" for name, value in self.changes().items())
        return f"Rules.preset({self.base!r}{changes})"


OPTIONS: Mapping[str, Option] = {f.name: f.metadata["option"] for f in fields(Rules) if f.metadata}


def option_named(name: str) -> Option:
    if name not in OPTIONS:
        raise RulesError(
            N_("There is no option {text}. Did you mean {nearest}?"),
            text=quoted(name),
            nearest=nearest(name, OPTIONS),
        )
    return OPTIONS[name]


def _preset_options(name: object) -> Mapping[str, Any]:
    if not isinstance(name, str) or name not in PRESETS:
        raise RulesError(
            N_("There is no preset {text}. Did you mean {nearest}? The presets are: {choices}"),
            text=quoted(name),
            nearest=nearest(str(name), PRESETS),
            choices=", ".join(PRESETS),
        )
    return PRESETS[name]


CLASSIC = Rules()
