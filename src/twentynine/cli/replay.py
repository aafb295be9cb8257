"""`twentynine replay`: check and score records."""

from collections.abc import Iterator, Sequence

from twentynine.cli.common import JsonOption, LangOption, console_language
from twentynine.cli.csv_output import CsvOption, CsvOutput, check_one_format
from twentynine.cli.record_files import PathsArgument, RecordFiles
from twentynine.game import Deal, Match, Seat
from twentynine.terminal.locale import printable
from twentynine.words.language import Language

_COLUMNS = (
    *("file", "deal", "rules", "north", "east", "south", "west", "dealer"),
    *("bidder", "bid", "call", "trump", "stake", "soloist", "pair", "target", "status", "annulled"),
    *("ns_card_points", "ew_card_points", "ns_game_points", "ew_game_points"),
    *("ns_score", "ew_score"),
)


def replay(
    paths: PathsArgument,
    lang: LangOption = None,
    as_json: JsonOption = False,
    as_csv: CsvOption = False,
) -> None:
    """Check match records against their rules, and score them."""
    import json

    check_one_format(as_json=as_json, as_csv=as_csv)
    files = RecordFiles(paths, lang, as_csv=as_csv)
    if as_csv:
        output = CsvOutput(_COLUMNS)
        for name, match in files:
            output.write(_rows(name, match))
        output.write(())
    elif as_json and files.is_several:
        print(json.dumps({"files": [{"file": name} | _scored(match) for name, match in files]}))
    elif as_json:
        print(*(json.dumps(_scored(match)) for _, match in files))
    else:
        language = console_language(lang)
        for name, match in files:
            lines = _report(match, language)
            print(*((printable(name), *lines, "") if files.is_several else lines), sep="\n")
    files.finish()


def _scored(match: Match) -> dict[str, object]:
    deals = [deal.result and deal.result.to_dict() for deal in match.deals]
    return {"deals": deals, "score": match.score, "winner": match.winner}


def _rows(name: str, match: Match) -> Iterator[Sequence[object]]:
    from twentynine.records.settings import rules_line
    from twentynine.tables.lineups import names_from

    rules, score = rules_line(match.rules), [0, 0]
    for number, deal in enumerate(match.deals, 1):
        names, result = names_from(match.headers, number), deal.result
        view = deal.view(deal.view(None).bidder)
        status = "unfinished" if result is None else "annulled" if result.annulled else "scored"
        points: Sequence[int | None] = [None] * 4
        if result:
            points = [*result.card_points, *result.game_points]
            score = [sum(pair) for pair in zip(score, result.game_points, strict=True)]
        yield (
            *(name, number, rules, *(names[seat] for seat in Seat), deal.dealer),
            *(view.bidder, view.bid, view.call, view.trump, view.stake, view.soloist, view.pair),
            *(view.target, status, result and result.annulled, *points, *score),
        )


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
