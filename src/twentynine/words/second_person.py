"""Second-person sentences: "You bid 16" for the reader, where others read "North bids 16".

The reader's side is "we" and the other "they", as at a real table.
Each is a whole sentence, because a verb or an ending changes with the person in most languages.
The keys are the sentences that everybody else is told, or their singulars.
"""

from twentynine.game.errors import N_

Sentences = dict[str, str | tuple[str, str]]


def count(one: str, many: str) -> tuple[str, str]:
    """Marks a plural for the catalogues, as `N_` marks a sentence."""
    return one, many


YOU: Sentences = {
    "{seat} deals.": N_("You deal."),
    "{seat} takes back a move.": N_("You take back a move."),
    "{seat} passes.": N_("You pass."),
    "{seat} bids {bid}.": N_("You bid {bid}."),
    "{seat} holds {bid}.": N_("You hold {bid}."),
    "{seat} wins the auction at {bid}.": N_("You win the auction at {bid}."),
    "After three passes the dealer, {seat}, must take it at {bid}.": N_(
        "After three passes you, the dealer, must take it at {bid}."
    ),
    "{seat} lays the trump face down.": N_("You lay the trump face down."),
    "{seat} leaves the trump to the seventh card.": N_("You leave the trump to the seventh card."),
    "{seat} doubles: the stake is {stake}.": N_("You double: the stake is {stake}."),
    "{seat} redoubles: the stake is {stake}.": N_("You redouble: the stake is {stake}."),
    "{seat} sets: the stake is {stake}.": N_("You set: the stake is {stake}."),
    "{seat} does not double.": N_("You do not double."),
    "{seat} does not redouble.": N_("You do not redouble."),
    "{seat} does not set.": N_("You do not set."),
    "{seat} calls a single hand: all eight tricks alone, with no trump.": N_(
        "You call a single hand: all eight tricks alone, with no trump."
    ),
    "{seat} does not call a single hand.": N_("You do not call a single hand."),
    "{seat} leads {card}.": N_("You lead {card}."),
    "{seat} plays {card}.": N_("You play {card}."),
    "{seat} asks for the trump.": N_("You ask for the trump."),
    "{seat} says Pair and shows {cards}.": N_("You say Pair and show {cards}."),
    "{seat} wins the trick with {card}, for {number} point.": count(
        "You win the trick with {card}, for {number} point.",
        "You win the trick with {card}, for {number} points.",
    ),
    "{seat} wins all eight tricks alone.": N_("You win all eight tricks alone."),
    "{seat} loses a trick, and with it the single hand.": N_(
        "You lose a trick, and with it the single hand."
    ),
    "{seat}'s Pair moved the target from {bid} to {target}.": N_(
        "Your Pair moved the target from {bid} to {target}."
    ),
    "{seat} must follow {suit}, and holds {cards}": N_(
        "You must follow {suit}, and you hold {cards}"
    ),
    "{seat} cannot follow {suit}, and must first ask for the trump": N_(
        "You cannot follow {suit}, and must first ask for the trump"
    ),
    "{seat} asked for the trump and must play one: {cards}": N_(
        "You asked for the trump and must play one: {cards}"
    ),
    "{seat} asked for the trump and must beat {card}: {cards}": N_(
        "You asked for the trump and must beat {card}: {cards}"
    ),
}
YOUR_PARTNER: Sentences = {
    "{seat} deals.": N_("Your partner deals."),
    "{seat} passes.": N_("Your partner passes."),
    "{seat} bids {bid}.": N_("Your partner bids {bid}."),
    "{seat} holds {bid}.": N_("Your partner holds {bid}."),
    "{seat} wins the auction at {bid}.": N_("Your partner wins the auction at {bid}."),
    "After three passes the dealer, {seat}, must take it at {bid}.": N_(
        "After three passes your partner, the dealer, must take it at {bid}."
    ),
    "{seat} lays the trump face down.": N_("Your partner lays the trump face down."),
    "{seat} leaves the trump to the seventh card.": N_(
        "Your partner leaves the trump to the seventh card."
    ),
    "{seat} doubles: the stake is {stake}.": N_("Your partner doubles: the stake is {stake}."),
    "{seat} redoubles: the stake is {stake}.": N_("Your partner redoubles: the stake is {stake}."),
    "{seat} sets: the stake is {stake}.": N_("Your partner sets: the stake is {stake}."),
    "{seat} does not double.": N_("Your partner does not double."),
    "{seat} does not redouble.": N_("Your partner does not redouble."),
    "{seat} does not set.": N_("Your partner does not set."),
    "{seat} calls a single hand: all eight tricks alone, with no trump.": N_(
        "Your partner calls a single hand: all eight tricks alone, with no trump."
    ),
    "{seat} does not call a single hand.": N_("Your partner does not call a single hand."),
    "{seat} leads {card}.": N_("Your partner leads {card}."),
    "{seat} plays {card}.": N_("Your partner plays {card}."),
    "{seat} asks for the trump.": N_("Your partner asks for the trump."),
    "{seat} says Pair and shows {cards}.": N_("Your partner says Pair and shows {cards}."),
    "{seat} wins the trick with {card}, for {number} point.": count(
        "Your partner wins the trick with {card}, for {number} point.",
        "Your partner wins the trick with {card}, for {number} points.",
    ),
    "{seat} wins all eight tricks alone.": N_("Your partner wins all eight tricks alone."),
    "{seat} loses a trick, and with it the single hand.": N_(
        "Your partner loses a trick, and with it the single hand."
    ),
    "{seat}'s Pair moved the target from {bid} to {target}.": N_(
        "Your partner's Pair moved the target from {bid} to {target}."
    ),
    "{seat}'s {winner} is sure to win, so there is no need to beat it.": N_(
        "Your partner's {winner} is sure to win, so there is no need to beat it."
    ),
    "{seat}'s {winner} is sure to win, so {card} banks {number} point.": count(
        "Your partner's {winner} is sure to win, so {card} banks {number} point.",
        "Your partner's {winner} is sure to win, so {card} banks {number} points.",
    ),
}
YOUR_SIDE: Sentences = {
    "{cards}: {number} point for {side}.": count(
        "{cards}: {number} point for us.", "{cards}: {number} points for us."
    ),
    "{side} add a point for the last trick.": N_("We add a point for the last trick."),
    "{side} make the bid: they needed {target} and took {taken}.": N_(
        "We made it: we needed {target} and took {taken}."
    ),
    "{side} fall short: they needed {target} and took {taken}.": N_(
        "We fell short: we needed {target} and took {taken}."
    ),
    "{side} gain {number} game point.": count(
        "We gain {number} game point.", "We gain {number} game points."
    ),
    "{side} lose {number} game point.": count(
        "We lose {number} game point.", "We lose {number} game points."
    ),
    "{side} win the match by reaching {score}.": N_("We win the match by reaching {score}."),
    "{side} win the match, as {losers} have fallen to {score}.": N_(
        "We win the match, as they have fallen to {score}."
    ),
    "{side} are ahead after the last deal, and win the match.": N_(
        "We are ahead after the last deal, and win the match."
    ),
    "{side} win the deciding deal, and with it the match.": N_(
        "We win the deciding deal, and with it the match."
    ),
}
THEIR_SIDE: Sentences = {
    "{cards}: {number} point for {side}.": count(
        "{cards}: {number} point for them.", "{cards}: {number} points for them."
    ),
    "{side} add a point for the last trick.": N_("They add a point for the last trick."),
    "{side} make the bid: they needed {target} and took {taken}.": N_(
        "They made it: they needed {target} and took {taken}."
    ),
    "{side} fall short: they needed {target} and took {taken}.": N_(
        "They fell short: they needed {target} and took {taken}."
    ),
    "{side} gain {number} game point.": count(
        "They gain {number} game point.", "They gain {number} game points."
    ),
    "{side} lose {number} game point.": count(
        "They lose {number} game point.", "They lose {number} game points."
    ),
    "{side} win the match by reaching {score}.": N_("They win the match by reaching {score}."),
    "{side} win the match, as {losers} have fallen to {score}.": N_(
        "They win the match, as we have fallen to {score}."
    ),
    "{side} are ahead after the last deal, and win the match.": N_(
        "They are ahead after the last deal, and win the match."
    ),
    "{side} win the deciding deal, and with it the match.": N_(
        "They win the deciding deal, and with it the match."
    ),
}
