"""`twentynine replay`: check and score a record."""

from collections.abc import Iterator

from twentynine.cli.common import (
    JsonOption,
    LangOption,
    RecordArgument,
    console_language,
    read_record,
)
from twentynine.game import Deal, Match
from twentynine.words.language import Language


def replay(file: RecordArgument, lang: LangOption = None, as_json: JsonOption = False) -> None:
    """Check a match record against its rules, and score it."""
    import json

    match = read_record(file)
    if as_json:
        deals = [deal.result and deal.result.to_dict() for deal in match.deals]
        print(json.dumps({"deals": deals, "score": match.score, "winner": match.winner}))
    else:
        print(*_report(match, console_language(lang)), sep="\n")


def _report(match: Match, language: Language) -> Iterator[str]:
    from twentynine.records.settings import rules_line

    yield language.say("Rules: {rules}", rules=rules_line(match.rules))
    for number, deal in enumerate(match.deals, 1):
        yield language.say("Deal {deal}: {outcome}", deal=number, outcome=_outcome(deal, language))
    ours, theirs = (f"{points:+}" if points else "0" for points in match.score)
    yield language.say("Score: North-South {ns}, East-West {ew}.", ns=ours, ew=theirs)
    if match.winner:
        yield language.say("{side} win the match.", side=match.winner)
    else:
        yield language.say("The match is not finished.")


def _outcome(deal: Deal, language: Language) -> str:
    from twentynine.words.narration import annulment, result_line, score_moved

    result = deal.result
    if result is None:
        return language.say("The deal is not finished: {seat} is to act.", seat=deal.turn)
    if result.annulled:
        return annulment(result.annulled, language)
    view = deal.view(None)
    declarer = view.soloist or view.bidder
    assert declarer, "a scored deal has a bidder"
    side = declarer.side
    if side.other.of(result.game_points):
        return " ".join([result_line(deal, language), *score_moved(result.game_points, language)])
    gain = f"{side.of(result.game_points):+}"
    if result.target is None:
        return language.say("{side} played a single hand, and score {gain}.", side=side, gain=gain)
    return language.say(
        "{side} needed {target}, took {points}, and score {gain}.",
        side=side,
        target=result.target,
        points=side.of(result.card_points),
        gain=gain,
    )
