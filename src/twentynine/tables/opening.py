"""The events that open a table or a deal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from twentynine.game import Deal, Rules, RulesError, Seat
from twentynine.game.dealing import seats_from
from twentynine.game.seats import SEATS
from twentynine.protocol.errors import RefusalError
from twentynine.tables import commands, events
from twentynine.tables.events import Event
from twentynine.tables.lineups import Person
from twentynine.tables.settings import Settings
from twentynine.tables.state import Table

QUICK_CLOCK_SECONDS = 30
# Every table plays all of the shared boards, so no score may end its match sooner.
_WITH_BOARDS = {"match_points": 99, "match_deals": 0}


class Shuffle(Protocol):
    """The host's source of cards, such as `Deal.shuffled`. With no dealer, it draws one."""

    def __call__(self, *, rules: Rules, dealer: Seat | None) -> Deal: ...


def opening(host: str, form: commands.NewTable, shuffle: Shuffle) -> list[Event]:
    settings = changed_settings(Settings(), form.settings)
    made = seated(host, form.name, Seat.S, settings, solo=form.solo)
    return [*made, dealt(shuffle(rules=settings.rules, dealer=None))] if form.solo else made


def one_deal(
    player: str,
    form: commands.OneDeal,
    seat: Seat,
    deal: Deal,
    purpose: events.Attempted | events.Challenged,
) -> list[Event]:
    """A table where one player meets the given cards, among experts."""
    settings = Settings(deal.rules, "expert", form.pace)
    return [*seated(player, form.name, seat, settings, solo=True), purpose, dealt(deal)]


def quick_match(people: Sequence[Person], rules: Rules, shuffle: Shuffle) -> list[Event]:
    """Two people are opponents, and bots take any seats that are left."""
    settings = Settings(rules, clock=QUICK_CLOCK_SECONDS)
    made: list[Event] = [events.Opened("", solo=False), events.Matched()]
    made.append(events.Configured(settings.plain))
    for person, seat in zip(people, SEATS, strict=False):
        made += [events.Named(person.player, person.name), events.Sat(person.player, seat)]
    return [*made, dealt(shuffle(rules=rules, dealer=None))]


def shared_boards(rules: Rules, shuffle: Shuffle) -> list[list[str]]:
    deals = (shuffle(rules=rules, dealer=None) for _ in range(rules.match_deals))
    return [[dealt(deal).hands[seat] for seat in seats_from(deal.dealer, rules)] for deal in deals]


def club_table(
    entry: events.Entered, settings: Settings, seating: Sequence[Event], shuffle: Shuffle
) -> list[Event]:
    if entry.boards:
        settings = replace(settings, rules=settings.rules.replace(**_WITH_BOARDS))
        first = _board(entry.boards[0], Seat.N, settings.rules)
    else:
        first = dealt(shuffle(rules=settings.rules, dealer=None))
    configured = events.Configured(settings.plain)
    return [events.Opened("", solo=False), entry, configured, *seating, first]


def next_deal(table: Table, shuffle: Shuffle) -> events.Dealt:
    dealer = table.match.next_dealer if table.match else None
    if table.boards and dealer:
        return _board(table.boards[table.deals], dealer, table.settings.rules)
    return dealt(shuffle(rules=table.settings.rules, dealer=dealer))


def _board(hands: Sequence[str], dealer: Seat, rules: Rules) -> events.Dealt:
    """After an annulled deal the same player deals again, so tables can have different dealers."""
    return events.Dealt(dealer, dict(zip(seats_from(dealer, rules), hands, strict=True)))


def changed_settings(settings: Settings, form: commands.SettingsForm) -> Settings:
    try:
        return settings.changed(form.given())
    except RulesError as error:
        raise RefusalError.because("malformed", error) from None


def seated(
    host: str, name: str | None, seat: Seat, settings: Settings, *, solo: bool
) -> list[Event]:
    return [
        events.Opened(host, solo),
        events.Configured(settings.plain),
        events.Named(host, name or ""),
        events.Sat(host, seat),
    ]


def dealt(deal: Deal) -> events.Dealt:
    return events.Dealt(deal.dealer, {seat: " ".join(hand) for seat, hand in deal.dealt.items()})
