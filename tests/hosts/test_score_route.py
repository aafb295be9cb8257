"""The score sheet's route."""

import json

import pytest

from twentynine import Rules
from twentynine.features.score.forms import MOST_SCORE_LINES
from twentynine.protocol.text import LONGEST_NAME

MADE = {"kind": "bid", "player": "E", "bid": 17, "made": True}


def test_lines_are_scored(client):
    form = {"preset": "bangladesh", "dealer": "S", "lines": [{"kind": "thrown-in"}, MADE]}
    sheet = client().http("/score-sheet", form).json()
    assert (sheet["score"], sheet["next_dealer"], sheet["winner"]) == ([0, 1], "E", None)
    assert sheet["lines"][1]["reasons"][-1] == "East-West gain 1 game point."
    assert sheet["choices"]["stakes"] == [1, 2, 4]


def test_the_longest_sheet_fits_in_a_request(client):
    line = MADE | {"stake": 6, "pair": "defenders", "made": False, "under_half": False}
    form = {
        "preset": "kolkata",
        "options": Rules.preset("kolkata").to_dict(),
        "names": ["🂡" * LONGEST_NAME] * 4,
        "dealer": "N",
        "opening": [-99, -99],
        "lines": [line] * MOST_SCORE_LINES,
    }
    as_the_page_sends = json.dumps(form, ensure_ascii=False, separators=(",", ":"))
    assert client().http("/score-sheet", text=as_the_page_sends).status_code == 200


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"lines": [MADE] * (MOST_SCORE_LINES + 1)}, f"at most {MOST_SCORE_LINES} deals"),
        ({"lines": [MADE, MADE | {"stake": 2}]}, "Deal 2: These rules have no stake of 2."),
        ({"lines": [MADE | {"bid": "17"}]}, "lines.0.bid"),
        ({"lines": [MADE | {"made": 1}]}, "lines.0.made"),
        ({"names": ["x" * (LONGEST_NAME + 1)] * 4}, "names"),
        ({"names": ["Mita"]}, "names"),
        ({"lines": [MADE], "past": [{"until": 2}]}, "past"),
        ({"lines": [MADE], "past": [{"until": 1}, {"until": 1}]}, "past"),
        ({"lines": [MADE], "past": [{"until": 1, "preset": "paris"}]}, "paris"),
        ({"opening": [100, 0]}, "from -99 to +99"),
        ({"opening": [1]}, "opening"),
        ({"lines": [{"kind": "adjustment", "change": [1, "2"]}]}, "lines.0.change"),
        ({"dealer": "X"}, "dealer"),
        ({"preset": "paris"}, "paris"),
    ],
)
def test_a_bad_sheet_is_refused_with_the_cause(client, form, cause):
    reply = client().http("/score-sheet", form)
    assert (reply.status_code, reply.json()["code"]) == (400, "malformed")
    assert cause in reply.json()["message"]
