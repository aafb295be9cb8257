"""Makes another deal that one seat cannot tell from the true one."""

from twentynine import Deal, IllegalAction
from twentynine.game import TrumpCall
from twentynine.game.cards import pair_of
from twentynine.game.contract import trump_calls


def seen_by(deal, seat):
    """The cards that a seat has seen, worked out from the rules and not from its view."""
    hands, actions = deal.dealt, deal.actions
    seen = set(hands[seat][: 8 if deal.phase in ("single", "play") else 4]) if seat else set()
    seen |= set(actions)
    bidder, call = next(((s, a) for s, a in deal.history if isinstance(a, TrumpCall)), (None, None))
    if "reveal" in actions and call.seventh:
        seen.add(hands[bidder][6])
    if "pair" in actions:
        seen |= set(pair_of(call.suit or hands[bidder][6].suit))
    return seen


def redealt(deal, seat, chance, swaps=12):
    """Swaps unseen cards, and changes a secret call, wherever the same actions stay legal."""
    seen = seen_by(deal, seat)
    for _ in range(swaps):
        hands = {holder: list(cards) for holder, cards in deal.dealt.items()}
        unseen = [(h, n) for h in hands for n in range(8) if hands[h][n] not in seen]
        if len(unseen) < 2:
            break
        (a, i), (b, j) = chance.sample(unseen, 2)
        hands[a][i], hands[b][j] = hands[b][j], hands[a][i]
        other = Deal.from_hands(hands, rules=deal.rules, dealer=deal.dealer)
        try:
            for speaker, action in deal.history:
                is_secret = speaker != seat and "reveal" not in deal.actions
                if isinstance(action, TrumpCall) and is_secret and not action.seventh:
                    action = chance.choice([c for c in trump_calls(deal.rules) if not c.seventh])
                other = other.apply(action)
        except IllegalAction:
            continue
        if other.result is None:
            deal = other
    return deal
