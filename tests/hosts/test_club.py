"""An evening with real cards, by the routes alone."""

import csv
import io

import pytest

PAIRS = [[f"Mita {n}", f"রিনা {n}"] for n in range(7)]


class Evening:
    def __init__(self, organiser, pairs=PAIRS, **form):
        reply = organiser.http("/tournaments", {"name": "Friday", "pairs": pairs} | form)
        assert reply.status_code == 201, reply.text
        self.organiser, self.link = organiser, reply.json()
        self.path = f"/tournaments/{self.link['code']}"

    def read(self, reader=None):
        return (reader or self.organiser).http(self.path).json()

    def ask(self, method, path, body=None, by=None):
        return (by or self.organiser).http(self.path + path, body, method=method)

    def put(self, path, body=None, by=None):
        reply = self.ask("PUT", path, body, by)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def enter(self, number, place, score):
        return self.put(f"/rounds/{number}/matches/{place}", {"score": score})

    def lower_numbers_win(self, number):
        for place, match in enumerate(self.read()["rounds"][number]):
            self.enter(number, place, [4, -1] if match["pairs"][0] < match["pairs"][1] else [0, 6])

    def wins(self):
        return [(line["pair"], line["wins"]) for line in self.read()["standings"]]

    def seating(self):
        return [[match["pairs"] for match in each] for each in self.read()["rounds"]]


def test_seven_pairs_play_a_round_robin_with_a_restart_and_a_correction(client, own_host):
    evening = Evening(client(host := own_host()), format="round-robin", rounds=None)
    assert evening.link.keys() == {"code", "url"}
    assert evening.link["url"].endswith(f"/club/{evening.link['code']}")
    rounds = evening.read()["rounds"]
    assert [len(each) for each in rounds] == [3] * 7
    assert rounds[0][0] == {"pairs": [0, 5], "score": None}
    for number in range(7):
        evening.lower_numbers_win(number)
        if number == 3:
            host.restart()
    assert evening.wins() == [(pair, 6 - pair) for pair in range(7)]
    [(number, place, pairs)] = [
        (number, place, pairs)
        for number, each in enumerate(evening.seating())
        for place, pairs in enumerate(each)
        if set(pairs) == {0, 1}
    ]
    evening.enter(number, place, [6, 2] if pairs[0] == 1 else [2, 6])
    assert evening.wins()[:2] == [(1, 6), (0, 5)]
    assert evening.seating() == [[match["pairs"] for match in each] for each in rounds]


def test_a_swiss_round_comes_with_the_last_result_and_is_fixed_once_begun(client):
    evening = Evening(client(), PAIRS[:6], format="swiss", rounds=3)
    assert evening.seating() == [[[0, 1], [2, 3], [4, 5]]]
    assert evening.ask("PUT", "/rounds/1/matches/0", {"score": [1, 0]}).status_code == 404
    evening.lower_numbers_win(0)
    assert evening.seating()[1][0] == [0, 2]
    evening.enter(0, 0, [0, 9])
    assert (second := evening.seating()[1])[0] == [1, 2]
    late = evening.ask("PUT", "/rounds/1/matches/0", {"score": [1, 0], "pairs": [0, 2]})
    assert late.json()["code"] == "stale"
    evening.put("/rounds/1")
    evening.enter(0, 0, [9, 0])
    assert evening.ask("POST", "/pairs", {"names": ["Late", "Comer"]}).status_code == 200
    evening.put("/pairs/3", {"names": ["New", "রিনা 3"]})
    assert evening.seating()[1:] == [second]
    evening.lower_numbers_win(1)
    assert any(6 in pairs for pairs in evening.seating()[2])
    assert len(evening.ask("DELETE", "/rounds/1/matches/0").json()["rounds"]) == 2
    for number in (1, 2):
        evening.lower_numbers_win(number)
    assert len(evening.seating()) == 3
    assert len(evening.put("", {"rounds": 4})["rounds"]) == 4


def test_a_pair_that_never_came_has_no_place_until_it_is_added_again(client):
    evening = Evening(client(), PAIRS[:5])
    evening.put("/pairs/4", {"withdrawn": True})
    evening.lower_numbers_win(0)
    assert sorted(pair for pair, _ in evening.wins()) == [0, 1, 2, 3]
    state = evening.ask("POST", "/pairs", {"names": PAIRS[4]}).json()
    assert (state["pairs"], state["withdrawn"], len(state["standings"])) == (PAIRS[:5], [], 5)


def test_a_reader_who_has_the_latest_version_is_sent_nothing(client):
    evening = Evening(client())
    query = f"?unless={evening.read()['version']}"
    assert evening.ask("GET", query).status_code == 204
    changed = evening.enter(0, 0, [4, -1])
    assert evening.ask("GET", query).json() == changed


def test_pasted_names_are_read_up_to_a_limit(client):
    read = client().http("/tournaments/names", {"text": "Friday\n1. Mita & Rina"}).json()
    assert read == {"pairs": [["Mita", "Rina"]], "unread": ["Friday"]}
    assert client().http("/tournaments/names", {"text": "a\n" * 1001}).status_code == 413


def test_names_stay_text_in_the_spreadsheet(client):
    evening = Evening(client(), [["=1+1", 'Mita "M", Das'], ["@x", "রিনা\n২"], ["-A1", "+b"]])
    evening.enter(0, 0, [-6, 2])
    reply = evening.ask("GET", "/standings.csv")
    assert reply.headers["content-type"] == "text/csv; charset=utf-8"
    heading, *rows = csv.reader(io.StringIO(reply.content.decode("utf-8-sig")))
    assert heading[:6] == ["Place", "Player 1", "Player 2", "Wins", "Draws", "Margin"]
    assert sorted(row[1:3] for row in rows) == [
        ["'-A1", "'+b"],
        ["'=1+1", 'Mita "M", Das'],
        ["'@x", "রিনা ২"],
    ]
    assert [row[5] for row in rows] == ["8", "0", "-8"]


def test_a_tournament_is_listed_until_it_is_deleted(client, own_host):
    evening = Evening(organiser := client(own_host()))
    assert [each["name"] for each in organiser.http("/tournaments").json()["tournaments"]] == [
        "Friday"
    ]
    assert organiser.http(evening.path.lower()).status_code == 200
    assert evening.ask("DELETE", "").status_code == 204
    assert evening.read()["code"] == "not-found"
    assert organiser.http("/tournaments").json() == {"tournaments": []}


def test_the_largest_tournament_fits_with_long_names(client):
    evening = Evening(client(), [["ম" * 77 + f"{n}", "র" * 80] for n in range(64)])
    assert sum(map(len, evening.enter(62, 31, [1, 0])["rounds"])) == 64 * 63 // 2
    assert "64 pairs" in evening.ask("POST", "/pairs", {"names": ["One", "More"]}).text


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"pairs": PAIRS[:2]}, "3 to 64 pairs"),
        ({"pairs": PAIRS * 10}, "3 to 64 pairs"),
        ({"pairs": [*PAIRS, ["Alone"]]}, "pairs.7"),
        ({"pairs": [*PAIRS, ["Mita", " "]]}, "pairs.7"),
        ({"name": "\n"}, "name"),
        ({"format": "knockout"}, "format"),
        ({"format": "swiss", "rounds": 0}, "rounds"),
        ({"format": "swiss", "rounds": 8}, "at most 7 rounds"),
        ({"settings": {"preset": "paris"}}, "paris"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_tournament_is_refused_with_its_cause(client, form, cause):
    reply = client().http("/tournaments", {"name": "Friday", "pairs": PAIRS} | form)
    assert reply.status_code == 400
    assert cause in reply.json()["message"]


def test_a_bad_change_is_refused_and_changes_nothing(client):
    evening = Evening(client())
    before = evening.read()
    for path, body, status in [
        ("/rounds/0/matches/0", {"score": [1]}, 400),
        ("/rounds/0/matches/0", {"score": [True, 1.5]}, 400),
        ("/rounds/0/matches/0", {"score": [1000, 0]}, 400),
        ("/rounds/x/matches/0", {"score": [1, 0]}, 400),
        ("/rounds/-1/matches/0", {"score": [1, 0]}, 404),
        ("/rounds/0/matches/3", {"score": [1, 0]}, 404),
        ("/rounds/2", None, 400),
        ("/pairs/-1", {"withdrawn": True}, 404),
        ("/people/14", None, 404),
        ("%00", {}, 404),
    ]:
        assert evening.ask("PUT", path, body).status_code == status, path
    assert evening.read() == before
