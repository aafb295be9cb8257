"""The routes for puzzles."""

import json
import re

import pytest

from tests.playing import after
from tests.server.clients import HANDS
from twentynine import Deal, Match, records
from twentynine.analysis.grading import judging
from twentynine.bots.steps import finish
from twentynine.features.puzzles.data import WITHDRAWN
from twentynine.features.puzzles.mined import mined_puzzles
from twentynine.game import Bid

OF_EACH_KIND = {puzzle.kind: puzzle for puzzle in mined_puzzles().values()}


def record_of_a_wild_bid():
    """South bids 28 on 10♠ A♥ K♦ J♣, at move 2."""
    deal = after(Deal.from_hands(HANDS, dealer="W"), "pass pass 28 trump:D")
    while deal.turn:
        deal = deal.apply(deal.legal_actions()[0])
    return records.dumps(Match(deal.rules, [deal]))


MISTAKE = {"record": record_of_a_wild_bid(), "move": 2}

SOUND_PASS = MISTAKE | {"move": 0}
ENDING = next(
    puzzle
    for puzzle in mined_puzzles().values()
    if puzzle.kind == "play" and len(puzzle.deal().view(None).tricks) == 5
)


def cards_in(reply):
    text = json.dumps(reply, ensure_ascii=False).replace("10", "T")
    text = text.translate(str.maketrans("♠♥♦♣", "SHDC"))
    return set(re.findall(r"\b[J9ATKQ87][SHDC]\b", text))


def test_every_puzzle_is_listed(client):
    listed = client().http("/puzzles").json()["puzzles"]
    assert [(each["id"], each["theme"], each["preset"]) for each in listed] == [
        (name, puzzle.theme, puzzle.preset) for name, puzzle in mined_puzzles().items()
    ]


@pytest.mark.parametrize("puzzle", OF_EACH_KIND.values(), ids=OF_EACH_KIND)
def test_a_puzzle_shows_only_its_seats_cards_and_explains_either_answer(client, puzzle):
    player = client()
    page = player.http("/puzzles/position", {"id": puzzle.id}).json()
    view = page["state"]["view"]
    shown = {rank + view["trump"] for rank in "KQ"} if view["pair"] else set()
    assert set(view["hand"]) <= cards_in(page) <= {*puzzle.items, *shown}
    assert {puzzle.best, puzzle.tempting} <= set(view["legal_actions"])
    for action, lang in ((puzzle.best, "en"), (puzzle.tempting, "bn")):
        form = {"id": puzzle.id, "action": action}
        solution = player.http(f"/puzzles/answer?lang={lang}", form).json()
        assert (solution["right"], solution["best"]) == (action == puzzle.best, puzzle.best)
        assert f"{puzzle.percent}%" in solution["numbers"]
        assert "%" not in solution["reason"]
        assert solution["theme"]["advice"].isascii() == (lang == "en")


def test_every_move_that_is_as_good_is_right_and_names_the_others(client):
    puzzle, player = (
        next(p for p in mined_puzzles().values() if p.kind == "play" and p.right[1:]),
        client(),
    )
    for action in puzzle.right:
        solution = player.http("/puzzles/answer", {"id": puzzle.id, "action": action}).json()
        assert (solution["right"], solution["best"]) == (True, action)
        others = solution["reason"].partition("About as good:")[2]
        assert cards_in(others) == set(puzzle.right) - {action}


def test_a_wrong_answer_that_annuls_the_deal_is_given_no_chance(client):
    puzzle = next(p for p in mined_puzzles().values() if p.next_percent is None)
    solution = client().http("/puzzles/answer", {"id": puzzle.id, "action": puzzle.best}).json()
    assert re.findall(r"\d+", solution["numbers"]) == [str(puzzle.percent)]
    assert "annulled" in solution["numbers"]


def test_a_mistake_is_posed_from_its_seat_and_judged_again(client):
    player = client()
    page = player.http("/puzzles/position", MISTAKE).json()
    assert cards_in(page) == set(HANDS["S"].split()[:4])
    assert (page["difficulty"], page["state"]["view"]["legal_actions"][-1]) == (None, "28")
    again = player.http("/puzzles/answer", MISTAKE | {"action": "28"}).json()
    assert not again["right"]
    better = player.http("/puzzles/answer", MISTAKE | {"action": again["best"]}).json()
    assert better["right"]
    assert better["reason"].endswith("Your choice in the game: Bid 28.")


def test_a_mistake_holds_only_if_its_move_would_be_a_wrong_answer(client):
    player = client()
    assert player.http("/puzzles/check", MISTAKE).json() == {"holds": True}
    assert player.http("/puzzles/check", SOUND_PASS).json() == {"holds": False}
    assert player.http("/puzzles/check", {"id": ENDING.id}).json()["code"] == "malformed"


def test_a_bid_that_loses_only_among_networks_is_not_practised_and_is_accepted(client):
    deal = after(Deal.shuffled(seed=9), "15 17 pass pass 19")
    assert finish(judging(deal.view(deal.turn), Bid(21)))["loss"] > 0.2
    deal = deal.apply("21")
    while deal.turn:
        deal = deal.apply(deal.legal_actions()[0])
    player, form = client(), {"record": records.dumps(Match(deal.rules, [deal])), "move": 5}
    assert player.http("/puzzles/check", form).json() == {"holds": False}
    assert player.http("/puzzles/answer", form | {"action": "21"}).json()["right"]


def test_a_solution_shows_the_line_of_play_only_in_the_last_three_tricks(client):
    def ending(puzzle):
        form = {"id": puzzle.id, "action": puzzle.tempting}
        return player.http("/puzzles/answer", form).json()["ending"]

    player, view = client(), ENDING.deal().view("S")
    lines = ending(ENDING)
    assert [len(cards_in(line)) for line in lines] == [4, 4, 4]
    assert cards_in(lines[0]) >= {ENDING.best, *(card for _, card in view.trick)}
    assert cards_in(lines) >= set(view.hand)
    assert ending(OF_EACH_KIND["bid"]) == []


@pytest.mark.parametrize(
    ("form", "code", "cause"),
    [
        ({}, "malformed", "id"),
        ({"id": "nope"}, "not-found", "no such puzzle"),
        ({"id": OF_EACH_KIND["play"].id}, "malformed", "action"),
        ({"id": OF_EACH_KIND["play"].id, "action": "17"}, "illegal", "must play a card"),
        ({"id": OF_EACH_KIND["play"].id, "action": "?"}, "illegal", "is not a card"),
        ({"id": OF_EACH_KIND["bid"].id, "action": "28"}, "illegal", "lowest bid"),
        (MISTAKE | {"move": -1, "action": "pass"}, "malformed", "move"),
        ({"record": "Dealer: X", "move": 0, "action": "pass"}, "bad-record", "not a seat"),
    ],
)
def test_a_bad_answer_is_refused_with_the_cause(client, form, code, cause):
    refusal = client().http("/puzzles/answer", form).json()
    assert refusal["code"] == code
    assert cause in refusal["message"]


@pytest.mark.parametrize("name", WITHDRAWN.split()[:1])
def test_a_link_to_a_withdrawn_puzzle_says_so(client, name):
    refusal = client().http("/puzzles/position", {"id": name}).json()
    assert refusal["code"] == "not-found"
    assert "withdrawn" in refusal["message"]
