"""Pairs' names, as people keep them."""

import pytest

from twentynine.features.club.pasted import pairs_in

BOTH = [("Mita Das", "Rina"), ("Anne-Marie", "Joy")]


@pytest.mark.parametrize(
    "text",
    [
        "Mita Das, Rina\nAnne-Marie,Joy",
        "\ufeffMita\xa0Das & Rina\r\n\r\n  Anne-Marie  AND  Joy \r\n",
        "1. Mita Das + Rina\r2) Anne-Marie / Joy",
        "১। Mita Das ও Rina\n२. Anne-Marie और Joy",
        "- Mita Das - Rina\n• Anne-Marie – Joy",
        "1.\tMita Das,\tRina\n2.\tAnne-Marie, Joy",
        "Team 1: Mita Das, Rina\n2️⃣ Anne-Marie & Joy",
        "Player 1\tPlayer 2\nMita Das\tRina\t\nAnne-Marie\tJoy\n\t\t",
        "1;Mita Das;Rina;+880 1711-000000\n2;Anne-Marie;Joy;\n;;;",
        '"No.","Team","Name","Partner"\n"1","A, East","Mita Das","Rina"\n2,Aces,Anne-Marie,Joy',
        "[12/01/2026, 20:01:07] Mita: Mita Das & Rina\n\u200e[8:02 PM, 1/12] Joy: Anne-Marie, Joy",
        "12/01/2026, 8:01\u202fpm - Mita: Mita Das and Rina\n| Anne-Marie | Joy |\n|---|---|",
        "1. Mita Das & Rina\n\n1. mita das & rina\n2. Anne-Marie & Joy\nRina, Mita Das",
        "Aces: *Mita Das* & _Rina_ - 01711 000000\n@Anne-Marie (+976 9911-2233) & @Joy",
        "\x1b[32m1. Mita Das & Rina\x1b[0m\n2. \x1b[1;34mAnne-Marie\x1b[m & Joy",
        "Team\tPlayers\nAces\tMita Das & Rina\nKings\tAnne-Marie / Joy",
        "Time\tYour name\tPartner's name\n8 pm\tMita Das\tRina\n9 pm\tAnne-Marie\tJoy",
    ],
)
def test_a_list_reads_the_same_however_it_was_kept(text):
    assert pairs_in(text) == {"pairs": BOTH, "unread": []}


def test_a_line_without_exactly_two_names_is_given_back():
    odd = ["Friday's list", "Mita Rina", "Mita, Rina & Joy", "A, B, C", "Mita &", "x" * 81 + ", y"]
    odd += ["Friday, 7 pm", "Club night - 12 January", "Бат-Эрдэнэ", "A/B, C/D", 'Das",Rina']
    read = pairs_in("\n".join([*odd, "z," * 30_000, '"Das, Mita", Rina']))
    assert read["pairs"] == [("Das, Mita", "Rina")]
    assert read["unread"] == [line[:80] for line in [*odd, "z," * 40]]


def test_a_stray_tab_does_not_move_half_a_name_to_the_partner():
    read = pairs_in("Mita\tDas, Rina\nDas, Joy\tRoy, Anne")
    assert read == {"pairs": [("Das, Joy", "Roy, Anne")], "unread": ["Mita Das, Rina"]}


def test_players_who_are_only_numbered_are_no_heading():
    assert len(pairs_in("Player 1, Player 2\nPlayer 3, Player 4")["pairs"]) == 2
