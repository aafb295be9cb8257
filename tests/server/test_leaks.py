"""Nothing sent to anybody names a card or a trump that they could not know."""

import json
import random
import re

import pytest

from tests.redealing import seen_by
from tests.serving import serving
from twentynine import records

CARD = re.compile(r"\b[JQKAT987][SHDC]\b|(?:10|[JQKA987])[♠♥♦♣]")
LETTERS = str.maketrans("♠♥♦♣", "SHDC")


def cards_in(heard):
    text = json.dumps(heard, ensure_ascii=False)
    return {card.replace("10", "T").translate(LETTERS) for card in CARD.findall(text)}


def with_changes_inside(heard):
    """Each change goes inside the state that it led to, so that both are searched together."""
    frames = iter(heard)
    for frame in frames:
        is_change = isinstance(frame, dict) and frame["type"] == "change"
        yield next(frames) | {"change": frame} if is_change else frame


def play_match(players, everybody, chance):
    host = players["S"]
    while True:
        state = host.state
        move = state["move"]
        for viewer in everybody:
            viewer.at(move)
            if move % 20 == 0:
                for path in ("", "/record", "/deals"):
                    viewer.http(f"/tables/{host.code}{path}")
                viewer.http("/tables")
            if move % 20 == 9:
                is_to_act = bool(viewer.state["view"]["legal_actions"])
                assert (viewer.send("hint", move=move) == "hint") == is_to_act
                if state["table"]["status"] == "playing":
                    in_play = {"code": host.code, "deal": state["table"]["deal"]}
                    assert viewer.http("/reviews", in_play).json()["code"] == "not-now"
            viewer.send("act", move=move + 1, action="pass")
        if state["table"]["status"] == "finished":
            return
        if player := players.get(state["view"]["turn"]):
            assert player.send("act", move=move, action="99") == "illegal"
            legal = player.state["view"]["legal_actions"]
            player.act(chance.choice([action for action in legal if action != "single"]))
        else:
            for player in players.values():
                player.send("next", move=move)
        host.at(move + 1)


@pytest.mark.slow
@pytest.mark.parametrize("changes", [False, True])
@pytest.mark.parametrize("preset", ["classic", "bangladesh", "kolkata"])
def test_whole_matches_leak_nothing(four, client, preset, changes):
    with serving(seed=len(preset)) as server:
        players = four(server, changes, preset=preset, hints=True, options={"match_points": 2})
        host = players["S"]
        viewers = {**players, None: client(server, changes).join(host.code)}
        play_match(players, viewers.values(), random.Random(1))
        match = records.loads(host.http(f"/tables/{host.code}/record").text)
        assert host.http("/tables").json()["past"][0]["winner"] == match.winner
        assert host.send("rematch") == "ack"
        assert sum(host.until(lambda s: s["table"]["match"] == 2)["table"]["tally"]) == 1
        assert records.loads(host.http(f"/tables/{host.code}/record?match=1").text) == match
    for seat, viewer in viewers.items():
        deal, finished = None, 0
        frames = [heard for heard in viewer.heard if isinstance(heard, dict)]
        assert any(frame["type"] == "change" for frame in frames) == changes
        for heard in with_changes_inside(viewer.heard):
            if isinstance(heard, str) and heard.startswith("Format"):
                assert records.loads(heard).deals == match.deals[:finished]
                continue
            is_state = isinstance(heard, dict) and heard.get("view")
            if is_state and heard["table"]["match"] == 2:
                break
            if is_state:
                number = heard["table"]["deal"]
                deal = match.deals[number - 1].rewound(len(heard["view"]["history"]))
                finished = number - (deal.result is None)
            if isinstance(heard, dict) and heard["type"] == "hint":
                assert deal.turn == seat
            if deal is None or deal.result is None:
                assert cards_in(heard) <= (seen_by(deal, seat) if deal else set())
            secret = is_state and not deal.result and "reveal" not in deal.actions
            if secret and (seat is None or seat != heard["view"]["bidder"]):
                assert heard["view"]["trump"] is None
                assert not re.search(r"trump:(?!seventh)|is (spa|hea|dia|clu|trump)", str(heard))
        assert finished == len(match.deals)
