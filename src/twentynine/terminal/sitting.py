"""One sitting at the table: whose turn it is, and what each typed line does."""

import contextlib
import os
import random
import shlex
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from twentynine import records
from twentynine.analysis.coach import CoachError
from twentynine.analysis.hint import describe_hint, hint_for
from twentynine.analysis.review import review_steps
from twentynine.analysis.standing import standings
from twentynine.game import Action, IllegalAction, Match, NotationError, Seat, View
from twentynine.game.errors import N_, ExplainedError
from twentynine.game.undo import last_choice
from twentynine.terminal import coaching, drawing, prompts
from twentynine.terminal.answers import answered
from twentynine.terminal.locale import CANNOT_SHOW, typed_code
from twentynine.terminal.saving import SaveFile
from twentynine.terminal.screen import Screen
from twentynine.words import narration
from twentynine.words.choices import preset_described
from twentynine.words.language import Language
from twentynine.words.named import named
from twentynine.words.translations import LANGUAGES

_SECONDS_PER_MOVE = 0.5
_SECONDS_PER_TRICK = 0.9
_SECONDS_PER_RESULT = 3.0


class _Quit(Exception):  # noqa: N818 - not an error
    """The player has asked to leave."""


@dataclass(kw_only=True)
class Sitting:
    """Plays `match` on, with a person in `seat`, or with four bots when `seat` is None."""

    match: Match
    seat: Seat | None
    bot: Callable[[View, int | None], Action]
    """A bot's choice, given its view and a seed."""
    screen: Screen
    language: Language
    save_file: SaveFile | None = None
    seed: int | None = None
    program: Sequence[str] = ("twentynine",)
    resume_options: Sequence[str] = ()

    def play(self) -> None:
        """Play until the match is won or the player leaves."""
        try:
            self._welcome()
            while not self.match.winner:
                self._take_turn()
            self._show_result()
        except _Quit:
            pass
        except (EOFError, KeyboardInterrupt):
            self.screen.tell()
        finally:
            # An interrupt or a closed pipe can come between an action and its save.
            notices = self._keep()
        with contextlib.suppress(KeyboardInterrupt):
            self._warn(notices)
            self._say_where_it_is_kept()

    @property
    def _view(self) -> View:
        return self.match.view(self.seat)

    def _welcome(self) -> None:
        say, rules = self.language.say, self.match.rules
        preset, _ = preset_described(rules.base, self.language)
        if rules.match_deals:
            pattern = N_("Twenty-Nine, by {rules} rules, to {goal} or to the end of deal {last}.")
        else:
            pattern = N_("Twenty-Nine, by {rules} rules, to {goal}.")
        title = say(pattern, rules=preset, goal=rules.match_points, last=rules.match_deals)
        self.screen.tell(title, "bold")
        if self.seat:
            self.screen.tell(
                say(
                    "You are {seat}, and {partner} is your partner. Type help at any time.",
                    seat=self.seat,
                    partner=self.seat.partner,
                )
            )
        if self.match.turn:
            self._announce_deal()

    def _take_turn(self) -> None:
        turn = self.match.turn
        if turn is None:
            self._between_deals()
        elif turn is self.seat:
            self._ask_player()
        else:
            seed = self._seed_for(f"action {len(self.match.deal.history)}")
            action = self.bot(self.match.view(turn), seed)
            self.screen.pause(_SECONDS_PER_MOVE)
            self._act(action)

    def _seed_for(self, purpose: str) -> int | None:
        """The seed depends only on the place in the match, so a resume or undo repeats it."""
        if self.seed is None:
            return None
        return random.Random(f"{self.seed} {len(self.match.deals)} {purpose}").getrandbits(63)

    def _between_deals(self) -> None:
        if self.match.deals:
            self._show_result()
            if self.seat and self.screen.is_interactive:
                self._wait_for_enter()
            else:
                self.screen.pause(_SECONDS_PER_RESULT)
        if self.match.turn is None:
            self._move_to(self.match.deal_next(seed=self._seed_for("shuffle")))
            self._announce_deal()

    def _wait_for_enter(self) -> None:
        while self.match.turn is None:
            self.screen.tell(self.language.say("Press Enter for the next deal."), "bold cyan")
            if not self._obey(self.screen.ask()):
                return

    def _ask_player(self) -> None:
        asked_about, view = self.match, self._view
        self._show_table()
        while self.match is asked_about:
            self._put_question(view)
            line = self.screen.ask()
            if self._obey(line) or (not line and len(view.legal_actions) > 1):
                continue
            try:
                self._act(answered(line, view, self.language))
            except (NotationError, IllegalAction) as refusal:
                self._warn([self.language.explain(refusal)])

    def _put_question(self, view: View) -> None:
        if notice := prompts.pair_notice(view, self.language):
            self.screen.tell(notice, "bold black on bright_yellow")
        self.screen.tell(prompts.question(view, self.language), "bold cyan")
        if calls := prompts.other_calls(view, self.language):
            self.screen.draw(drawing.commands(calls))

    def _obey(self, line: str) -> bool:
        """Carry out `line` if it is a command, and say whether it was one."""
        match line.casefold():
            case "help" | "?":
                self.screen.tell(prompts.advice(self._view, self.language))
                self.screen.draw(drawing.commands(prompts.help_rows(self._view, self.language)))
            case "rules":
                self.screen.draw(drawing.sheet(self._view, self.language))
            case "table" | "hand" | "score":
                self._show_table()
            case "last":
                self._show_last_trick()
            case "undo" | "u":
                self._undo()
            case "quit" | "exit" | "q":
                raise _Quit
            case "hint":
                self._show_hint()
            case typed if typed.split() in (["review"], ["review", "all"]):
                self._show_review(None if typed.endswith("all") else "review all")
            case "lang" | "language":
                self._list_languages()
            case typed if typed.startswith(("lang ", "language ")):
                self._change_language(typed.partition(" ")[2].strip())
            case _:
                return False
        return True

    def _show_hint(self) -> None:
        view = self._view
        if not view.legal_actions:
            self._warn([self.language.say("There is nothing to decide now.")])
            return
        try:
            told = describe_hint(hint_for(view), view, self.language)
        except CoachError as refusal:
            self._warn([self.language.explain(refusal)])
        else:
            self.screen.draw(coaching.hint(told, self.language))

    def _show_review(self, unfold_by: str | None) -> None:
        """Of the latest deal that is over, so it gives no secret away."""
        deals = [(n, deal) for n, deal in enumerate(self.match.deals) if deal.result]
        if not deals:
            self._warn([self.language.say("A deal can be reviewed only once it is over.")])
            return
        place, deal = deals[-1]
        try:
            steps = review_steps(deal, standings(self.match)[place])
        except CoachError as refusal:
            self._warn([self.language.explain(refusal)])
        else:
            self.screen.draw(coaching.review(deal, steps, self.language, unfold_by=unfold_by))

    def _list_languages(self) -> None:
        shown = [code for code in LANGUAGES if self.screen.language(code).code == code]
        self.screen.draw(drawing.commands((f"lang {code}", LANGUAGES[code]) for code in shown))

    def _change_language(self, text: str) -> None:
        try:
            code = typed_code(text)
        except ExplainedError as refusal:
            self._warn([self.language.explain(refusal)])
            return
        language = self.screen.language(code)
        if language.code != code:
            self._warn([self.language.say(CANNOT_SHOW)])
            return
        self.language = language
        if self.save_file:
            self.save_file.language = language
        self._show_table()

    def _undo(self) -> None:
        kept = last_choice(self.match.deal, self.seat) if self.seat else None
        if kept is None:
            self._warn([self.language.say("You have nothing to take back in this deal.")])
            return
        self._move_to(self.match.rewound(kept))
        self.screen.tell(self.language.say("Your last decision is taken back."))

    def _act(self, action: Action) -> None:
        before = self._view
        self._move_to(self.match.apply(action))
        after = self._view
        move, *consequences = narration.news(before, after, self.language)
        self.screen.tell(move)
        for sentence in consequences:
            self.screen.tell(sentence, "bold")
        if len(after.tricks) > len(before.tricks):
            if self.seat is None:
                self.screen.draw(drawing.table(after, self._names, self.language, after.tricks[-1]))
            self.screen.pause(_SECONDS_PER_TRICK)

    def _move_to(self, match: Match) -> None:
        self.match = match
        self._warn(self._keep())

    def _keep(self) -> list[str]:
        return self.save_file.keep(self.match) if self.save_file else []

    def _warn(self, sentences: Sequence[str]) -> None:
        for sentence in sentences:
            self.screen.tell(sentence, "yellow")

    @property
    def _names(self) -> dict[Seat, str]:
        return {seat: self.match.headers.get(f"Player-{seat}", "") for seat in Seat}

    def _announce_deal(self) -> None:
        match = self.match
        number = match.deals_scored + 1 if match.rules.match_deals else len(match.deals)
        title = narration.deal_begins(number, match.deal.dealer, match.rules, self.language)
        self.screen.tell()
        self.screen.heading(title, self.language)

    def _show_table(self) -> None:
        view = self._view
        self.screen.draw(drawing.table(view, self._names, self.language))
        if view.hand:
            self.screen.draw(drawing.hand(view, self.language))
        if reminder := prompts.reminder(view, self.language):
            self.screen.tell(reminder)

    def _show_last_trick(self) -> None:
        view = self._view
        if not view.tricks:
            self._warn([self.language.say("No trick has been played yet in this deal.")])
            return
        trick = view.tricks[-1]
        plays = zip(trick.seats, trick.cards, strict=True)
        self.screen.tell("   ".join(self.language.name(play) for play in plays))
        self.screen.tell(narration.trick_won(trick, self.language))

    def _show_result(self) -> None:
        view, addressed = self._view, named(self.language, (None,) * len(Seat), self.seat)
        sentences = narration.outcome(view, addressed)
        if view.call and not view.reveal and not view.soloist:
            sentences.append(narration.trump_called(view, self.language))
        self.screen.draw(drawing.result(view, sentences, self.language))
        if winner := self.match.winner:
            self.screen.tell(narration.match_won(winner, view, addressed), "bold green")

    def _say_where_it_is_kept(self) -> None:
        if self.save_file is None:
            return
        say, path = self.language.say, self.save_file.kept_in
        if path is None:
            self._warn([say("The match is not saved. To keep it, copy this record into a file:")])
            self.screen.quote(records.dumps(self.match))
        elif self.match.winner:
            self.screen.quote(say("The match is saved in {path}", path=path))
        else:
            join = subprocess.list2cmdline if os.name == "nt" else shlex.join
            command = [*self.program, "play", "--resume", str(path), *self.resume_options]
            self.screen.tell(say("The match is saved. To go on with it:"))
            self.screen.quote(f"  {join(command)}")
