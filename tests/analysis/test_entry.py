"""Entries, against real deals under random rules."""

import random

import pytest

from tests.playing import positions, random_rules
from twentynine import Deal, Rules
from twentynine.features.position.entry import Entry, items_for
from twentynine.features.position.fitting import fit, longest_fit, possible_items
from twentynine.game.cards import PACK
from twentynine.game.presets import PRESETS
from twentynine.game.rules import OPTIONS

CLASSIC = Rules()
KINDS_OF_RULES = [*PRESETS, "random", "every-redeal"]
# West deals, North wins the auction and leads.
SOLD = "W JS 9S AS 7H 16 pass pass pass JD 9D 8H 7S"


def real_positions(seed):
    chance = random.Random(seed)
    deal = Deal.shuffled(rules=random_rules(chance), seed=seed)
    return [each for each in positions(deal, chance) if each.turn and not is_calling(each)]


def is_calling(deal):
    return deal.phase == "trump" and deal.turn != "S"


def possible(entry, rules=CLASSIC):
    return set(possible_items(fit(rules, entry.split())))


def rules_for(kind, chance):
    if kind in PRESETS:
        return Rules.preset(kind)
    rules = random_rules(chance)
    if kind == "every-redeal":
        return rules.replace(redeals=OPTIONS["redeals"].choices, seventh_card=True, single_hand=3)
    return rules


def check_a_real_deal(kind, seed):
    """Every prefix of its entry is accepted, and gives South's view and the move that came next."""
    chance = random.Random(f"{kind} {seed}")
    rules = rules_for(kind, chance)
    deals = list(positions(Deal.shuffled(rules=rules, seed=chance.getrandbits(32)), chance))
    views = [deal.view("S") for deal in deals if deal.turn and not is_calling(deal)]
    if not views:
        return
    items = items_for(views[-1])
    for count in range(1, len(items) + 1):
        found = fit(rules, items[:count])
        assert found, items[:count]
        if found.entry.wanted == "action":
            real = deals[len(found.entry.history)]
            assert found.deal.view("S") == real.view("S"), items[:count]
            assert set(real.legal_actions()) <= set(possible_items(found)), items[:count]


def check_the_offers(kind, seed, each=3):
    """Taps its way to the end of a deal. `each` is how many of a turn's offers are tried."""
    chance = random.Random(f"{kind} {seed}")
    rules, items = rules_for(kind, chance), [chance.choice("NESW")]
    found = fit(rules, items)
    while offered := possible_items(found):
        tried = chance.sample(offered, min(each, len(offered)))
        # Left to chance, few deals would have a seventh card, or a trump that stays hidden.
        for usual in ("pass", "trump:seventh"):
            if usual in offered and chance.random() < 0.7:
                tried.append(usual)
        for item in tried:
            found = fit(rules, [*items, item])
            assert found, [*items, item]
        items.append(tried[-1])
    assert found.deal.result, items


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", KINDS_OF_RULES)
def test_a_real_deal_can_be_entered_and_gives_the_same_view(kind, seed):
    check_a_real_deal(kind, seed)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", KINDS_OF_RULES)
def test_whatever_is_offered_is_accepted_and_leads_to_the_end_of_a_deal(kind, seed):
    check_the_offers(kind, seed)


def test_a_card_that_few_deals_allow_is_accepted():
    # North's seventh card must be a suit that North holds another of, and the defenders hold too.
    entry = (
        "N 8D AS TC 8H 16 pass pass 28 pass trump:seventh pass pass 7D AC AD 9H "
        "pass pass pass pass QS AS TD KC AC QH 8C 8S 8H"
    )
    rules = Rules.preset("bangladesh")
    assert "7H" in possible(entry, rules)
    assert all(fit(rules, [*entry.split(), item]) for item in possible(entry, rules))


def test_a_redeal_is_for_the_reason_that_the_entry_gives():
    rules = Rules.preset("classic", redeals=OPTIONS["redeals"].choices)
    for others in ("9S 9H 9D 9C", "9S AS TS 9H", "9D AD TD AC", "AS AH AD AC"):
        entry = f"W JS JH JD JC 16 pass pass pass {others}"
        assert fit(rules, entry.split()).deal.result.annulled == "four-jacks"


def test_another_seat_may_play_any_unseen_card_of_the_suit_or_ask():
    assert possible(f"{SOLD} JH") == {"9H", "AH", "TH", "KH", "QH", "reveal"}
    assert possible(SOLD) == set(PACK) - set(SOLD.split())


def test_a_reveal_is_followed_by_what_it_showed():
    assert possible(f"{SOLD} JH reveal") == {"trump:S", "trump:H", "trump:D", "trump:C"}
    offered = possible(f"{SOLD} JH reveal trump:C")
    assert "7C" in offered
    assert not {card for card in offered if card.endswith("H")}


def test_a_seat_must_follow_when_nobody_else_can_have_the_rest_of_the_suit():
    # South leads hearts twice. North and East had none the first time, so West has the rest.
    entry = "E JS 9S AS 7H 16 pass pass pass trump:D JD 9D 8H JH JH 9H reveal 7C 8C 7H"
    assert possible(entry) == {"AH", "TH", "KH", "QH"}


def test_a_trump_that_would_have_caused_a_redeal_is_not_offered():
    rules = Rules.preset("classic", redeals=["no-trumps"])
    # South's partner is the bidder, and South has every spade.
    entry = "W JS 9S AS TS 16 pass pass pass KS QS 8S 7S JH reveal"
    assert possible(entry, rules) == {"trump:D", "trump:C", "trump:H"}


def test_the_players_own_cards_can_annul_the_deal():
    rules = Rules.preset("classic", redeals=["pointless-opener"])
    assert fit(rules, ["E", "7S", "8S", "QS", "KS"]).deal.result.annulled == "pointless-opener"
    assert fit(rules, ["W", "7S", "8S", "QS", "KS"]).deal.result is None


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("", "X JS"),
        ("W JS", "JS 9S"),
        ("W JS 9S AS 7H", "14"),
        ("W JS 9S AS 7H 16", "16"),
        ("W JS 9S AS 7H 16", "TD"),
        (SOLD, "JS"),
        (SOLD, "reveal"),
        (f"{SOLD} JH", "7C 7H"),
        (f"{SOLD} JH", "JH"),
        (f"{SOLD} JH 9H", "JD"),
        (f"{SOLD} JH reveal", "trump:seventh"),
        (f"{SOLD} JH reveal", "trump:none"),
        (f"{SOLD} JH reveal trump:S", "pair"),
    ],
)
def test_an_entry_is_kept_up_to_its_first_impossible_item(good, bad):
    assert longest_fit(CLASSIC, f"{good} {bad}".split())[0] == len(good.split())


def test_another_seats_call_cannot_be_entered_before_the_reveal():
    rules, entry = Rules.preset("dhaka"), "N JS 9S AS 7H 16 pass pass pass"
    assert Entry.of(rules, entry.split()).wanted == "call"
    assert possible(entry, rules) == {"secret", "trump:seventh"}
    assert fit(rules, f"{entry} trump:S".split()) is None
