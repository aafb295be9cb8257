"""The routes that need no table, and bad requests."""

import pytest

from twentynine import Rules
from twentynine.words.translations import LANGUAGES, language_for


def test_every_option_has_a_line_for_each_value(client):
    options = client().http("/options").json()["options"]
    assert [option["name"] for option in options] == list(Rules().to_dict())
    assert options[1]["values"][1] == {
        "value": 16,
        "title": "Bids from 16",
        "line": "Bids run from 16 to 28.",
    }


def test_the_rule_sheet_follows_the_rules_given(client):
    assert "anticlockwise" in client().http("/rule-sheet", {"preset": "bangladesh"}).text
    assert client().http("/rule-sheet", {"options": {"min_bid": 3}}).json()["code"] == "malformed"


@pytest.mark.parametrize("has_boards", [False, True])
def test_with_shared_boards_the_rule_sheet_names_no_score_that_ends_the_match(client, has_boards):
    sheet = str(client().http("/rule-sheet", {"has_boards": has_boards}).json()["sections"])
    assert ("plays them all" in sheet, "wins the match at" in sheet) == (has_boards, not has_boards)


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_is_offered_and_spoken(client, code):
    reader = client()
    assert reader.http(f"/languages?lang={code}").json()["preferred"] == code
    assert reader.http(f"/languages/{code}").json()["code"] == code
    said = language_for(code).say("There is no table with that code.")
    assert reader.http("/tables/nothing", **{"Accept-Language": code}).json()["message"] == said


def test_a_record_is_a_file_in_which_names_stay_text(client):
    solo = client().host(solo=True)
    assert solo.send("name", name="<b>\nDealer: N") == "ack"
    reply = solo.http(f"/tables/{solo.code}/record")
    assert "Player-S: <b> Dealer: N\n" in reply.text
    assert reply.headers["content-disposition"] == f'attachment; filename="{solo.code}-1.29"'


@pytest.mark.parametrize(
    ("path", "text", "status", "code"),
    [
        ("/nothing", None, 404, "not-found"),
        ("/languages/xx", None, 404, "not-found"),
        ("/tables/ABCDEF/record", None, 404, "no-table"),
        ("/tables/ABCDEF/deals?match=x", None, 400, "malformed"),
        ("/tables", "{", 400, "malformed"),
        ("/tables", "[]", 400, "malformed"),
        ("/tables", '{"solo": 1}', 400, "malformed"),
        ("/tables", '{"solo": true, "x": NaN}', 400, "malformed"),
        ("/tables", '{"solo": true, "name": "\\udc00"}', 400, "malformed"),
        ("/tables", '{"solo": true, "x": %s}' % ("[" * 16 + "]" * 16), 400, "malformed"),
        ("/tables", '{"solo": true, "settings": {"preset": "paris"}}', 400, "malformed"),
        ("/tables", '{"solo": true, "settings": {"options": {"pair": null}}}', 400, "malformed"),
        ("/tables", '{"solo": true}' + " " * 17_000, 413, "malformed"),
        ("/deals", "{}", 400, "malformed"),
        ("/reviews", '{"code": "ABCDEF", "record": ""}', 400, "malformed"),
        ("/reviews/nothing/tables", '{"position": 0, "seat": "S"}', 404, "not-found"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_request_is_refused(client, path, text, status, code):
    reply = client().http(path, text=text)
    assert (reply.status_code, reply.json()["code"]) == (status, code)
