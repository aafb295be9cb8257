"""A table with no host around it. Players are known by name, and time is handed in."""

import json

from tests.serving import Stacked
from twentynine.protocol.errors import RefusalError
from twentynine.tables import Table, after, commands, decide, events, opening, schedule
from twentynine.tables.commands import read_message
from twentynine.tables.view.snapshot import Snapshots
from twentynine.words.language import ENGLISH

FRIENDS = {"mita": "S", "rafi": "N", "anu": "E", "bat": "W"}


def plain(value):
    return json.loads(json.dumps(value))


class Sitting:
    """Mita opens it. Nobody is present, so one `next` is enough to deal."""

    def __init__(self, solo=False, seed=1, deals=(), **settings):
        self.table, self.now, self.shuffle = Table("ABCDEF"), 0.0, Stacked(deals, seed)
        form = commands.NewTable(solo, "Mita", commands.SettingsForm(**settings))
        self.store(*opening("mita", form, self.shuffle))

    @classmethod
    def of_four(cls, **settings):
        sitting = cls(**settings)
        for player, seat in FRIENDS.items():
            sitting.do(player, "sit", seat=seat, name=player.title())
        sitting.do("mita", "start")
        return sitting

    def store(self, *made):
        for event in made:
            self.table = after(self.table, events.decoded(*events.encoded(event)), self.now)

    def send(self, player, type, **fields):
        """Returns "ack", or the refusal's code."""
        text = json.dumps({"type": type, "id": "a", "move": self.table.move} | fields)
        try:
            self.store(*decide(self.table, player, read_message(text), set(), self.shuffle))
        except RefusalError as refusal:
            return refusal.code
        return "ack"

    def do(self, player, type, **fields):
        assert self.send(player, type, **fields) == "ack"

    def leave(self, player):
        self.store(*schedule.gone(self.table, player))

    def come_back(self, player):
        self.store(*schedule.returned(self.table, player))

    def snapshot(self, player, language=ENGLISH):
        return Snapshots(self.table, set()).of(player, language, self.now)

    def seen_by(self, player):
        return plain(self.snapshot(player))

    def told(self, player):
        return [notice["text"] for notice in self.seen_by(player)["notices"]]

    def move(self):
        self.store(events.Acted(self.table.match.deal.legal_actions()[0]))

    def finish_deal(self):
        while self.table.status == "playing":
            self.move()

    def finish_match(self):
        self.finish_deal()
        while self.table.status == "between":
            self.do(next(iter(self.table.seats)), "next")
            self.finish_deal()
