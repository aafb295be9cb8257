"""The match so far, as a score sheet has it: a line for each deal, and the latest auction."""

from twentynine.game import Deal, Match, Phase, View
from twentynine.game.outlook import stake_in
from twentynine.protocol.frames import BySide, DealLine, Spoken, Summary
from twentynine.tables.lineups import Lineup, Part, names_in
from twentynine.tables.state import Table
from twentynine.words.language import Language
from twentynine.words.narration import annulment, auction_won, is_forced, redeal


def summarized(
    match: Match,
    view: View,
    deals: tuple[DealLine, ...],
    auction: tuple[Spoken, ...],
    language: Language,
    *,
    has_boards: bool,
) -> Summary:
    """`view` is the spectators'."""
    forced = remark = None
    if view.phase is Phase.AUCTION:
        last = match.deals[-2].result if deals else None
        # A shared board is not dealt again.
        remark = (
            redeal(last.annulled, language) if last and last.annulled and not has_boards else None
        )
    elif is_forced(view):
        forced = auction_won(view, language)
        # Bots may take no time at all, so it stays until everybody has played a card.
        remark = None if view.tricks or view.soloist or view.result else forced
    worth = stake_in(view)
    return {"deals": deals, "auction": auction, "worth": worth, "forced": forced, "remark": remark}


def deal_lines(
    table: Table, known: tuple[DealLine, ...], language: Language
) -> tuple[DealLine, ...]:
    """`known` are the first of them."""
    # Only a finished deal has a lineup.
    if table.match is None or len(known) == len(table.lineups):
        return known
    lines, deals = list(known), table.match.deals
    for number in range(len(known), len(table.lineups)):
        before = lines[-1]["score"] if lines else table.first_score
        lines.append(_line(deals[number], table.lineups[number], before, language))
    return tuple(lines)


def _line(deal: Deal, lineup: Lineup, before: BySide, language: Language) -> DealLine:
    view, result = deal.view(None), deal.result
    assert result, "the deal is finished"
    seat, gains = view.soloist or view.bidder, result.game_points
    is_own = seat and seat in lineup and Part(seat, lineup[seat].by_others).has_contract(deal)
    return {
        "seat": seat,
        "name": names_in(lineup)[seat] if seat and is_own else None,
        "single": view.soloist is not None,
        "bid": view.bid,
        "target": result.target,
        "stake": view.stake,
        "worth": stake_in(view),
        "taken": seat.side.of(result.card_points) if seat else 0,
        "annulled": annulment(result.annulled, language) if result.annulled else None,
        "game_points": gains,
        "score": (before[0] + gains[0], before[1] + gains[1]),
    }
