"""Reading a record: sort its lines into headers and deals, then replay the deals."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from twentynine.game import (
    Action,
    Card,
    Deal,
    DealError,
    IllegalAction,
    Match,
    NotationError,
    Phase,
    Rules,
    Seat,
)
from twentynine.game.dealing import HAND_SIZE
from twentynine.game.errors import N_, ExplainedError, quoted
from twentynine.records import strays
from twentynine.records.chat import Chat, undirected, unmarked
from twentynine.records.errors import RecordError, at_line
from twentynine.records.files import FilePath, decoded, read_bytes
from twentynine.records.headers import (
    FORMAT,
    is_player,
    is_reserved,
    joined,
    split_header,
    uncommented,
    written_head,
)
from twentynine.records.labels import unlabelled, without_number_sign
from twentynine.records.settings import rules_from_line
from twentynine.records.typed import (
    action_named,
    items,
    seat_named,
    tidy,
    typed_action,
    typed_card,
    typed_seat,
)

_MISSING_COLON = re.compile(r"(format|dealer)\s*(=|\s(\d+|[nesw])$)", re.IGNORECASE)
_NAME_LINES = 4
# The rules are parsed again for each line that continues them, so their length is limited.
_LONGEST_RULES = 1000
_STRAY_RULES = N_(
    "{text} may be rules. Give all the rules on one line, such as Rules: classic, "
    "and start a remark with #"
)
_STRAY_DEAL = N_(
    "{text} may be part of a deal. Write Dealer: W, the four hands and then the actions, "
    "and start a remark with #"
)


def read(path: FilePath) -> Match:
    """The match in a record file. Raises RecordError, or OSError if it cannot be opened."""
    try:
        return loads(read_bytes(path))
    except OSError as error:
        if isinstance(path, str) and "\n" in path:
            error.add_note("records.read takes the name of a file, and records.loads its text")
        raise


def loads(text: str | bytes) -> Match:
    """The match in a record, with every action checked. Raises RecordError."""
    lines = decoded(text).splitlines()
    try:
        return _match_in(lines)
    except RecordError as error:
        if error.line is None:
            raise
        raise error.showing(undirected(lines[error.line - 1])) from error.__cause__


def _match_in(lines: list[str]) -> Match:
    record, chat, head = _Record(), Chat(), written_head(lines)
    for number, line in enumerate(lines, 1):
        if line.strip():
            with at_line(number):
                if number <= head:
                    record.take(number, line)
                else:
                    record.take_typed(number, chat.typed(line))
    return record.replayed()


@dataclass
class _WrittenDeal:
    line: int
    dealer: Seat
    hands: dict[Seat, list[Card]] = field(default_factory=dict)
    action_lines: list[tuple[int, str]] = field(default_factory=list)
    # Headers that might be moves, by line number. Each is an error if the deal is unfinished.
    doubts: dict[int, str] = field(default_factory=dict)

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
            if number in self.doubts and deal.result is None:
                raise _stray(_STRAY_DEAL, number, self.doubts[number])
            if deal.result and strays.is_reply(text):
                continue
            typed = items(text)
            for index, item in enumerate(typed):
                # Talk may also follow the last action on its line.
                if deal.result and not action_named(item) and _is_talk(typed[index:]):
                    break
                try:
                    deal = deal.apply(_action_in(deal, item))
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
    rules_text: str = ""
    # Whether the last line was the Rules: line, which the next may continue.
    in_rules: bool = False
    stray_rules: RecordError | None = None
    stray_dealer: RecordError | None = None

    def take_typed(self, number: int, line: str) -> None:
        """Take a line that a person may have edited. Rules or moves never pass as a remark."""
        plain = unmarked(line).strip()
        if self.deals and len(self.deals[-1].hands) == len(Seat):
            plain = without_number_sign(plain)
            if (actions := self._labelled_actions(plain)) is not None:
                self.deals[-1].action_lines.append((number, actions))
                return
        header, text = split_header(plain), uncommented(plain).strip()
        if header is None and self.in_rules and strays.suggests_rules(text):
            self._take_rules(f"{self.rules_text} {text}")
            return
        if header is None and self._repeats_title(text):
            return
        key = header[0] if header else ""
        if not (self.rules_text or self.stray_rules) and _suggests_rules(key, plain):
            self.stray_rules = _stray(_STRAY_RULES, number, line)
        is_free = not is_reserved(key) if header else not (text and self.deals)
        if is_free and not (is_player(key) or key.startswith("X-")):
            self._check_remark(number, text, header)
        # Keep formatting marks such as * and _ inside a name, a note or a comment.
        keeps_marks = is_free and line.startswith(f"{key}:" if header else "#")
        self.take(number, line if keeps_marks else plain)

    def _labelled_actions(self, line: str) -> str | None:
        text = tidy(uncommented(line)).strip()
        actions, header = unlabelled(text), split_header(line)
        if actions == text or (header and actions.startswith(tidy(header[0]))):
            return None
        return actions

    def _repeats_title(self, text: str) -> bool:
        """Some messengers put the sender's bare name above every message."""
        title = self.headers.get("Title", [])[:_NAME_LINES]
        return text in title and strays.is_remark(text)

    def _check_remark(self, number: int, text: str, header: tuple[str, str] | None) -> None:
        if _MISSING_COLON.match(tidy(text)) and not header:
            raise _not_a_header(text)
        if strays.gives_rules(text):
            if not header and re.match(r"rules\b", text, re.IGNORECASE):
                raise _not_a_header(text)
            raise _stray(_STRAY_RULES, number, text)
        gives_moves = strays.gives_moves(text)
        if gives_moves and not (header and self.deals and strays.is_reply(header[1])):
            raise _stray(_STRAY_DEAL, number, text)
        if strays.gives_dealer(text):
            self.stray_dealer = self.stray_dealer or _stray(_STRAY_DEAL, number, text)
        elif header and self.deals and (gives_moves or strays.suggests_moves(*header)):
            self.deals[-1].action_lines.append((number, ""))
            self.deals[-1].doubts[number] = text

    def take(self, number: int, line: str) -> None:
        if header := split_header(line):
            self._take_header(number, *header)
        elif items(text := uncommented(line).strip()):
            self._take_text(number, text)
        elif "#" in line and not (self.past_title or self.headers or self.deals):
            self.comment.append(line.partition("#")[2].strip())

    def _take_header(self, number: int, key: str, value: str) -> None:
        word, self.in_rules = key.casefold(), False
        if word == "format":
            _check_format(value)
            self.has_format = self.past_title = True
        elif word == "rules":
            if self.deals or self.rules:
                raise ExplainedError(N_("Rules: is given once, before the first deal"))
            self._take_rules(value)
        elif word == "dealer":
            self.deals.append(_WrittenDeal(number, typed_seat(value)))
        elif seat := seat_named(key):
            if not self.deals:
                raise DealError(N_("A deal starts with a line such as Dealer: W, before the hands"))
            self.deals[-1].take_hand(seat, value)
        else:
            self.headers.setdefault(key, []).append(value)

    def _take_rules(self, text: str) -> None:
        self.rules, self.rules_text = rules_from_line(text), text
        self.past_title, self.in_rules = True, len(text) < _LONGEST_RULES

    def _take_text(self, number: int, text: str) -> None:
        if self.deals:
            self.deals[-1].check_hands()
            self.deals[-1].action_lines.append((number, text))
        elif self.past_title:
            raise _not_a_header(text)
        else:
            self.headers.setdefault("Title", []).append(text)

    def replayed(self) -> Match:
        if not (self.deals or self.rules or self.has_format):
            cause = ExplainedError(N_("This is not a match record: it has no Dealer: line"))
            raise RecordError(cause)
        if self.stray_rules and not self.rules_text:
            raise self.stray_rules
        if self.stray_dealer:
            raise self.stray_dealer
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
                # A wrong dealer makes good actions look illegal, so check the dealer first.
                yield dealt
                raise
            yield deal


def _action_in(deal: Deal, item: str) -> Action:
    """The action that `item` names. At the trump call, `hearts` means `trump:H`."""
    call = action_named(f"trump:{item}") if deal.phase is Phase.TRUMP else None
    return call or typed_action(item)


def _is_talk(words: list[str]) -> bool:
    # One word alone may be a mistyped card.
    return len(words) > 1 and strays.is_reply(" ".join(words))


def _suggests_rules(key: str, line: str) -> bool:
    # A player may be called anything, so a name counts only if it spells the rules out.
    return strays.gives_rules(line) if is_player(key) else strays.suggests_rules(line)


def _stray(pattern: str, number: int, text: str) -> RecordError:
    return RecordError(ExplainedError(pattern, text=quoted(text)), number)


def _not_a_header(text: str) -> ExplainedError:
    pattern = N_("{text} is not a header such as Rules: classic or Dealer: W")
    return ExplainedError(pattern, text=quoted(text))


def _check_format(value: str) -> None:
    version = re.fullmatch(r"([0-9]{1,9})(\.0?)?", tidy(value).strip(" \t,;"))
    if version and int(version[1]) > FORMAT:
        raise ExplainedError(
            N_("This record is in format {format}. Upgrade twentynine to read it"),
            format=version[1],
        )
    if not version or int(version[1]) != FORMAT:
        raise ExplainedError(N_("{text} is not a format: write Format: 1"), text=quoted(value))
