"""Shared boards: how each table's result compares with the others' on the same cards."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from twentynine.game import Seat, Side
from twentynine.protocol.frames import DealLine
from twentynine.tables import Table
from twentynine.tables.history import gain_of
from twentynine.tables.view.match_summary import deal_lines
from twentynine.words.language import Language


class BoardResult(TypedDict):
    match: int
    table: str
    line: DealLine
    against_average: float | None
    """For the match's first pair, and the other way round for its second. None if annulled."""


class Boards(TypedDict):
    boards: Sequence[Sequence[BoardResult]]


class _Gain(NamedTuple):
    """North and South's at one table, and the average of all who held their cards."""

    own: int
    average: float


def pars(tables: Sequence[Table]) -> list[float]:
    """For each table, the margin that North and South's cards earned on average."""
    return [sum(gain.average for gain in each.values()) for each in _gains(tables)]


def board_results(tables: Sequence[Table], language: Language) -> Boards:
    boards: dict[int, list[BoardResult]] = {}
    for table, gains in zip(tables, _gains(tables), strict=True):
        assert table.entered, "it is a tournament's table"
        for board, line in enumerate(deal_lines(table, (), language)):
            gain = gains.get(board)
            result = BoardResult(
                match=table.entered.place,
                table=table.code,
                line=line,
                against_average=round(gain.own - gain.average, 2) if gain else None,
            )
            boards.setdefault(board, []).append(result)
    return {"boards": list(boards.values())}


def _gains(tables: Sequence[Table]) -> list[dict[int, _Gain]]:
    """By table and board. A board's hands go by their place from the dealer, whoever that is."""
    scored = [
        {
            board: deal
            for board, deal in enumerate(table.match.deals if table.boards and table.match else ())
            if deal.result and not deal.result.annulled
        }
        for table in tables
    ]
    averages = {}
    for board in set().union(*scored):
        dealers = [gain_of(each[board], each[board].dealer) for each in scored if board in each]
        averages[board] = sum(dealers) / len(dealers)
    return [
        {
            board: _Gain(
                gain_of(deal, Seat.N),
                averages[board] if deal.dealer.side is Side.NS else -averages[board],
            )
            for board, deal in deals.items()
        }
        for deals in scored
    ]
