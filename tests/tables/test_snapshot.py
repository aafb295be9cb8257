"""What viewers share comes to the same as working it all out from each one's own view."""

import json
import random

import pytest

from tests.serving import Stacked
from twentynine.game import IllegalAction, Seat
from twentynine.game.presets import PRESETS
from twentynine.tables import Table, after, events, next_deal
from twentynine.tables.view.snapshot import Snapshots
from twentynine.words import narration as narration
from twentynine.words.language import ENGLISH
from twentynine.words.named import named


def refusals(match, view, language):
    for card in view.hand if view.phase == "play" and view.legal_actions else ():
        try:
            match.apply(card)
        except IllegalAction as refusal:
            yield card, language.explain(refusal)


def four_players(preset, seed):
    """Each player is known by the letter of their seat."""
    table = Table("ABCDEF")
    opening = events.Opened("S", solo=False), events.Configured({"preset": preset})
    for event in [*opening, *map(events.Sat, Seat, Seat)]:
        table = after(table, event, 0.0)
    return after(table, next_deal(table, Stacked(seed=seed)), 0.0)


@pytest.mark.parametrize("preset", PRESETS)
def test_shared_parts_agree_with_each_view(preset):
    chance, trump_notes = random.Random(preset), set()
    for seed in range(12):
        table, news = four_players(preset, seed), {seat: [] for seat in [*Seat, None]}
        while table.match.turn:
            before = table.match.deal
            table = after(table, events.Acted(chance.choice(before.legal_actions())), 0.0)
            match, snapshots = table.match, Snapshots(table, set())
            is_called = any(action.startswith("trump:") for action in match.deal.actions)
            # In any order, since whoever is served first fills the caches.
            for seat in chance.sample(list(news), 5):
                view = match.view(seat)
                state = json.loads(json.dumps(snapshots.of(seat or "watcher", ENGLISH, 0.0)))
                notes = state["notes"]
                assert state["view"] == view.to_dict()
                own = named(ENGLISH, ("",) * 4, seat)
                sentences = narration.news(before.view(seat), view, own)
                news[seat].append({"move": table.move, "sentences": sentences})
                assert [told for told in notes["news"] if told["move"] > 1] == news[seat][-4:]
                has_trump = is_called and not view.soloist
                trump = narration.trump_called(view, ENGLISH) if has_trump else None
                assert notes["trump"] == trump
                assert notes["why_not"] == dict(refusals(match, view, own))
                trump_notes.add(trump)
    assert {None, "The trump lies face down."} < trump_notes
