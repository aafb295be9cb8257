"""Fresh errors and hints: how many state a fact that the seat could count, and do they agree?

Four club players, who now and then make any legal move, play seeded deals. With --show, each
error and hint is printed with its position, for a reader to judge.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from twentynine import Deal, Rules, bots
from twentynine.analysis.grading import judging
from twentynine.analysis.hint import describe_hint, hint_for
from twentynine.analysis.line import line_after
from twentynine.analysis.reasons.sentences.counts import COUNTS
from twentynine.analysis.reasons.telling import Reason, themes_of
from twentynine.analysis.report import grade_told
from twentynine.bots.search import finish
from twentynine.game import Action, Phase, View
from twentynine.game.actions import as_action
from twentynine.game.outlook import is_settled, stake_in
from twentynine.words.labels import label
from twentynine.words.language import ENGLISH, Language
from twentynine.words.named import named

PRESETS = ("classic", "dhaka", "classic", "kolkata", "dhaka", "bangladesh")
CARELESS = 0.15
SMALLEST_ERROR = 0.1
# The share of decisions that get a hint. Most before the play are a plain pass.
HINTS_IN_PLAY, HINTS_BEFORE = 0.2, 0.06


class Sample(NamedTuple):
    kind: str
    view: View
    reasons: Sequence[Reason]
    text: str
    contradicts: bool = False


def samples(seed: int) -> Iterator[Sample]:
    basic, chance = bots.create("basic", seed=1), random.Random(seed)
    while True:
        rules = Rules.preset(chance.choice(PRESETS))
        deal = Deal.shuffled(rules=rules, seed=chance.getrandbits(40))
        while deal.turn:
            view = deal.view(deal.turn)
            action, legal = basic.choose(view), view.legal_actions
            # Wild bids and single hands would leave few ordinary deals to play.
            if deal.phase is not Phase.SINGLE and chance.random() < CARELESS:
                action = chance.choice(legal[:3] if deal.phase is Phase.AUCTION else legal)
            if len(legal) > 1 and not is_settled(view):
                language = named(ENGLISH, (None,) * 4, view.seat)
                yield from error(deal, action, language)
                if chance.random() < (HINTS_IN_PLAY if deal.phase is Phase.PLAY else HINTS_BEFORE):
                    yield hint(view, language)
            deal = deal.apply(action)


def error(deal: Deal, action: Action, language: Language) -> Iterator[Sample]:
    view = deal.view(deal.turn)
    grade = finish(judging(view, action))
    if grade["loss"] >= SMALLEST_ERROR * stake_in(view):
        line = line_after(deal, as_action(grade["best"]))
        told = grade_told(grade, line, action, deal, language, view.seat)
        title = f"{told['title']}: {label(action, view, language)}. Best: {told['best_label']}"
        text = [title, told["reason"], *told["ending"], f"Behind a tap: {told['numbers']}"]
        yield Sample("errors", view, grade["reasons"], "\n".join(text))


def hint(view: View, language: Language) -> Sample:
    found = hint_for(view)
    told = describe_hint(found, view, language)
    options = ", ".join(f"{each['label']} {each['chance']}" for each in told["options"][:8])
    numbers = f"Behind a tap: {options}. {told['numbers']}"
    text = "\n".join([told["advice"], told["reason"], *told["ending"], numbers])
    contradicts = any(finish(judging(view, a))["loss"] for a in (found.action, *found.equal))
    return Sample("hints", view, found.reasons, text, contradicts)


def position(view: View) -> str:
    """All that the seat has seen."""
    name = ENGLISH.name
    calls = [f"{s} {a}" for s, a in view.history if view.phase is not Phase.PLAY or a != "pass"]
    if view.phase is Phase.PLAY:
        calls = [call for call in calls if call[2:].isdigit()]
    plays = [*(zip(t.seats, t.cards, strict=True) for t in view.tricks), view.trick]
    shown = "shown" if view.reveal else "hidden"
    lines = [
        f"{view.rules.base} rules. You are {view.seat}. Calls: {', '.join(calls) or 'none'}",
        f"Bidder {view.bidder}, target {view.target}, stake {view.stake}, single {view.soloist}. "
        f"Call {view.call} ({name(view.trump)}), {shown}. Points NS, EW: {view.card_points}",
        "Tricks: " + " | ".join(" ".join(f"{s}:{name(c)}" for s, c in each) for each in plays),
        f"Hand: {name(tuple(sorted(view.hand, key=lambda c: (c.suit, -c.strength))))}",
    ]
    return "\n".join(lines if view.phase is not Phase.AUCTION else [lines[0], lines[-1]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100, help="half errors and half hints")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true")
    given = parser.parse_args()
    taken: dict[str, list[Sample]] = {"errors": [], "hints": []}
    for sample in samples(given.seed):
        if len(taken[sample.kind]) < given.count / 2:
            taken[sample.kind].append(sample)
            if given.show:
                number, themes = sum(map(len, taken.values())), themes_of(sample.reasons)
                print(f"#{number}\n{position(sample.view)}\n{sample.text}\nTheme: {themes[:1]}\n")
        if all(len(each) >= given.count / 2 for each in taken.values()):
            break
    for kind, each in taken.items():
        counted = sum(any(r["kind"] in COUNTS for r in sample.reasons) for sample in each)
        print(f"{kind} that state a countable fact: {counted} of {len(each)}")
    contradicted = sum(sample.contradicts for sample in taken["hints"])
    print(f"hints that a review contradicts: {contradicted} of {len(taken['hints'])}")
    themes = Counter(t for each in taken.values() for s in each for t in themes_of(s.reasons)[:1])
    print(", ".join(f"{theme} {count}" for theme, count in themes.most_common()))


if __name__ == "__main__":
    main()
