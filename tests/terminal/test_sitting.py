import gettext
import random
import re

import pytest

from tests.terminal.sitting import UP_TO_THE_PAIR, match_after, played, seated
from twentynine import Match, Rules
from twentynine.game import Seat
from twentynine.game.presets import PRESETS
from twentynine.terminal.saving import SaveFile
from twentynine.words.language import Language

DUEL = "16 17"
TO_CALL = "16 pass pass pass"
TO_LEAD = f"{TO_CALL} trump:H"


def own_moves(match):
    return [action for seat, action in match.deals[0].history if seat is Seat.S]


@pytest.mark.parametrize("typed", ["ts", "TS", "10s", "10♠", " ♠10 "])
def test_a_card_is_read_as_people_type_it(typed):
    match, _ = played(match_after(TO_LEAD), typed)
    assert own_moves(match)[-1] == "TS"


@pytest.mark.parametrize(
    ("preset", "typed", "call"),
    [
        ("classic", "h", "trump:H"),
        ("classic", "Hearts", "trump:H"),
        ("classic", "♥\ufe0f", "trump:H"),
        ("classic", "trump:d", "trump:D"),
        ("kolkata", "seventh", "trump:seventh"),
        ("kolkata", "none", "trump:none"),
        ("kolkata", "no-trump", "trump:none"),
        ("kolkata", "reverse", "trump:reverse"),
        ("bangladesh", "reverse h", "trump:reverse-H"),
        ("bangladesh", "trump:reverse-C", "trump:reverse-C"),
    ],
)
def test_every_trump_call_can_be_typed(preset, typed, call):
    match, _ = played(match_after(TO_CALL, preset, direction="clockwise"), typed)
    assert own_moves(match)[1] == call


def test_only_the_calls_of_these_rules_are_offered():
    assert "seventh" not in played(match_after(TO_CALL))[1]
    assert "reverse h" in played(match_after(TO_CALL, "bangladesh", dealer="W"))[1]


def test_the_senior_may_hold():
    match, shown = played(match_after(DUEL, "kolkata"), "hold")
    assert own_moves(match)[:2] == ["16", "17"]
    assert "Type hold to take over 17" in shown
    assert "South holds 17." in shown


def test_nobody_else_may_hold():
    match, shown = played(match_after(), "hold")
    assert "Only the senior" in shown
    assert own_moves(match) == []


@pytest.mark.parametrize(
    ("actions", "typed", "meant"),
    [
        ("", "p", "pass"),
        ("pass pass pass 16 trump:D", "d", "double"),
        ("pass pass pass 16 trump:D", "n", "pass"),
        (f"{TO_LEAD} double", "redouble", "redouble"),
        ("pass pass pass 16 trump:D", "y", "double"),
        (f"{TO_LEAD} pass pass", "single", "single"),
    ],
)
def test_short_answers(actions, typed, meant):
    before = match_after(actions, "kolkata", all_pass="dealer-may-pass")
    match, _ = played(before, typed)
    assert own_moves(match)[len(own_moves(before))] == meant


def test_an_annulled_deal_says_why():
    assert (
        "The deal is thrown in: nobody bid." in played(match_after("pass pass pass", "kolkata"))[1]
    )


def test_a_match_of_so_many_deals_counts_only_those_that_are_scored():
    shown = played(match_after("pass pass pass", "kolkata", match_deals=8))[1]
    assert "to 6 or to the end of deal 8." in shown
    assert "Deal 1 of 8: East deals" in shown


def test_the_question_about_doubling_counts_a_high_bid():
    match = match_after(
        "pass pass pass 21 trump:D", "kolkata", all_pass="dealer-may-pass", double_from=21
    )
    assert "double to play for 4 game points" in played(match)[1]


def test_an_illegal_move_gets_the_reason_and_another_try():
    match, shown = played(match_after(TO_LEAD), "js", "", "ts")
    assert "South does not hold J♠" in shown
    assert own_moves(match)[2:] == ["TS"]


def test_enter_takes_the_only_move():
    match, shown = played(match_after(UP_TO_THE_PAIR.partition(" reveal")[0]), "")
    assert own_moves(match)[-1] == "reveal"
    assert "The trump is hearts." in shown


def test_the_pair_is_hard_to_miss():
    match = match_after(UP_TO_THE_PAIR.partition(" TH")[0], pair="after-reveal")
    _, shown = played(match, "pair")
    assert shown.count("*** You hold the Pair, K♥ Q♥!") == 1
    assert "16 for North-South (Pair)" in shown


def test_undo_goes_back_to_the_players_previous_decision():
    start = match_after(TO_LEAD)
    assert played(start, "ts", "undo")[0] == start
    assert played(start, "undo")[0] == match_after(TO_CALL)


def test_undo_passes_over_a_forced_move():
    # South has played the ten of spades by choice, and must now follow with the only diamond.
    to_lead = match_after(TO_LEAD)
    forced = match_after(f"{TO_LEAD} TS QS JS KS 7D JD")
    assert forced.view("S").legal_actions == ("KD",)
    assert played(forced, "kd", "undo")[0] == to_lead


def test_undo_stops_at_the_start_of_the_deal():
    match, shown = played(match_after(), "undo")
    assert match == match_after()
    assert "nothing to take back" in shown


def test_last_shows_the_previous_trick():
    assert "No trick has been played" in played(match_after(), "last")[1]
    _, shown = played(match_after(UP_TO_THE_PAIR.partition(" JC")[0]), "last")
    assert "South 10♠   West Q♠   North J♠   East K♠" in shown


def test_help_fits_the_phase():
    bidding, playing = (played(match_after(actions), "help")[1] for actions in ("", TO_LEAD))
    assert "bid that many points" in bidding
    assert "bid that many points" not in playing
    assert "ask for the trump" in playing


@pytest.mark.parametrize("leaving", ["quit", KeyboardInterrupt(), OSError()])
def test_leaving_saves_and_says_how_to_resume(leaving, tmp_path):
    path = tmp_path / "a.29"
    match, shown = played(match_after(), leaving, "16", save_file=SaveFile(path, Language()))
    assert match == match_after()
    assert f"twentynine play --resume {path}" in shown
    assert path.exists()


def test_users_text_is_neither_markup_nor_escape_codes():
    names = {"Player-N": "[red]\x1b[2J:cat:", "Player-E": "[/x]"}
    _, shown = played(match_after(headers=names), "[/bold]\x1b[31m")
    assert "\x1b" not in shown
    assert "[red]?[2J:cat:" in shown
    assert "[/x]" in shown
    assert "[/bold]" in shown


def test_a_spectator_sees_no_secret_trump():
    _, shown = played(match_after(TO_CALL, match_points=1), seat=None)
    assert "secret" not in shown
    assert shown.index("asks for the trump") < shown.index("The trump is")


@pytest.mark.parametrize("terminal", [False, True])
def test_bots_are_paced_only_on_a_terminal(terminal):
    pauses = []
    played(match_after("16"), terminal=terminal, sleep=pauses.append)
    assert bool(pauses) == terminal


def test_a_terminal_waits_between_deals_and_a_pipe_does_not():
    annulled = match_after("pass pass pass", "kolkata")
    assert len(played(annulled, terminal=True)[0].deals) == 1
    assert len(played(annulled, "", terminal=True)[0].deals) > 1
    assert len(played(annulled)[0].deals) > 1


class Unreadable(gettext.NullTranslations):
    """Translates every letter outside a {gap} to "ж"."""

    def gettext(self, message):
        return re.sub(r"\{\w+\}|[A-Za-z]", lambda at: at[0] if len(at[0]) > 1 else "ж", message)

    def ngettext(self, one, many, number):
        return self.gettext(one if number == 1 else many)


@pytest.mark.parametrize("preset", PRESETS)
def test_nothing_bypasses_the_catalogue_or_80_columns(preset):
    chance = random.Random(preset)

    def typing():
        yield "rules"
        while True:
            yield chance.choice(["help", "last", "table", "??", "js", "hold", "undo", *[""] * 9])
            yield chance.choice(sitting.match.view("S").legal_actions)

    match = Match(Rules.preset(preset, match_points=3))
    sitting, display = seated(match, typing(), language=Language(Unreadable()), level="random")
    sitting.play()
    lines = [line for line in display.getvalue().splitlines() if not line.startswith(">")]
    typed_words = "help last table undo rules quit pass hold hearts seventh none reverse double"
    typed_words += f" redouble set single reveal pair js {preset}"
    assert sitting.match.winner
    assert set(re.findall(r"[A-Za-z]{2,}", "\n".join(lines))) <= {
        *typed_words.split(),
        "hint",
        "review",
        "lang",
    }
    assert max(map(len, lines)) <= 80
