"""`twentynine play`: a match in the terminal."""

import os
import shutil
import sys
from pathlib import Path
from typing import Annotated

import typer

from twentynine.cli.common import (
    LangOption,
    RuleOption,
    RulesOption,
    chosen_rules,
    console_language,
    tell_what_is_missing,
)
from twentynine.cli.own_bots import bot_failures_told
from twentynine.game import Match, Rules, Seat
from twentynine.game.errors import N_, ExplainedError, quoted

_LONGEST_PATH = 200


def play(
    level: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A level for the bots, or your own bot as module:Class."),
    ] = None,
    partner: Annotated[
        str | None,
        typer.Option(metavar="LEVEL", help="How well your partner plays.", show_default="--level"),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same cards and the same bots.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A new file to keep the match in, move by move."),
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved match.")
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Watch four bots play.")] = False,
    rules: RulesOption = None,
    rule: RuleOption = None,
    lang: LangOption = None,
) -> None:
    """Play a match in the terminal. You sit South, with three bots."""
    # Imported here so that --help and the other commands start quickly.
    from twentynine import records
    from twentynine.arena.lineup import Lineup
    from twentynine.bots.levels import DEFAULT_LEVEL
    from twentynine.terminal.saving import SaveFile
    from twentynine.terminal.screen import Screen
    from twentynine.terminal.sitting import Sitting

    bot_level = DEFAULT_LEVEL if level is None else level
    levels = dict.fromkeys(Seat, bot_level) | ({} if partner is None else {Seat.N: partner})
    with bot_failures_told():
        lineup = Lineup(levels)  # refuses an unknown name before any file is made
    tell_what_is_missing(lang)
    language = console_language(lang)
    match = records.read(resume) if resume else Match(chosen_rules(rules, rule))
    if resume:
        _check_same_rules(match.rules, rules, rule)

    save_file = None
    if resume and (save is None or (save.exists() and save.samefile(resume))):
        save_file = SaveFile(resume, language, resumed=match)
    elif save:
        _claim(save)
        save_file = SaveFile(save, language)
    elif not watch:
        save_file = SaveFile(None, language)

    given = {"--level": level, "--partner": partner, "--seed": seed, "--lang": lang}
    options = [str(word) for option in given.items() if option[1] is not None for word in option]
    sitting: Sitting = Sitting(
        match=match,
        seat=None if watch else Seat.S,
        bot=lambda view, chance: lineup.choose(sitting.match, chance),
        screen=Screen(sys.stdin, sys.stdout),
        language=language,
        save_file=save_file,
        seed=seed,
        program=_program(),
        resume_options=[*options, "--watch"] if watch else options,
    )
    try:
        with bot_failures_told():
            sitting.play()
    except BrokenPipeError:
        # Python flushes standard output as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _program() -> list[str]:
    """What to type to run this again: scripts/run puts no `twentynine` on the path."""
    return ["twentynine"] if shutil.which("twentynine") else [sys.executable, "-m", "twentynine"]


def _check_same_rules(saved: Rules, rules: str | None, changes: list[str] | None) -> None:
    from twentynine.records.settings import typed_change

    # With no preset named, only the options that were typed have to agree.
    base = saved if rules is None else chosen_rules(rules, None)
    wanted = base.replace(**dict(map(typed_change, changes or ())))
    if wanted != saved:
        raise ExplainedError(
            N_("The saved match has other rules: to resume it, leave out --rules and --rule")
        )


def _claim(path: Path) -> None:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise ExplainedError(
            N_("{path} already exists: go on with it by --resume, or --save to another file"),
            path=quoted(path, _LONGEST_PATH),
        ) from None
