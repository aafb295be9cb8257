"""What happens at the table, in sentences that any front end can show.

Everything is told from a view, so nothing is said that its seat does not know.
"""

from twentynine.game import (
    Bid,
    Card,
    Deal,
    Phase,
    Result,
    Rules,
    Seat,
    Side,
    Trick,
    TrumpCall,
    View,
    Word,
)
from twentynine.game.cards import pair_of
from twentynine.game.errors import N_
from twentynine.game.scoring import bid_worth, lead
from twentynine.words.language import Language

_ANNULMENTS = {
    "pointless-opener": N_("The deal is thrown in: the opener's first four cards have no points."),
    "pointless-second": N_(
        "The deal is thrown in: the second player's first four cards have no points."
    ),
    "all-pass": N_("The deal is thrown in: nobody bid."),
    "pointless-hand": N_("The deal is thrown in: one hand has no points in all eight cards."),
    "four-jacks": N_("The deal is thrown in: one hand has all four jacks."),
    "no-trumps": N_("The deal is thrown in: neither defender holds a trump."),
    "lone-seventh": N_("The deal is thrown in: the seventh card is the bidder's only trump."),
    "never-revealed": N_("The deal is thrown in: the trump was never revealed."),
}
_REDEALS = {
    "pointless-opener": N_("Dealt again: the opener's first four cards had no points."),
    "pointless-second": N_("Dealt again: the second player's first four cards had no points."),
    "all-pass": N_("Dealt again: nobody bid."),
    "pointless-hand": N_("Dealt again: one hand had no points in all eight cards."),
    "four-jacks": N_("Dealt again: one hand had all four jacks."),
    "no-trumps": N_("Dealt again: neither defender held a trump."),
    "lone-seventh": N_("Dealt again: the seventh card was the bidder's only trump."),
    "never-revealed": N_("Dealt again: the trump was never revealed."),
}
_WORDS = {
    Word.PASS: N_("{seat} passes."),
    Word.DOUBLE: N_("{seat} doubles: the stake is {stake}."),
    Word.REDOUBLE: N_("{seat} redoubles: the stake is {stake}."),
    Word.SET: N_("{seat} sets: the stake is {stake}."),
    Word.SINGLE: N_("{seat} calls a single hand: all eight tricks alone, with no trump."),
    Word.REVEAL: N_("{seat} asks for the trump."),
}
_DECLINED_AT_STAKE = {
    1: N_("{seat} does not double."),
    2: N_("{seat} does not redouble."),
    4: N_("{seat} does not set."),
}


def result_line(deal: Deal, language: Language) -> str:
    """Who made or missed what, without the adjustments that an outcome tells before it."""
    view = deal.view(None)
    told, result = outcome(view, language), view.result
    if result is None or result.annulled or view.soloist:
        return told[0]
    return told[view.rules.last_trick_point + (result.target != view.bid)]


def news(before: View, after: View, language: Language) -> list[str]:
    """Sentences for one action and its consequences. The deal's result is left to `outcome`."""
    action = after.history[-1].action
    if isinstance(action, Card):
        return card_played(after, language)
    told = [_move_made(before, after, language)]
    if before.phase is Phase.AUCTION and after.phase is Phase.TRUMP:
        told.append(auction_won(after, language))
    if action is Word.REVEAL or (before.phase is Phase.TRUMP and after.seat is after.bidder):
        told.append(trump_called(after, language))
    if action is Word.PAIR:
        moved = after.target != before.target
        pattern = N_("The target is now {target}.") if moved else N_("The target stays {target}.")
        told.append(language.say(pattern, target=after.target))
    return told


def card_played(after: View, language: Language) -> list[str]:
    """The news when the latest action is a card."""
    seat, card = after.history[-1]
    pattern = N_("{seat} leads {card}.") if len(after.trick) == 1 else N_("{seat} plays {card}.")
    told = [language.say(pattern, seat=seat, card=card)]
    return told if after.trick else [*told, trick_won(after.tricks[-1], language)]


def _move_made(before: View, after: View, language: Language) -> str:
    seat, action = after.history[-1]
    if isinstance(action, Bid):
        holds = action.points == before.bid
        pattern = N_("{seat} holds {bid}.") if holds else N_("{seat} bids {bid}.")
        return language.say(pattern, seat=seat, bid=action.points)
    if not isinstance(action, Word):
        if isinstance(action, TrumpCall) and action.seventh:
            return language.say("{seat} leaves the trump to the seventh card.", seat=seat)
        return language.say("{seat} lays the trump face down.", seat=seat)
    if action is Word.PAIR:
        cards = pair_of(after.trump) if after.trump else ()
        return language.say("{seat} says Pair and shows {cards}.", seat=seat, cards=cards)
    if action is Word.PASS and before.phase is Phase.STAKE:
        return language.say(_DECLINED_AT_STAKE[before.stake], seat=seat)
    if action is Word.PASS and before.phase is Phase.SINGLE:
        return language.say("{seat} does not call a single hand.", seat=seat)
    return language.say(_WORDS[action], seat=seat, stake=after.stake)


def is_forced(view: View) -> bool:
    """Whether the dealer had to take the contract, with no bid made."""
    return bool(view.bidder) and not any(isinstance(action, Bid) for _, action in view.history)


def auction_won(view: View, language: Language) -> str:
    if not is_forced(view):
        return language.say("{seat} wins the auction at {bid}.", seat=view.bidder, bid=view.bid)
    return language.say(
        "After three passes the dealer, {seat}, must take it at {bid}.",
        seat=view.bidder,
        bid=view.bid,
    )


def trump_called(view: View, language: Language) -> str:
    """The trump call, as far as this seat knows it."""
    call = view.call
    if call is None:
        pattern = N_("The trump lies face down.")
    elif view.seventh_card:
        pattern = N_("The seventh card is {card}, so the trump is {suit}.")
    elif call.seventh:
        pattern = N_("The trump is the suit of the bidder's seventh card.")
    elif call.suit and call.reverse:
        pattern = N_("The trump is {suit}, and ranks are reversed: the 7 is highest.")
    elif call.suit:
        pattern = N_("The trump is {suit}.")
    elif call.reverse:
        pattern = N_("No suit is trump, and ranks are reversed: the 7 is highest.")
    else:
        pattern = N_("No suit is trump.")
    suit = view.trump or (call.suit if call else None)
    return language.say(pattern, suit=suit, card=view.seventh_card)


def trick_won(trick: Trick, language: Language) -> str:
    return language.count(
        "{seat} wins the trick with {card}, for {number} point.",
        "{seat} wins the trick with {card}, for {number} points.",
        trick.points,
        seat=trick.winner,
        card=trick.cards[trick.seats.index(trick.winner)],
    )


def annulment(reason: str, language: Language) -> str:
    return language.say(_ANNULMENTS[reason])


def redeal(reason: str, language: Language) -> str:
    """Why the deal before this one was annulled."""
    return language.say(_REDEALS[reason])


def deal_begins(number: int, dealer: Seat, rules: Rules, language: Language) -> str:
    """A deal's heading. In a match of so many deals, `number` must skip those thrown in."""
    if not rules.match_deals:
        pattern = N_("Deal {number}: {seat} deals")
    elif number <= rules.match_deals:
        pattern = N_("Deal {number} of {total}: {seat} deals")
    else:
        pattern = N_("Deciding deal: {seat} deals")
    return language.say(pattern, number=number, total=rules.match_deals, seat=dealer)


def outcome(view: View, language: Language) -> list[str]:
    """The deal's result and how it was reached. Empty until the deal is over."""
    result = view.result
    if result is None:
        return []
    if result.annulled:
        return [annulment(result.annulled, language)]
    if view.soloist:
        won = lead(view.soloist.side, result.game_points) > 0
        told = [single_hand_ended(view.soloist, language, won=won)]
    else:
        told = _bid_outcome(view, result, language)
    told += score_moved(result.game_points, language)
    if 0 < view.rules.match_deals <= view.deals_scored and view.score[0] == view.score[1]:
        told.append(language.say("The scores are level, so one more deal decides the match."))
    return told


def single_hand_ended(soloist: Seat, language: Language, *, won: bool) -> str:
    if won:
        return language.say("{seat} wins all eight tricks alone.", seat=soloist)
    return language.say("{seat} loses a trick, and with it the single hand.", seat=soloist)


def _bid_outcome(view: View, result: Result, language: Language) -> list[str]:
    assert view.bidder, "a scored deal has a bidder"
    assert view.bid, "and a bid"
    side = view.bidder.side
    gain, taken = lead(side, result.game_points), side.of(result.card_points)
    told = []
    if view.rules.last_trick_point:
        last = view.tricks[-1].winner.side
        told.append(language.say("{side} add a point for the last trick.", side=last))
    if result.target != view.bid:
        pattern = N_("{seat}'s Pair moved the target from {bid} to {target}.")
        told.append(language.say(pattern, seat=view.pair, bid=view.bid, target=result.target))
    if gain > 0:
        pattern = N_("{side} make the bid: they needed {target} and took {taken}.")
    else:
        pattern = N_("{side} fall short: they needed {target} and took {taken}.")
    told.append(language.say(pattern, side=side, target=result.target, taken=taken))
    return told + why_more_than_one(gain, view.bid, view.stake, view.rules, language)


def why_more_than_one(
    gain: int, bid: int, stake: int, rules: Rules, language: Language
) -> list[str]:
    """Why a bid won or lost more than one game point. `gain` is negative for a loss."""
    worth, told = bid_worth(bid, stake, rules), []
    if stake > 1:
        told.append(language.say("The stake was raised to {stake}.", stake=stake))
    if worth > stake:
        pattern = N_("A bid of {lowest} or more counts double.")
        told.append(language.say(pattern, lowest=rules.double_from))
    if gain > worth:
        told.append(language.say("Taking all eight tricks earns one more game point."))
    if gain < -worth:
        pattern = N_("That is under half the bid of {bid}, so the loss counts twice.")
        told.append(language.say(pattern, bid=bid))
    return told


def score_moved(game_points: tuple[int, int], language: Language) -> list[str]:
    """A sentence for each side whose score changes."""
    return [_gained(side, gain, language) for side in Side if (gain := side.of(game_points))]


def _gained(side: Side, gain: int, language: Language) -> str:
    if gain > 0:
        return language.count(
            "{side} gain {number} game point.", "{side} gain {number} game points.", gain, side=side
        )
    return language.count(
        "{side} lose {number} game point.", "{side} lose {number} game points.", -gain, side=side
    )


def match_won(winner: Side, view: View, language: Language) -> str:
    by_decider = view.deals_scored > view.rules.match_deals
    return match_won_at(winner, view.score, view.rules, language, by_decider=by_decider)


def match_won_at(
    winner: Side, score: tuple[int, int], rules: Rules, language: Language, *, by_decider: bool
) -> str:
    """Why the match ended. `by_decider` says that its last deal was played to part level scores."""
    own, other = winner.of(score), winner.other.of(score)
    if own >= rules.match_points:
        pattern = N_("{side} win the match by reaching {score}.")
        return language.say(pattern, side=winner, score=f"+{own}")
    if other <= -rules.match_points:
        pattern = N_("{side} win the match, as {losers} have fallen to {score}.")
        return language.say(pattern, side=winner, losers=winner.other, score=other)
    if by_decider:
        return language.say("{side} win the deciding deal, and with it the match.", side=winner)
    return language.say("{side} are ahead after the last deal, and win the match.", side=winner)
