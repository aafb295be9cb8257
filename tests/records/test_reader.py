import pickle
import re
from pathlib import Path

import pytest

from twentynine import Rules, records
from twentynine.game import NotationError
from twentynine.records import RecordError
from twentynine.records.typed import typed_action

FRIDAY = Path(__file__).with_name("friday.29").read_text()
DEAL = FRIDAY[FRIDAY.index("Dealer") :]
HANDS = DEAL[: DEAL.index("16")]
CARD = r"\b([J9ATKQ87])([SHDC])\b"
SYMBOL = dict(zip("SHDC", "♠♥♦♣", strict=True))

AS_PEOPLE_WRITE = {
    "lower case": FRIDAY.lower(),
    "upper case": FRIDAY.upper(),
    "tens": re.sub(r"\bT(?=[SHDC]\b)", "10", FRIDAY),
    "symbols": re.sub(CARD, lambda card: card[1] + SYMBOL[card[2]], FRIDAY),
    "emoji": re.sub(CARD, lambda card: card[1] + SYMBOL[card[2]] + "\ufe0f", FRIDAY),
    "suit first": re.sub(CARD, lambda card: SYMBOL[card[2]] + card[1], FRIDAY),
    "commas": re.sub(CARD, r"\1\2,", FRIDAY),
    "semicolons": re.sub(CARD + " ", r"\1\2;", FRIDAY),
    "tabs": FRIDAY.replace(" ", "\t"),
    "no-break spaces": FRIDAY.replace(" ", "\xa0"),
    "seats in full": FRIDAY.replace("Dealer: W", "Dealer: West").replace("N:", "North :"),
    "Bengali digits": FRIDAY.translate(str.maketrans("0123456789", "০১২৩৪৫৬৭৮৯")),
    "Devanagari digits": FRIDAY.translate(str.maketrans("0123456789", "०१२३४५६७८९")),
    "blank lines": FRIDAY.replace("\n", "\n \n"),
    "comments": FRIDAY.replace("\n", " # note: pass\n"),
    "title": "Friday night: at Rina's\n" + FRIDAY,
    "spaced trump": FRIDAY.replace("trump:S", "Trump : ♠"),
    "p for a pass": FRIDAY.replace("pass pass pass", "p P, p."),
    "a final full stop": FRIDAY.rstrip() + ".",
    "full stops": re.sub(r"(?<=.)\n", ".\n", FRIDAY),
    "a Bengali full stop": FRIDAY.rstrip() + " ।",
    "spaced option": FRIDAY.replace("last_trick_point=true", "Last-Trick-Point = yes"),
    "one line of actions": HANDS + DEAL[len(HANDS) :].replace("\n", " "),
    "code fence": f"```text\n{FRIDAY}```",
    "colours": FRIDAY.replace("W:", "\x1b[1;31mW\x1b[0m:"),
    "CRLF": FRIDAY.replace("\n", "\r\n").encode(),
    "CR": FRIDAY.replace("\n", "\r").encode(),
    "byte-order mark": FRIDAY.encode("utf-8-sig"),
    "UTF-16": FRIDAY.encode("utf-16"),
    "UTF-16, big end first": ("\ufeff" + FRIDAY).encode("utf-16-be"),
    "ANSI": ("# Café\n" + FRIDAY).encode("cp1252"),
}


def test_a_record_gives_its_rules_cards_and_actions():
    match = records.loads(FRIDAY)
    assert match.rules == Rules.preset("classic", last_trick_point=True)
    assert " ".join(match.deal.dealt["E"]) == "KS 7H JD 8C 8H 9D TD QC"
    assert (len(match.deal.actions), match.turn) == (14, "N")


@pytest.mark.parametrize("form", AS_PEOPLE_WRITE)
def test_a_record_reads_the_same_however_it_is_typed_or_saved(form):
    deal, expected = records.loads(AS_PEOPLE_WRITE[form]).deal, records.loads(FRIDAY).deal
    assert (deal.dealt, deal.history) == (expected.dealt, expected.history)
    assert deal.rules.last_trick_point == (form != "one line of actions")


def test_format_and_rules_are_optional():
    assert records.loads(DEAL).rules == Rules()


def test_titles_names_and_unknown_headers_are_kept():
    head = "Our final\nplayer-north: Rina #1\nNote: one # aside\nNote: two\nস্থান: ঢাকা\n"
    assert records.loads(head + DEAL).headers == {
        "Title": "Our final",
        "Player-N": "Rina #1",
        "Note": "one\ntwo",
        "স্থান": "ঢাকা",
    }


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("JS KS 7S", "JS 7H 7S", 12, 'East must follow spades, and holds K♠ (at "7H")'),
        ("JS KS 7S", "JS KX 7S", 12, '"KX" is not a card'),
        ("16 pass", "14 pass", 10, "North must bid at least 15"),
        ("9H 7D 7C", "9H 7D", 6, "North must be dealt 8 cards, not 7"),
        ("9H 7D 7C", "9H 7D 6C", 6, '"6C" is not a card'),
        ("E: KS", "E: JS", 7, "J♠ is already dealt to North"),
        ("E: KS", "N: KS", 7, "North already has a hand"),
        ("W: QS", "#", 10, "West has no hand"),
        ("Dealer: W", "Dealer: X", 5, '"X" is not a seat'),
        ("Dealer: W", "Delaer: W", 6, "A deal starts with"),
        ("Format: 1", "Format: 2", 2, "Upgrade twentynine"),
        ("Format: 1", "Format: one", 2, "is not a format"),
        ("Format: 1", "Rules kolkata", 2, "is not a header"),
        ("Format: 1", "Rules: kolkata", 3, "given once"),
        ("classic", "clasic", 3, "Did you mean classic?"),
        ("last_trick_point", "last_trick", 3, "Did you mean last_trick_point?"),
        ("trump:S", "trump:S\nRules: kolkata", 12, "before the first deal"),
        ("trump:S", "trump:S\n" + DEAL, 12, "not finished"),
        ("trump:S", "\x1b[2J", 11, r'"\x1b[2J"'),
    ],
)
def test_an_error_names_the_line_the_item_and_the_cause(old, new, line, cause):
    with pytest.raises(RecordError) as raised:
        records.loads(FRIDAY.replace(old, new))
    assert raised.value.line == line
    assert str(raised.value).startswith(f"line {line}: ")
    assert cause in str(raised.value)
    shown = FRIDAY.replace(old, new).splitlines()[line - 1].replace("\x1b", r"\x1b")
    assert str(raised.value).splitlines()[1:] == [shown]


def test_a_wrong_dealer_is_blamed_before_the_actions_that_it_spoils():
    annulled = "Rules: classic, all_pass=redeal\n" + HANDS + "pass pass pass\n"
    with pytest.raises(RecordError, match="line 8: It is West's turn to deal, not North's"):
        records.loads(annulled + DEAL.replace("Dealer: W", "Dealer: N"))


@pytest.mark.parametrize("length", ["match_points=1", "match_deals=1"])
def test_no_deal_may_follow_a_won_match(length):
    match = records.loads(f"Rules: {length}\n" + DEAL)
    while match.turn:
        match = match.apply(match.deal.legal_actions()[0])
    with pytest.raises(RecordError, match="already won"):
        records.loads(records.dumps(match) + DEAL.replace("Dealer: W", "Dealer: N"))


@pytest.mark.parametrize("content", ["", "Dear diary\n", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81"])
def test_other_files_are_not_records(content):
    with pytest.raises(RecordError, match=r"not a match record|not readable text"):
        records.loads(content)


def test_a_file_over_five_megabytes_is_refused(tmp_path):
    path = tmp_path / "huge.29"
    path.write_text(FRIDAY + " " * 5 * 1024 * 1024)
    with pytest.raises(RecordError, match="larger than 5 MB"):
        records.read(path)


def test_an_error_can_cross_between_processes():
    with pytest.raises(RecordError) as raised:
        records.loads(FRIDAY.replace("JS KS", "JS 7H"))
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (copy.line, str(copy)) == (12, str(raised.value))


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        (" js ", "JS"),
        ("♠J", "JS"),
        ("10h", "TH"),
        ("১০♥️", "TH"),
        ("१७", "17"),
        ("PASS", "pass"),
        ("trump:♥", "trump:H"),
        ("Trump: hearts", "trump:H"),
        ("trump:reverse-d", "trump:reverse-D"),
    ],
)
def test_an_action_is_read_as_people_type_it(typed, action):
    assert typed_action(typed) == action


@pytest.mark.parametrize("typed", ["", "6s", "js ks", "trump:", "9" * 5000], ids=len)
def test_other_text_is_no_action(typed):
    with pytest.raises(NotationError):
        typed_action(typed)
