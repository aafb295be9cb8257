"""The events that open a table or a deal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from twentynine.game import Deal, Rules, RulesError, Seat
from twentynine.game._seats import SEATS
from twentynine.tables import commands, events
from twentynine.tables.errors import RefusalError, malformed
from twentynine.tables.events import Event
from twentynine.tables.lineups import Person
from twentynine.tables.settings import Settings
from twentynine.tables.state import Table

QUICK_CLOCK_SECONDS = 30


class Shuffle(Protocol):
    """The host's source of cards, such as `Deal.shuffled`. With no dealer, it draws one."""

    def __call__(self, *, rules: Rules, dealer: Seat | None) -> Deal: ...


def opening(host: str, form: commands.NewTable, shuffle: Shuffle) -> list[Event]:
    settings = changed_settings(Settings(), form.settings)
    seated = _seated(host, form.name, Seat.S, settings, solo=form.solo)
    return [*seated, _dealt(shuffle(rules=settings.rules, dealer=None))] if form.solo else seated


def playing_on(host: str, form: commands.PlayOn, deal: Deal) -> list[Event]:
    """A solo table part of the way through `deal`. The moves so far cannot be taken back."""
    if not 0 <= form.position < len(deal.actions):
        raise malformed(("position",))
    settings = replace(changed_settings(Settings(), form.settings), rules=deal.rules)
    moves = [events.Acted(action, by_bot=True) for action in deal.actions[: form.position]]
    seated = _seated(host, form.name, Seat(form.seat), settings, solo=True)
    return [*seated, events.PlayedOn(), _dealt(deal), *moves]


def one_deal(
    player: str,
    form: commands.OneDeal,
    seat: Seat,
    deal: Deal,
    purpose: events.Attempted | events.Challenged,
) -> list[Event]:
    """A table where one player meets the given cards, among experts."""
    settings = Settings(deal.rules, "expert", form.pace)
    return [*_seated(player, form.name, seat, settings, solo=True), purpose, _dealt(deal)]


def quick_match(people: Sequence[Person], rules: Rules, shuffle: Shuffle) -> list[Event]:
    """Two people are opponents, and bots take any seats that are left."""
    settings = Settings(rules, clock=QUICK_CLOCK_SECONDS)
    made: list[Event] = [events.Opened("", solo=False), events.Matched()]
    made.append(events.Configured(settings.plain))
    for person, seat in zip(people, SEATS, strict=False):
        made += [events.Named(person.player, person.name), events.Sat(person.player, seat)]
    return [*made, _dealt(shuffle(rules=rules, dealer=None))]


def next_deal(table: Table, shuffle: Shuffle) -> events.Dealt:
    dealer = table.match.next_dealer if table.match else None
    return _dealt(shuffle(rules=table.settings.rules, dealer=dealer))


def changed_settings(settings: Settings, form: commands.SettingsForm) -> Settings:
    try:
        return settings.changed(form.given())
    except RulesError as error:
        raise RefusalError.because("malformed", error) from None


def _seated(
    host: str, name: str | None, seat: Seat, settings: Settings, *, solo: bool
) -> list[Event]:
    return [
        events.Opened(host, solo),
        events.Configured(settings.plain),
        events.Named(host, name or ""),
        events.Sat(host, seat),
    ]


def _dealt(deal: Deal) -> events.Dealt:
    return events.Dealt(deal.dealer, {seat: " ".join(hand) for seat, hand in deal.dealt.items()})
