"""Compares what the clients were told with the database, using the engine and not the server."""

import json
from collections import Counter, defaultdict

import psycopg

from twentynine import Deal, Match, Rules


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
