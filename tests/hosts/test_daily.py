"""The daily deals, as both hosts give them."""

import time

import pytest

from twentynine import Rules, bots, records
from twentynine.features.daily.days import day_at, open_days
from twentynine.features.daily.deals import NUMBERS, SEAT, cards_from_date, dealt_under
from twentynine.game.cards import Suit
from twentynine.game.dealing import redeal_on_eight_cards
from twentynine.game.rules import OPTIONS
from twentynine.tables.history import gain_of
from twentynine.tables.schedule import ONE_DEAL_SEED

OWN = {"preset": "dhaka", "options": {"lost_bid": "defenders-gain"}}
EAST, WEST = 14 * 60, -12 * 60


def ask(player, **form):
    return player.http("/daily", {"pace": "instant"} | form).json()


def test_a_dates_cards_never_change():
    hands = cards_from_date("2027-01-02", 1).dealt
    assert " ".join(hands["S"]) == "QH 9C 7H AC AS 7C 7S AD"
    assert len({str(cards_from_date("2027-01-02", number).dealt) for number in NUMBERS}) == 4


@pytest.mark.parametrize("direction", ["clockwise", "anticlockwise"])
def test_no_house_throws_the_cards_in_and_the_player_has_each_place_once(direction):
    by_cards = ["pointless-opener", "pointless-second", "pointless-hand", "four-jacks", "no-trumps"]
    assert {*by_cards, "lone-seventh", "none"} == set(OPTIONS["redeals"].sentences)
    rules = Rules(direction=direction, redeals=tuple(by_cards))
    for day in (day_at(86_400 * number) for number in range(60)):
        deals = [dealt_under(rules, cards_from_date(day, n), n) for n in NUMBERS]
        assert (deals[0].turn, {deal.turn for deal in deals}) == ("S", set("NESW"))
        for deal in deals:
            calls = [(bidder, suit) for bidder in deal.dealt for suit in Suit]
            assert not any(redeal_on_eight_cards(deal._table, *c, seventh=False) for c in calls)


def test_a_day_ends_at_the_players_own_midnight():
    evening = 18 * 3600
    assert [day_at(evening - 1, 360), day_at(evening, 360)] == ["1970-01-01", "1970-01-02"]
    assert open_days(11 * 3600) == ["1969-12-31", "1970-01-01", "1970-01-02"]
    assert open_days(12 * 3600) == ["1970-01-01", "1970-01-02"]


@pytest.mark.slow
def test_a_deal_is_played_once_under_own_rules_beside_the_expert(client, own_host, kind):
    host = own_host(seed=1)
    player = client(host)
    short = OWN | {"options": OWN["options"] | {"match_deals": 4}}
    first = ask(player, **short, utc_offset=WEST)
    day, code = first["day"], first["code"]
    assert (first["rules"], first["is_ranked"]) == (OWN, kind == "server")
    assert day == day_at(time.time(), WEST)
    assert first["deals"][0] == {"code": code, "gain": None, "expert": None, "others": {}}

    host.restart()
    assert ask(player, preset="kolkata", utc_offset=WEST) == first
    assert player.join(code).state["table"]["settings"]["preset"] == "dhaka"
    player.finish_deal()
    deal = records.loads(player.http(f"/tables/{code}/record").text).deal
    assert (deal.dealt == cards_from_date(day, 1).dealt) == (kind == "device")
    expert, by_expert = bots.create("expert", seed=ONE_DEAL_SEED), deal.rewound(0)
    while by_expert.turn:
        by_expert = by_expert.apply(expert.choose(by_expert.view(by_expert.turn)))
    while (line := player.http(f"/daily?day={day}").json()["deals"][0])["expert"] is None:
        time.sleep(0.02)
    assert (line["gain"], line["expert"]) == (gain_of(deal, SEAT), gain_of(by_expert, SEAT))

    # In the far east that day is over. It can be finished, and keeps its rules.
    late = ask(player, preset="kolkata", day=day, utc_offset=EAST)
    assert (late["is_over"], late["rules"], late["deals"][1]["code"]) == (True, OWN, late["code"])
    assert late["is_open"]
    assert late["code"] not in (None, code)
    fresh = ask(player, preset="kolkata", utc_offset=EAST)
    assert (fresh["rules"]["preset"], fresh["previous"]) == ("kolkata", day)
    assert fresh["finished_days"] == []


def test_only_today_can_be_begun_and_bad_forms_open_nothing(client):
    player = client()
    for offset, other in [(EAST, WEST), (WEST, EAST)]:
        told = ask(player, day=day_at(time.time(), other), utc_offset=offset)
        assert (told["is_over"], told["is_open"], told["code"]) == (offset == EAST, False, None)
    for form in ({"day": "soon"}, {"utc_offset": 900}, {"preset": "x"}, {"options": {"pair": 1}}):
        assert ask(player, **form)["code"] == "malformed"
    assert player.http("/daily?utc_offset=east").json()["code"] == "malformed"
    assert player.http("/tables").json()["unfinished"] == []
