"""All that a client would otherwise need the rules for."""

from collections.abc import Sequence

from twentynine.game import Bid, Card, Deal, IllegalAction, Phase, Seat, View, Word
from twentynine.game.outlook import is_settled, needs
from twentynine.protocol.frames import News, Notes, Spoken
from twentynine.tables.state import Step
from twentynine.words import narration as narration
from twentynine.words.language import Language


def public_notes(
    view: View, auction: Sequence[Spoken], steps: Sequence[Step], language: Language
) -> Notes:
    """`view` is the spectators', after the last of the steps."""
    return {
        "why_not": {},
        "hold": None,
        "skippable": False,
        "calls": {c["seat"]: {"action": c["action"], "hold": c["hold"]} for c in auction},
        "needs": needs(view),
        "settled": is_settled(view),
        "trump": _trump(view, language),
        "news": _news(view, steps, language),
        "outcome": _outcome(view, steps, language),
    }


def seats_notes(
    view: View, public: Notes, steps: Sequence[Step], language: Language, onlookers: Language
) -> Notes:
    """`public` is in the `onlookers`' language, which calls nobody "you".

    Only the bidder and the seat to act are told more than everybody is.
    """
    is_bidder, is_addressed = view.seat and view.seat is view.bidder, language is not onlookers
    if not (is_bidder or is_addressed or view.legal_actions):
        return public
    notes = public.copy()
    if is_bidder or is_addressed:
        notes["news"] = _news(view, steps, language)
    if is_bidder:
        notes["trump"] = _trump(view, onlookers)
    if is_addressed and view.result:
        notes["outcome"] = _outcome(view, steps, language)
    if view.legal_actions and view.phase is Phase.PLAY:
        notes["why_not"] = _why_not(steps[-1].after.deal, view, language)
    elif view.phase is Phase.AUCTION and str(view.bid) in view.legal_actions:
        notes["hold"] = str(view.bid)
    return notes


def _outcome(view: View, steps: Sequence[Step], language: Language) -> list[str]:
    outcome = narration.outcome(view, language)
    if outcome and (winner := steps[-1].after.winner):
        outcome.append(narration.match_won(winner, view, language))
    return outcome


def _news(view: View, steps: Sequence[Step], language: Language) -> tuple[News, ...]:
    news = []
    for step in steps:
        # The trump call is the one move that a seat knows more of than a spectator.
        is_own_call = step.before and step.before.phase is Phase.TRUMP and view.seat is view.bidder
        seat = view.seat if is_own_call else None
        news.append(step.told.get((seat, language)) or _told(step, seat, language, view, steps))
    return tuple(news)


def _told(
    step: Step, seat: Seat | None, language: Language, view: View, steps: Sequence[Step]
) -> News:
    # A card is told alike from any seat's view, which saves making the spectators' again.
    is_at_hand = step is steps[-1] and (seat is view.seat or _ends_in_card(view))
    after = view if is_at_hand else step.after.view(seat)
    shared = language.about(_seats_named(step, after))
    if (seat, shared) not in step.told:
        step.told[seat, shared] = {"move": step.move, "sentences": _sentences(step, after, shared)}
    return step.told.setdefault((seat, language), step.told[seat, shared])


def _ends_in_card(view: View) -> bool:
    return bool(view.history) and isinstance(view.history[-1].action, Card)


def _seats_named(step: Step, after: View) -> tuple[Seat | None, ...]:
    if step.before is None:
        return (after.turn if step.undone else after.dealer,)
    mover = after.history[-1].seat
    if _ends_in_card(after):
        return (mover,) if after.trick else (mover, after.tricks[-1].winner)
    return mover, after.bidder


def _sentences(step: Step, after: View, language: Language) -> list[str]:
    if step.undone:
        return [language.say("{seat} takes back a move.", seat=after.turn)]
    if step.before is None:
        return [language.say("{seat} deals.", seat=after.dealer)]
    if _ends_in_card(after):
        return narration.card_played(after, language)
    return narration.news(step.before.view(after.seat), after, language)


def _trump(view: View, language: Language) -> str | None:
    is_called = view.target is not None and view.phase is not Phase.TRUMP
    return narration.trump_called(view, language) if is_called else None


def _why_not(deal: Deal, view: View, language: Language) -> dict[str, str]:
    barred = [card for card in view.hand if card not in view.legal_actions]
    if barred and not (view.reveal and view.reveal.seat is view.seat):
        # Only the asker's job can bar two cards for different reasons.
        return dict.fromkeys(map(str, barred), _refusal(deal, barred[0], language))
    return {str(card): _refusal(deal, card, language) for card in barred}


def _refusal(deal: Deal, card: Card, language: Language) -> str:
    try:
        deal.apply(card)
    except IllegalAction as refusal:
        return language.explain(refusal)
    raise AssertionError("the card is legal")


def auction_of(view: View) -> tuple[Spoken, ...]:
    """Every bid and pass of the auction, and then any double, redouble, set or single."""
    calls: list[Spoken] = []
    highest, in_auction = None, True
    for seat, action in view.history:
        if isinstance(action, Card):
            break
        if isinstance(action, Bid):
            calls.append({"seat": seat, "action": action, "hold": action == highest})
            highest = action
        elif not isinstance(action, Word):
            in_auction = False
        elif in_auction or action is not Word.PASS:
            calls.append({"seat": seat, "action": action, "hold": False})
    return tuple(calls)
