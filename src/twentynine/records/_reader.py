"""Reading a record: sort its lines into headers and deals, then replay the deals."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from twentynine.game import Card, Deal, DealError, IllegalAction, Match, NotationError, Rules, Seat
from twentynine.game._dealing import HAND_SIZE
from twentynine.game._errors import N_, ExplainedError, quoted
from twentynine.game._presets import PRESETS
from twentynine.records._errors import RecordError, at_line
from twentynine.records._files import FilePath, decoded, read_bytes
from twentynine.records._headers import FORMAT, joined, split_header, uncommented
from twentynine.records._settings import rules_from_line
from twentynine.records._typed import items, seat_named, tidy, typed_action, typed_card, typed_seat

# Taken for a title, "Rules kolkata" would have the match scored by the wrong rules.
_MISSING_COLON = re.compile(
    rf"(rules|format|dealer)\s*(=|\s({'|'.join(PRESETS)}|\d+$|[nesw]$|\w+\s*=))", re.IGNORECASE
)


def read(path: FilePath) -> Match:
    """The match in a record file. Raises RecordError, or OSError if it cannot be opened."""
    return loads(read_bytes(path))


def loads(text: str | bytes) -> Match:
    """The match in a record, with every action checked. Raises RecordError."""
    record = _Record()
    for number, line in enumerate(decoded(text).splitlines(), 1):
        if line.strip():
            with at_line(number):
                record.take(number, line)
    return record.replayed()


@dataclass
class _WrittenDeal:
    line: int
    dealer: Seat
    hands: dict[Seat, list[Card]] = field(default_factory=dict)
    action_lines: list[tuple[int, str]] = field(default_factory=list)

    def take_hand(self, seat: Seat, text: str) -> None:
        if seat in self.hands:
            raise DealError(
                N_("{seat} already has a hand. A new deal starts with a Dealer: line"), seat=seat
            )
        hand = self.hands[seat] = [typed_card(item) for item in items(text)]
        if len(hand) != HAND_SIZE:
            raise DealError(
                N_("{seat} must be dealt 8 cards, not {count}"), seat=seat, count=len(hand)
            )
        dealt = [card for cards in self.hands.values() for card in cards]
        if len(set(dealt)) < len(dealt):
            card = next(card for card in hand if dealt.count(card) > 1)
            holder = next(other for other, cards in self.hands.items() if card in cards)
            raise DealError(N_("{card} is already dealt to {seat}"), card=card, seat=holder)

    def check_hands(self) -> None:
        for seat in Seat:
            if seat not in self.hands:
                raise DealError(
                    N_("{seat} has no hand. Write all four hands before the first action"),
                    seat=seat,
                )

    def played(self, deal: Deal) -> Deal:
        for number, text in self.action_lines:
            for item in items(text):
                try:
                    deal = deal.apply(typed_action(item))
                except NotationError as cause:
                    raise RecordError(cause, number) from cause
                except IllegalAction as cause:
                    raise RecordError(cause, number, item) from cause
        return deal


@dataclass
class _Record:
    rules: Rules | None = None
    has_format: bool = False
    headers: dict[str, list[str]] = field(default_factory=dict)
    deals: list[_WrittenDeal] = field(default_factory=list)
    comment: list[str] = field(default_factory=list)
    past_title: bool = False
    replaying: int = 0

    def take(self, number: int, line: str) -> None:
        if header := split_header(line):
            self._take_header(number, *header)
        elif items(text := uncommented(line).strip()):
            self._take_text(number, text)
        elif "#" in line and not (self.past_title or self.headers or self.deals):
            self.comment.append(line.partition("#")[2].strip())

    def _take_header(self, number: int, key: str, value: str) -> None:
        word = key.casefold()
        if word == "format":
            _check_format(value)
            self.has_format = self.past_title = True
        elif word == "rules":
            if self.deals or self.rules:
                raise ExplainedError(N_("Rules: is given once, before the first deal"))
            self.rules, self.past_title = rules_from_line(value), True
        elif word == "dealer":
            self.deals.append(_WrittenDeal(number, typed_seat(value)))
        elif seat := seat_named(key):
            if not self.deals:
                raise DealError(N_("A deal starts with a line such as Dealer: W, before the hands"))
            self.deals[-1].take_hand(seat, value)
        else:
            self.headers.setdefault(key, []).append(value)

    def _take_text(self, number: int, text: str) -> None:
        if self.deals:
            self.deals[-1].check_hands()
            self.deals[-1].action_lines.append((number, text))
        elif self.past_title or _MISSING_COLON.match(tidy(text)):
            raise ExplainedError(
                N_("{text} is not a header such as Rules: classic or Dealer: W"), text=quoted(text)
            )
        else:
            self.headers.setdefault("Title", []).append(text)

    def replayed(self) -> Match:
        if not (self.deals or self.rules or self.has_format):
            cause = ExplainedError(N_("This is not a match record: it has no Dealer: line"))
            raise RecordError(cause)
        rules, comment = self.rules or Rules(), "\n".join(self.comment)
        # One Match for all the deals, since adding them one by one would copy the earlier ones.
        try:
            return Match(rules, self._played(rules), headers=joined(self.headers), comment=comment)
        except DealError as cause:
            raise RecordError(cause, self.replaying) from cause

    def _played(self, rules: Rules) -> Iterator[Deal]:
        for written in self.deals:
            self.replaying = written.line
            written.check_hands()
            dealt = Deal.from_hands(written.hands, rules=rules, dealer=written.dealer)
            try:
                deal = written.played(dealt)
            except RecordError:
                # A wrong dealer makes good actions look illegal, so let the match object first.
                yield dealt
                raise
            yield deal


def _check_format(value: str) -> None:
    version = re.fullmatch(r"([0-9]{1,9})(\.0)?", tidy(value).strip(" \t,;"))
    if version and int(version[1]) > FORMAT:
        raise ExplainedError(
            N_("This record is in format {format}. Upgrade twentynine to read it"),
            format=version[1],
        )
    if not version or int(version[1]) != FORMAT:
        raise ExplainedError(N_("{text} is not a format: write Format: 1"), text=quoted(value))
