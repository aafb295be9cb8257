"""What can be done to a tournament. Each function raises RefusalError, and is safe to repeat."""

from collections.abc import Set
from dataclasses import replace

from twentynine.features.club.forms import MatchScore, NewTournament, PairChange, TournamentChange
from twentynine.features.club.pairing import pair_again
from twentynine.features.club.tournament import PAIRS, Meeting, Round, Tournament, most_rounds
from twentynine.features.documents import Member
from twentynine.game.errors import N_
from twentynine.protocol.errors import RefusalError, malformed, not_found
from twentynine.tables.opening import QUICK_CLOCK_SECONDS, changed_settings
from twentynine.tables.settings import Settings

_USUAL_BOARDS = 8


def created(form: NewTournament) -> Tournament:
    if len(form.pairs) not in PAIRS and not (form.sign_up and len(form.pairs) < PAIRS.start):
        raise _wrong_size()
    settings = changed_settings(Settings(), form.settings)
    if form.play != "cards":
        settings = replace(settings, clock=settings.clock or QUICK_CLOCK_SECONDS, hints=False)
    if form.play == "boards" and not settings.rules.match_deals:
        settings = replace(settings, rules=settings.rules.replace(match_deals=_USUAL_BOARDS))
    tournament = Tournament(form.name, form.format, form.play, dict(settings.plain))
    tournament.people = [Member(name) for names in form.pairs for name in names]
    # Enough rounds to leave one unbeaten pair at most.
    usual = (max(len(form.pairs), PAIRS.start) - 1).bit_length()
    rounds = usual if form.rounds is None else form.rounds
    change(tournament, TournamentChange(rounds=rounds, sign_up=form.sign_up))
    pair_again(tournament)
    return tournament


def change(tournament: Tournament, form: TournamentChange) -> None:
    tournament.name = form.name or tournament.name
    if form.sign_up is not None:
        tournament.sign_up = form.sign_up
    if form.rounds is None or tournament.format != "swiss":
        return
    pairs = PAIRS[-1] if tournament.sign_up else len(tournament.pairs)
    if form.rounds > most_rounds(pairs):
        pattern = N_("With {pairs} pairs there can be at most {most} rounds, or two meet again.")
        raise RefusalError("malformed", pattern, pairs=pairs, most=most_rounds(pairs))
    if form.rounds < max(1, len(tournament.begun)):
        raise malformed(("rounds",))
    tournament.swiss_rounds = form.rounds


def add_pair(tournament: Tournament, names: tuple[str, str]) -> int:
    """Returns the person with the first name. A pair that is listed already is not added again."""
    for pair in tournament.pairs:
        listed = [name.casefold() for name in tournament.names_of(pair)]
        if sorted(listed) == sorted(name.casefold() for name in names):
            return 2 * pair + listed.index(names[0].casefold())
    if len(tournament.pairs) == PAIRS[-1]:
        raise _wrong_size()
    tournament.people += map(Member, names)
    return len(tournament.people) - 2


def change_pair(tournament: Tournament, pair: int, form: PairChange) -> None:
    """A new name is a new player, who has yet to say which phone is theirs."""
    if pair not in tournament.pairs:
        raise not_found()
    for person, name in enumerate(form.names or (), 2 * pair):
        if name != tournament.people[person].name:
            tournament.people[person] = Member(name)
    if form.withdrawn is not None:
        others = set(tournament.withdrawn) - {pair}
        tournament.withdrawn = sorted(others | {pair} if form.withdrawn else others)


def claim(tournament: Tournament, person: int, player: str, ids: Set[str]) -> None:
    """The player says that they are this person."""
    if tournament.people[person].player in ids:
        return
    if tournament.person_with(ids) is not None:
        raise RefusalError("seat-refused", N_("You are in this tournament already."))
    if tournament.people[person].player:
        pattern = N_("Another phone has that name. The organiser can free it.")
        raise RefusalError("seat-refused", pattern)
    tournament.people[person] = Member(tournament.people[person].name, player)


def begin(tournament: Tournament, number: int) -> bool:
    """False if the round has begun already."""
    if round_at(tournament, number).has_begun:
        return False
    # With real cards, a round robin's tables may go on while one is still playing.
    must_wait = tournament.play != "cards" and not tournament.is_between_rounds
    if must_wait or number > len(tournament.begun):
        raise RefusalError("not-now", N_("The round before this one is not over yet."))
    tournament.rounds[number].has_begun = True
    tournament.rounds[number].is_live = tournament.play != "cards"
    return True


def enter_result(tournament: Tournament, number: int, place: int, form: MatchScore) -> None:
    """With real cards, a result shows that its round has begun, and so have those before it."""
    match = match_at(tournament, number, place, form.pairs)
    if tournament.play == "cards":
        for each in tournament.rounds[: number + 1]:
            each.has_begun = True
    _check_begun(tournament.rounds[number])
    match.score, match.sent = form.score, None


def clear_result(tournament: Tournament, number: int, place: int) -> None:
    match = match_at(tournament, number, place)
    match.score = match.sent = None


def send_result(tournament: Tournament, number: int, place: int, form: MatchScore) -> None:
    match = match_at(tournament, number, place, form.pairs)
    _check_begun(tournament.rounds[number])
    if match.score or tournament.play != "cards":
        raise RefusalError("not-now", N_("Only the organiser can change this result."))
    match.sent = form.score


def round_at(tournament: Tournament, number: int) -> Round:
    if number not in range(len(tournament.listed)):
        raise not_found()
    return tournament.rounds[number]


def match_at(
    tournament: Tournament, number: int, place: int, pairs: tuple[int, int] | None = None
) -> Meeting:
    matches = round_at(tournament, number).matches
    if place not in range(len(matches)):
        raise not_found()
    if pairs not in (None, matches[place].pairs):
        raise RefusalError("stale", N_("That round has been paired again. Check who played."))
    return matches[place]


def _check_begun(played: Round) -> None:
    if not played.has_begun:
        raise RefusalError("not-now", N_("The organiser has not started this round yet."))


def _wrong_size() -> RefusalError:
    pattern = N_("A tournament has {fewest} to {most} pairs.")
    return RefusalError("malformed", pattern, fewest=PAIRS.start, most=PAIRS[-1])
