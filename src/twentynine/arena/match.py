"""Plays the deals of a pair: the same cards twice, with the sides swapped."""

import random
import time
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from twentynine import bots
from twentynine.arena.clock import CONTEST_CLOCK, RESERVE, allowance, choose_on_clock, warm_up
from twentynine.arena.own import BotFailure, Chooser, OwnBot, own_frames, told_stack
from twentynine.arena.plan import Plan, Player, name_of
from twentynine.arena.smartbots import ProtocolError, Remote
from twentynine.arena.watchdogs import Hang, Watch
from twentynine.game import Action, Deal, IllegalAction, Match, Seat, Side
from twentynine.game.outlook import stake_in
from twentynine.game.scoring import lead
from twentynine.game.seats import SEATS

Queues = Mapping[Player, AbstractContextManager[Any]]
"""Locks for the players that can think about only one deal at a time."""

# Stopping a bot costs a new process, so one that is only a little late is left to return.
_GRACE_SECONDS = 0.5
# An import may take this many times the patience for a move, since it may load a model.
_IMPORT_PATIENCE = 3
_OUT_OF_TIME = "the clock ran out"


class FoulKind(StrEnum):
    CLOCK = "clock"
    HUNG = "hung"
    ILLEGAL = "illegal"
    NONSENSE = "nonsense"
    CONNECTION = "connection"


class Foul(NamedTuple):
    seat: Seat
    kind: FoulKind
    cause: str
    stack: str | None = None
    """Where the bot was, if it had to be stopped."""


@dataclass(frozen=True)
class Played:
    """One deal of a pair. After a foul, `deal` stands where it stopped."""

    deal: Deal
    side_of_a: Side
    players: Mapping[Seat, str]
    """The name of the bot in each seat."""
    seconds: Mapping[Seat, list[float]]
    """What each move took."""
    foul: Foul | None = None

    def net(self, side: Side) -> int:
        """The side's game points less its opponents'. A forfeit costs the stake."""
        if self.foul:
            stake = stake_in(self.deal.view(None))
            return -stake if self.foul.seat.side is side else stake
        return lead(side, self.deal.result.game_points) if self.deal.result else 0


Pair = tuple[Played, Played]


def prepare(plan: Plan, watch: Watch) -> None:
    """Does what is slow only the first time, before any timed move."""
    seconds = _IMPORT_PATIENCE * plan.patience
    for bot in plan.own_bots:
        with watch(seconds, BotFailure(f"{bot.name} was still being imported after {seconds:g} s")):
            bot.load()
    for player in plan.players:
        if plan.clock is not None and isinstance(player, str):
            warm_up(player, plan.rules)


def outcome_of(hang: Hang) -> Played | BotFailure:
    """A forfeit, or a failure if the bot hung before there was a deal to forfeit."""
    frames, outcome = own_frames(hang.stack), hang.outcome
    if not (isinstance(outcome, Played) and outcome.foul):
        return BotFailure(f"{outcome}. It hung at:\n\n{told_stack(frames)}")
    cause = outcome.foul.cause
    # The innermost frames may be a library's.
    if own := [frame for frame in frames if frame.filename == frames[0].filename]:
        cause += f", at line {own[-1].lineno} of {Path(own[-1].filename).name}"
    return replace(outcome, foul=outcome.foul._replace(cause=cause, stack=told_stack(frames)))


def play_deal(plan: Plan, number: int, queues: Queues, watch: Watch) -> Played:
    """Deals 0 and 1 are the first pair. Each depends only on the plan and its own number."""
    pair, side_of_a = number // 2, Side.EW if number % 2 else Side.NS
    chance = random.Random(f"{plan.seed}|{pair}")
    deal = Deal.shuffled(rules=plan.rules, dealer=SEATS[pair % 4], seed=chance.getrandbits(64))
    # A seat keeps its seed in both deals, so that the bots' own luck cancels with the cards'.
    seeds = {seat: chance.getrandbits(63) for seat in SEATS}
    players = {seat: plan.teams[seat.side is not side_of_a][n // 2] for n, seat in enumerate(SEATS)}
    names = {seat: name_of(player) for seat, player in players.items()}
    seconds: dict[Seat, list[float]] = {seat: [] for seat in SEATS}

    def watched(seat: Seat, *, is_move: bool) -> AbstractContextManager[None]:
        if is_move and plan.clock is not None:
            limit = plan.clock - sum(seconds[seat]) + _GRACE_SECONDS
            foul = Foul(seat, FoulKind.CLOCK, _OUT_OF_TIME)
        else:
            limit, task = plan.patience, "move" if is_move else "constructor"
            foul = Foul(seat, FoulKind.HUNG, f"its {task} was stopped after {limit:g} s")
        spent = seconds | {seat: [*seconds[seat], limit]} if is_move else seconds
        return watch(limit, Played(deal, side_of_a, names, spent, foul))

    own: dict[Seat, Chooser] = {}
    for sitting, player in players.items():
        if isinstance(player, OwnBot):
            with watched(sitting, is_move=False):
                own[sitting] = player.create(seeds[sitting])
    foul = None
    while (seat := deal.turn) and not foul:
        player, times = players[seat], seconds[seat]
        try:
            # Waiting while a bot answers another job is not charged to its clock.
            with watched(seat, is_move=True) if seat in own else queues.get(player, nullcontext()):
                actions = _timed_choice(player, own, deal, seeds[seat], plan.clock, times)
            for action in actions:
                deal = deal.apply(action)
        except TimeoutError:
            foul = Foul(seat, FoulKind.CLOCK, _OUT_OF_TIME)
        except OSError as error:
            foul = Foul(seat, FoulKind.CONNECTION, error.strerror or str(error))
        except ProtocolError as error:
            foul = Foul(seat, FoulKind.NONSENSE, str(error))
        except IllegalAction as error:
            foul = Foul(seat, FoulKind.ILLEGAL, f"{action}: {error}")
    return Played(deal, side_of_a, names, seconds, foul)


def _timed_choice(
    player: Player,
    own: Mapping[Seat, Chooser],
    deal: Deal,
    seed: int,
    clock: float | None,
    times: list[float],
) -> tuple[Action, ...]:
    view, left = deal.view(deal.turn), (clock or CONTEST_CLOCK) - sum(times)
    # The reserve is capped, or a short clock would leave no time to search.
    reserve = min(RESERVE, (clock or CONTEST_CLOCK) / 5)
    started = time.perf_counter()
    try:
        if isinstance(player, Remote):
            actions = player.choose(view, left)
        elif isinstance(player, OwnBot):
            limit = None if clock is None else allowance(view, left, reserve)
            actions = (player.ask(own[Seat(str(view.seat))], Match(deal.rules, [deal]), limit),)
        elif clock is None:
            actions = (bots.create(player, seed=seed).choose(view),)
        else:
            actions = (choose_on_clock(bots.create(player, seed=seed), view, left, reserve),)
    finally:
        times.append(time.perf_counter() - started)
    if clock is not None and sum(times) > clock:
        raise TimeoutError
    return actions
