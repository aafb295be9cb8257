import random
from collections import Counter

from tests.playing import dealt, random_action, random_positions, random_rules
from tests.redealing import redealt
from twentynine.game import Deal, Seat, Suit
from twentynine.game.cards import PACK, pair_of

HANDS = {
    "N": "JS 9S AS TS JH 8H 8D 7D",
    "E": "AH 7H JD 9D AD TD KD QD",
    "S": "KH QH JC 9C AC TC KC QC",
    "W": "KS QS 8S 7S 9H TH 8C 7C",
}


def rich_positions(rules, chance):
    """Random play seldom comes to a Pair or a seventh card, so this seeks them out."""
    if chance.random() < 0.5:
        rules = rules.replace(pair="after-reveal", seventh_card=True, redeals=())
    deals = [Deal.shuffled(rules, seed=chance.getrandbits(32))]
    while (deal := deals[-1]).turn:
        rare = [a for a in deal.legal_actions() if a in ("pair", "reveal", "trump:seventh")]
        is_rare = rare and chance.random() < 0.6
        deals.append(deal.apply(rare[0] if is_rare else random_action(deal, chance)))
    return deals


def check_voids(view, hands):
    voids = view.voids
    tricks = [[*zip(trick.seats, trick.cards, strict=True)] for trick in view.tricks]
    for seat in Seat:
        assert not voids[seat] & {card.suit for card in hands[seat]}
    for trick in [*tricks, view.trick]:
        for seat, card in trick[1:]:
            led = trick[0][1].suit
            if card.suit is not led and not (view.seventh_card and seat is view.bidder):
                assert led in voids[seat]


def test_under_any_rules_the_counting_is_true_of_the_real_cards():
    met = Counter()
    for seed in range(120):
        chance = random.Random(seed)
        positions = rich_positions(random_rules(chance), chance)
        for deal in positions:
            view = deal.view(chance.choice([*Seat, None]))
            check_voids(view, {seat: deal.view(seat).hand for seat in Seat})
            known = {*deal.actions, *view.dealt.get(view.seat, ()), view.seventh_card}
            known.update(pair_of(view.trump) if view.pair else ())
            assert view.unseen == tuple(c for c in PACK if c not in known and not deal.result)
            play = deal._stage
            holder = play.seats[play.ranking.winning_position(play.cards)] if view.trick else None
            assert view.winning is holder
        end = positions[-1].view(None)
        met.update(pair=bool(end.pair), single=bool(end.soloist), seventh=bool(end.seventh_card))
        met.update(reverse=bool(end.call and end.call.reverse and end.reveal))
    assert min(met.values()) >= 2, met


def test_the_counting_gives_no_hidden_card_away():
    for seed in range(10):
        chance = random.Random(seed)
        for deal in random_positions(random_rules(chance), seed)[-20:-1:6]:
            one, other = deal.view("S"), redealt(deal, "S", chance, swaps=4).view("S")
            assert (one.unseen, one.voids, one.winning) == (
                other.unseen,
                other.voids,
                other.winning,
            )


def test_a_trump_wins_only_once_it_is_revealed():
    start = "16 pass pass pass trump:H JS 7H"
    assert dealt(start, reveal="optional", **HANDS).view("N").winning == "N"
    deal = dealt(f"{start} reveal KH", reveal="optional", **HANDS)
    assert deal.view(None).winning == "S"
    assert deal.view(None).voids == {"N": set(), "E": {"S"}, "S": {"S"}, "W": set()}


def test_whoever_holds_the_rest_of_a_suit_knows_that_the_others_lack_it():
    deal = dealt("16 pass pass pass trump:H", N="JS 9S AS TS KS QS 8S 7S")
    assert deal.view("N").voids == {"N": set(), "E": {"S"}, "S": {"S"}, "W": {"S"}}
    assert not any(deal.view("E").voids.values())


def test_picking_up_the_seventh_card_ends_a_void():
    hands = HANDS | {"N": "JS 9S AS TS JH 8H 8C 7D", "W": "KS QS 8S 7S 9H TH 8D 7C"}
    actions = "pass 28 trump:seventh 7C JS"
    deal = dealt(actions, dealer="S", seventh_card=True, reveal="optional", **hands)
    assert deal.view(None).voids["N"] == {Suit.CLUBS}
    assert deal.apply("reveal").view(None).voids["N"] == set()
