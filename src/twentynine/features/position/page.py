"""A position that a player enters by tapping: what to ask next, and which answers are possible."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypedDict

from twentynine.bots.levels import CAN_SEARCH
from twentynine.features.position.entry import PLAYER, SECRET, Entry, Wanted
from twentynine.features.position.fitting import Fit, longest_fit, possible_items
from twentynine.features.rules_form import RulesForm
from twentynine.game import Card, IllegalAction, Phase, Seat, View, Word
from twentynine.game.actions import as_action
from twentynine.game.cards import PACK
from twentynine.game.deductions import Deductions
from twentynine.game.errors import N_, quoted
from twentynine.game.seats import SEATS
from twentynine.protocol.errors import RefusalError, malformed
from twentynine.tables.view.transcript import Transcript, transcript
from twentynine.words.labels import label
from twentynine.words.language import Language
from twentynine.words.named import named
from twentynine.words.narration import outcome

# The longest deal has about a hundred.
MOST_ITEMS = 150
_OWN_CARDS = ("first-four", "own-seventh", "second-four")


@dataclass
class PositionForm(RulesForm):
    entry: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if len(self.entry) > MOST_ITEMS:
            raise malformed(("entry",))


class PositionChoice(TypedDict):
    item: str
    label: str


class PositionPage(TypedDict):
    accepted: int
    """How many of the entry's items are possible. The rest of the page is about those."""
    notice: str | None
    """Why the next one is not."""
    wanted: Literal[Wanted, "dealer", "nothing"]
    turn: Seat | None
    """Whom the next item is about."""
    phase: Phase | None
    choices: Sequence[PositionChoice]
    passes: int
    """How many passes in a row would end this phase, or 0 if there is no use in asking."""
    why_not: Mapping[str, str]
    """For each card that is not a choice, when a card is wanted."""
    hand: Sequence[str]
    transcript: Transcript | None
    outcome: Sequence[str]
    can_hint: bool


def position_page(form: PositionForm, language: Language) -> PositionPage:
    """Raises RefusalError."""
    accepted, found = longest_fit(form.rules(), form.entry)
    page = _page(found, addressing_player(language)) if found else _first_page(language)
    page["accepted"] = accepted
    if accepted < len(form.entry):
        item = form.entry[accepted]
        page["notice"] = page["why_not"].get(item) or language.explain(_impossible(item))
    return page


def view_to_advise(form: PositionForm) -> View:
    """Raises RefusalError."""
    accepted, found = longest_fit(form.rules(), form.entry)
    if accepted < len(form.entry):
        raise _impossible(form.entry[accepted])
    if not found or not _is_players_turn(found):
        raise RefusalError("not-your-turn", N_("Enter the deal as far as your own turn first."))
    return found.deal.view(PLAYER)


def addressing_player(language: Language) -> Language:
    return named(language, (None,) * len(SEATS), PLAYER)


def _impossible(item: str) -> RefusalError:
    pattern = N_("The entry stops here, because {text} cannot come next under these rules.")
    return RefusalError("illegal", pattern, text=quoted(item))


def _is_players_turn(found: Fit) -> bool:
    return found.entry.wanted == "action" and found.deal.turn is PLAYER


def _first_page(language: Language) -> PositionPage:
    return {
        "accepted": 0,
        "notice": None,
        "wanted": "dealer",
        "turn": None,
        "phase": None,
        "choices": [{"item": seat, "label": language.name(seat)} for seat in SEATS],
        "passes": 0,
        "why_not": {},
        "hand": (),
        "transcript": None,
        "outcome": (),
        "can_hint": False,
    }


def _page(found: Fit, language: Language) -> PositionPage:
    """The deal's unseen cards are made up, so nothing that depends on them may be passed on."""
    entry, deal = found
    view, items, wanted = deal.view(PLAYER), possible_items(found), entry.wanted
    is_known = wanted == "action" and not (view.result and not view.reveal)
    played = {action for _, action in entry.history}
    wants_card = wanted != "trump" and (wanted in _OWN_CARDS or view.phase is Phase.PLAY)
    barred = [card for card in PACK if card not in items] if items and wants_card else []
    known = Deductions(entry.outline())
    return {
        "accepted": 0,
        "notice": None,
        "wanted": wanted if items else "nothing",
        "turn": {"action": view.turn, "call": view.turn}.get(wanted),
        "phase": view.phase,
        "choices": [{"item": item, "label": _label(item, view, language)} for item in items],
        "passes": _passes(entry) if Word.PASS in items else 0,
        "why_not": {card: _why_not(card, found, known, language) for card in barred},
        "hand": [card for card in entry.cards if card not in played],
        "transcript": transcript(view, language, with_trump=is_known),
        "outcome": () if items else outcome(view, language),
        "can_hint": CAN_SEARCH and _is_players_turn(found) and len(items) > 1,
    }


def _label(item: str, view: View, language: Language) -> str:
    if item == SECRET:
        return language.say("Hidden trump")
    return label(as_action(item), view, language)


def _passes(entry: Entry) -> int:
    count, phase = 0, type(entry.stage)
    while type(entry.stage) is phase:
        count, entry = count + 1, entry.after(Word.PASS)
    return count if count > 1 and entry.stage.turn else 0


def _why_not(card: Card, found: Fit, known: Deductions, language: Language) -> str:
    entry, deal = found
    if _is_players_turn(found):
        try:
            deal.apply(card)
        except IllegalAction as refusal:
            return language.explain(refusal)
    if any(action is card for _, action in entry.history):
        pattern = N_("{card} has already been played.")
    elif card in entry.cards:
        pattern = N_("{card} is in your own hand.")
    elif entry.wanted == "action" and deal.turn and card not in known.may_hold(deal.turn):
        pattern = N_("The play so far shows that this player cannot have {card}.")
    elif _must_ask_first(card, found):
        pattern = N_("A player who cannot follow suit must first ask for the trump.")
    else:
        pattern = N_("With {card} here, the other cards could not be shared out to fit the play.")
    return language.say(pattern, card=card)


def _must_ask_first(card: Card, found: Fit) -> bool:
    view = found.deal.view(None)
    is_hidden = view.rules.reveal == "forced" and not view.reveal and not view.soloist
    return is_hidden and bool(view.trick) and card.suit is not view.trick[0][1].suit
