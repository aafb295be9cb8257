"""The routes of the themes' teaching and of the counting drill."""

import pytest

from tests.hosts.reviewing import RECORD
from twentynine.analysis.reasons.themes import THEMES


def test_every_theme_is_taught_in_the_readers_language(client):
    english, bengali = (client().http(f"/themes?lang={c}").json()["themes"] for c in ("en", "bn"))
    assert [theme["code"] for theme in english] == list(THEMES)
    for one, other in zip(english, bengali, strict=True):
        assert len(one["teaching"]) == len(other["teaching"]) >= 2
        assert set(one["teaching"]).isdisjoint(other["teaching"])


def test_a_drill_shows_one_hand_move_by_move_and_is_the_same_in_any_language(client):
    form = {"preset": "dhaka", "options": {"min_bid": 17}, "seed": 5, "tricks": 4}
    drill, other = (client().http(f"/drill?lang={code}", form).json() for code in ("en", "mn"))
    views = [state["view"] for state in drill["states"]]
    assert views == [state["view"] for state in other["states"]]
    assert drill["question"]["answer"] == other["question"]["answer"]
    assert drill["question"]["text"] != other["question"]["text"]
    first = len(views[0]["history"])
    assert [len(view["history"]) - first for view in views] == list(range(len(views)))
    assert (views[0]["tricks"], views[0]["trick"], views[-1]["trick"]) == ([], [], [])
    assert len(views[-1]["tricks"]) >= 4
    for view in views:
        assert (list(view["dealt"]), view["legal_actions"]) == (["S"], [])
        assert view["rules"]["min_bid"] == 17


@pytest.mark.parametrize(
    "form", [{"tricks": 1}, {"tricks": 7}, {"seed": -1}, {"topic": "aces"}, {"preset": "paris"}]
)
def test_a_bad_drill_is_refused_with_its_cause(client, form):
    refusal = client().http("/drill", form).json()
    [(name, value)] = form.items()
    assert refusal["code"] == "malformed"
    assert name in refusal["message"] or str(value) in refusal["message"]


def test_play_goes_on_from_the_end_of_another_line_if_that_is_legal_and_leaves_a_move(client):
    player = client()
    review = player.http("/reviews", {"record": RECORD}).json()["id"]

    def play_on(position, *line):
        form = {"position": position, "seat": "E", "line": line}
        return player.http(f"/reviews/{review}/tables", form).json()

    view = player.join(play_on(0, "17")["code"]).state["view"]
    assert (view["history"], view["turn"]) == ([{"seat": "N", "action": "17"}], "E")
    assert [play_on(0, move)["code"] for move in ("JS", "what")] == ["illegal"] * 2
    assert play_on(40, "AC")["code"] == "malformed"
