"""Compares what the clients were told with the database, using the engine and not the server."""

import json
from collections import Counter, defaultdict
from hashlib import sha256
from itertools import pairwise

import psycopg

from twentynine import Deal, Match, Rules

_QUICK_TABLES = """
    SELECT code, min(at), max(at) FILTER (WHERE kind = 'Acted') FROM events
    WHERE code IN (SELECT code FROM events WHERE kind = 'Matched') GROUP BY code
"""
_RATED_PROFILES = "SELECT player, matches, round(mu) FROM player_profiles WHERE matches > 0"


def audit(url, ledger):
    """Returns how many moves are stored."""
    logs = defaultdict(list)
    with psycopg.connect(url) as connection:
        query = "SELECT code, number, command, kind, data FROM events ORDER BY code, number"
        for code, *row in connection.execute(query):
            logs[code].append(row)
    stored, made, moves, winners = Counter(), {}, {}, {}
    for code, rows in logs.items():
        assert [number for number, *_ in rows] == list(range(1, len(rows) + 1)), code
        # The first row has the server's own id for opening the table.
        stored.update((code, _id(command)) for _, command, *_ in rows[1:] if command)
        winners[code], played = _replayed(rows)
        for move, (command, action) in enumerate(played, 1):
            moves[code, move] = action
            made[code, command] = move, action

    # Every command was sent until it was answered, so nothing else may be there either.
    acknowledged = Counter(ledger.acknowledged.keys())
    assert stored == acknowledged, f"lost {acknowledged - stored}, extra {stored - acknowledged}"
    for key, command in ledger.acknowledged.items():
        if command["type"] == "act":
            assert made[key] == (command["move"] + 1, command["action"]), key
    for code, move, action in ledger.shown:
        assert (code, move) in moves, f"{code} showed move {move}, which is not stored"
        assert action in (None, moves[code, move]), (code, move)
    for code, winner in ledger.winners.items():
        assert winner is not None, code
        assert winners[code] == winner, code
    return len(moves)


def audit_quick_matches(url, ledger):
    """Nobody was seated twice, left in the queue or rated twice. Returns the matches rated."""
    with psycopg.connect(url) as connection:

        def ask(query):
            return connection.execute(query).fetchall()

        spans = {code: span for code, *span in ask(_QUICK_TABLES)}
        sat = ask("SELECT code, data::json ->> 'player' FROM events WHERE kind = 'Sat'")
        changes = ask('SELECT code, player, "before", "after" FROM rating_changes')
        profiles = {player: rest for player, *rest in ask(_RATED_PROFILES)}
        assert ask("SELECT * FROM quick_queue") == []
    told = sorted((code, sha256(secret.encode()).hexdigest()) for code, secret in ledger.strangers)
    assert sorted(seat for seat in sat if seat[0] in spans) == told
    assert sorted(change[:2] for change in changes) == told
    assert len(told) == 4 * len(spans)
    assert profiles.keys() == {player for _, player in told}
    for player, (matches, rating) in profiles.items():
        own = sorted((spans[code], *ratings) for code, who, *ratings in changes if who == player)
        for ((_, ended), _, after), ((began, _), before, _) in pairwise(own):
            assert (ended <= began, after) == (True, before)
        assert (matches, rating) == (len(own), own[-1][-1])
    return len(spans)


def _replayed(rows):
    """The winner, and each move's command and action. The engine raises at anything illegal."""
    match, seats, played = None, {}, []
    for _, command, kind, text in rows:
        data = json.loads(text)
        if kind == "Configured":
            settings = data["settings"]
            match = Match(Rules.preset(settings["preset"], **settings["options"]))
        elif kind == "Sat":
            seats[data["seat"]] = data["player"]
        elif kind == "Dealt":
            deal = Deal.from_hands(data["hands"], rules=match.rules, dealer=data["dealer"])
            match = match.with_deal(deal)
            played.append((_id(command), None))
        elif kind == "Acted":
            assert data["by_bot"] or seats[match.turn].startswith(command.partition(":")[0])
            match = match.apply(data["action"])
            played.append((_id(command), data["action"]))
    return match.winner, played


def _id(command):
    return command and command.partition(":")[2]
