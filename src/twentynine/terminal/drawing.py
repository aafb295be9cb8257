"""Pictures of the table, drawn from a view alone."""

from collections.abc import Iterable, Mapping

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from twentynine.game import Bid, Card, Phase, Seat, Side, Suit, Trick, View
from twentynine.game.cards import SUITS, power
from twentynine.game.errors import N_
from twentynine.terminal.locale import needs_shaping, printable
from twentynine.words.language import Language
from twentynine.words.rule_sheet import rule_sheet
from twentynine.words.translations import LANGUAGES

_PIPS_ON_A_SIX = 6
_LONGEST_NAME = 14


def in_game_order(cards: Iterable[Card], *, reverse: bool = False) -> list[Card]:
    """Suits keep their places whatever the trump is, so an onlooker cannot guess it."""
    return sorted(cards, key=lambda card: (SUITS.index(card.suit), -power(card, reverse=reverse)))


def table(
    view: View, names: Mapping[Seat, str], language: Language, trick: Trick | None = None
) -> RenderableType:
    """The seats with the trick in progress, or else with `trick`, beside the state of the deal."""
    played = dict(zip(trick.seats, trick.cards, strict=True) if trick else view.trick)
    places = {seat: _place(seat, played.get(seat), view, names, language) for seat in Seat}
    middle = Table.grid(expand=True)
    middle.add_column(ratio=1)
    middle.add_column(ratio=1)
    middle.add_row(places[Seat.W], places[Seat.E])
    seats = Group(places[Seat.N], Padding(middle, (1, 0)), places[Seat.S])
    both = Table.grid(expand=True, padding=(0, 2))
    both.add_column(ratio=9)
    both.add_column(ratio=10)
    both.add_row(seats, _facts(view, language))
    return Panel(both, _frame(language, *names.values()), border_style="green")


def _frame(language: Language, *names: str) -> box.Box:
    """The box style. It has no sides where character widths vary, as they would be ragged."""
    text = "".join((LANGUAGES.get(language.code, ""), *names))
    return box.HORIZONTALS if needs_shaping(text) else box.ROUNDED


def _place(
    seat: Seat, card: Card | None, view: View, names: Mapping[Seat, str], language: Language
) -> Text:
    label = Text(printable(names.get(seat, "")) or language.name(seat))
    label.truncate(_LONGEST_NAME)
    if seat is view.dealer:
        label = Text(language.say("{name} (dealer)", name=label.plain))
    if seat is view.turn:
        label.stylize("bold")
    if card:
        below = Text(f"[{language.name(card)}]", _face(card))
    elif view.soloist and seat is view.soloist.partner:
        below = Text(language.say("sits out"), "dim")
    elif view.phase in (Phase.PLAY, Phase.OVER):
        below = Text("[  ]", "dim")
    else:
        below = Text(_last_call(seat, view, language), "cyan")
    return Text.assemble(label, "\n", below, justify="center", no_wrap=True, overflow="crop")


def _last_call(seat: Seat, view: View, language: Language) -> str:
    if view.phase is not Phase.AUCTION:
        return str(view.bid) if seat is view.bidder else ""
    calls = [action for speaker, action in view.history if speaker is seat]
    if not calls:
        return ""
    return calls[-1] if isinstance(calls[-1], Bid) else language.say("passed")


def _face(card: Card) -> str:
    return f"{'red' if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else 'black'} on bright_white"


def _facts(view: View, language: Language) -> Group:
    say = language.say
    rows: list[tuple[str, str | Text]] = []
    if view.soloist:
        rows.append((say("Single hand"), language.name(view.soloist)))
        rows.append((say("Target"), say("all eight tricks")))
    elif view.bidder is None:
        rows.append((say("Bid"), say("none yet")))
    else:
        bid = N_("{bid} by {seat}") if view.stake == 1 else N_("{bid} by {seat}, stake {stake}")
        rows.append((say("Bid"), say(bid, bid=view.bid, seat=view.bidder, stake=view.stake)))
    if view.target and view.bidder:
        goal = N_("{target} for {side} (Pair)") if view.pair else N_("{target} for {side}")
        rows.append((say("Target"), say(goal, target=view.target, side=view.bidder.side)))
    rows.append((say("Trump"), Text(_marker(view, language), "bold" if view.reveal else "")))
    for side in Side:
        points = say("{points} to {side}", points=side.of(view.card_points), side=side)
        rows.append((say("Points") if side is Side.NS else "", points))
    return Group(_labelled(rows), Text(), sixes(view, language))


def _labelled(rows: Iterable[tuple[str, str | Text]]) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(style="dim", overflow="fold")
    grid.add_column(overflow="fold")
    for label, value in rows:
        grid.add_row(Text(label), Text.assemble(value))
    return grid


def _marker(view: View, language: Language) -> str:
    call = view.call
    if view.soloist:
        return language.say("no trump")
    if view.phase in (Phase.AUCTION, Phase.TRUMP):
        return language.say("not chosen yet")
    if call is None:
        return language.say("face down")
    if call.seventh and view.trump is None:
        return language.say("seventh card, face down")
    if view.trump and view.reveal and not call.reverse:
        return language.name(view.trump)
    if view.trump and call.reverse:
        pattern = N_("{suit}, reversed") if view.reveal else N_("{suit}, reversed (secret)")
    elif view.trump:
        pattern = N_("{suit} (secret)")
    elif call.reverse:
        pattern = N_("no trump, reversed") if view.reveal else N_("no trump, reversed (secret)")
    else:
        pattern = N_("no trump") if view.reveal else N_("no trump (secret)")
    return language.say(pattern, suit=view.trump)


def sixes(view: View, language: Language) -> Table:
    """The match score as it is kept at a table: pips shown on a red or a black six."""
    red, black, covered = "♥♠·" if language.symbols else "+-."
    rows = []
    for side in Side:
        score = side.of(view.score)
        pips = ((red if score > 0 else black) * abs(score))[:_PIPS_ON_A_SIX]
        six = f"[{pips.ljust(_PIPS_ON_A_SIX, covered)}]"
        if score > 0:
            face, words = "red on bright_white", language.say("+{score} red six", score=score)
        elif score < 0:
            face, words = "black on bright_white", language.say("{score} black six", score=score)
        else:
            face, words = "dim", "0"
        rows.append((language.name(side), Text.assemble((six, face), " ", words)))
    return _labelled(rows)


def hand(view: View, language: Language) -> Text:
    """The seat's own cards, with those that may not be played now greyed."""
    top, edge, bottom = ("╭───╮", "│", "╰───╯") if language.symbols else (".---.", "|", "'---'")
    reverse = bool(view.reveal and view.call and view.call.reverse)
    cards = in_game_order(view.hand, reverse=reverse)
    choosing = view.phase is Phase.PLAY
    lines = [Text(" "), Text(" "), Text(" ")]
    for number, card in enumerate(cards):
        gap = "  " if number == 0 or card.suit is not cards[number - 1].suit else ""
        barred = choosing and card not in view.legal_actions
        frame, face = ("dim", "dim") if barred else ("", _face(card))
        lines[0].append(gap + top, frame)
        lines[1].append(gap + edge, frame)
        lines[1].append(language.name(card).rjust(3), face).append(edge, frame)
        lines[2].append(gap + bottom, frame)
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


def hands_dealt(view: View, language: Language) -> Table:
    """Everybody's cards, once the deal is over."""
    rows = []
    for seat, cards in view.dealt.items():
        text = Text(" ".join(language.name(card).rjust(3) for card in in_game_order(cards)))
        text.highlight_regex(r"\w+[♥♦]", "red")
        rows.append((language.name(seat), text))
    return _labelled(rows)


def result(view: View, sentences: Iterable[str], language: Language) -> RenderableType:
    both = Table.grid(padding=(0, 2))
    both.add_row(hands_dealt(view, language), sixes(view, language))
    told = [Text(sentence, "bold") for sentence in sentences]
    return Panel(Group(*told, Text(), both), _frame(language), border_style="yellow")


def sheet(view: View, language: Language) -> RenderableType:
    parts: list[RenderableType] = []
    for section in rule_sheet(view.rules, language):
        parts.append(Text(section.title, "bold"))
        parts.append(Padding(Text(" ".join(section.sentences)), (0, 0, 1, 2), expand=False))
    return Group(*parts)


def commands(rows: Iterable[tuple[str, str]]) -> RenderableType:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", no_wrap=True)
    grid.add_column(overflow="fold")
    for typed, meaning in rows:
        grid.add_row(Text(typed), Text(meaning))
    return Padding(grid, (0, 2), expand=False)
