import tomllib

import pytest

from twentynine import Match, Rules, records
from twentynine.game import RulesError
from twentynine.records.rule_file import rule_file
from twentynine.words.language import ENGLISH

CLASSIC = {
    "direction": "clockwise",
    "min_bid": 15,
    "auction": "round",
    "all_pass": "dealer",
    "seventh_card": False,
    "no_trump": False,
    "reverse": "off",
    "max_stake": 1,
    "single_hand": 0,
    "single_must_risk": True,
    "redeals": [],
    "first_lead": "opener",
    "reveal": "forced",
    "asker": "free",
    "early_trumps": True,
    "never_revealed": "annul",
    "pair": "after-win",
    "pair_from": 0,
    "last_trick_point": False,
    "under_half": False,
    "all_tricks_bonus": False,
    "double_from": 0,
    "lost_bid": "bidder-loses",
    "match_points": 6,
    "match_deals": 0,
}
DUEL = CLASSIC | {"min_bid": 16, "auction": "duel", "reveal": "optional"}
REGIONAL = DUEL | {"all_pass": "redeal", "seventh_card": True, "no_trump": True}
RELEASED = {
    "classic": CLASSIC,
    "smartbots": DUEL | {"all_pass": "dealer-may-pass", "asker": "must-overtrump", "pair": "off"},
    "kolkata": REGIONAL
    | {"reverse": "no-trump", "max_stake": 6, "single_hand": 6, "under_half": True}
    | {"asker": "must-trump", "redeals": ["pointless-opener", "four-jacks"]},
    "bangladesh": REGIONAL
    | {"direction": "anticlockwise", "reverse": "with-trump", "max_stake": 4, "single_hand": 3}
    | {"asker": "must-trump", "pair": "after-reveal", "pair_from": 19}
    | {"redeals": ["pointless-opener", "four-jacks", "no-trumps", "lone-seventh"]},
}
RELEASED["dhaka"] = RELEASED["bangladesh"] | {"reverse": "off"}


@pytest.mark.parametrize("name", RELEASED)
def test_a_preset_never_changes_its_meaning(name):
    assert Rules.preset(name).to_dict() == RELEASED[name]
    assert Rules(**RELEASED[name]) == Rules.preset(name)


def test_changes_include_options_switched_off():
    rules = Rules.preset("kolkata", no_trump=False, redeals=[], min_bid=16)
    assert rules.changes() == {"no_trump": False, "redeals": ()}


@pytest.mark.parametrize(
    ("preset", "reverse", "twin"),
    [("bangladesh", "off", "dhaka"), ("dhaka", "with-trump", "bangladesh")],
)
def test_rules_that_equal_another_preset_keep_their_own_name(preset, reverse, twin):
    rules = Rules.preset(preset, reverse=reverse)
    assert rules == Rules.preset(twin)
    record = records.dumps(Match(rules))
    assert f"Rules: {preset}, reverse={reverse}\n" in record
    assert records.dumps(records.loads(record)) == record
    written = tomllib.loads(rule_file(rules, ENGLISH))
    assert written == {"preset": preset, "reverse": reverse}


def test_the_order_of_redeals_does_not_matter():
    assert Rules(redeals=["no-trumps", "four-jacks"]) == Rules(redeals="four-jacks+no-trumps")


@pytest.mark.parametrize(
    ("preset", "options", "nearest"),
    [
        ("kolkatta", {}, "kolkata"),
        ("classic", {"minbid": 16}, "min_bid"),
        ("classic", {"auction": "dual"}, "duel"),
        ("classic", {"min_bid": 19}, "17"),
        ("classic", {"redeals": ["four-jack"]}, "four-jacks"),
    ],
)
def test_a_mistake_is_answered_with_the_nearest_valid_word(preset, options, nearest):
    with pytest.raises(RulesError, match=f"Did you mean {nearest}\\?"):
        Rules.preset(preset, **options)


@pytest.mark.parametrize("options", [{"max_stake": True}, {"no_trump": 1}, {"pair": None}])
def test_a_value_of_the_wrong_kind_is_refused(options):
    with pytest.raises(RulesError):
        Rules(**options)
