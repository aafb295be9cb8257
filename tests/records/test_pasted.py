"""A pasted record reads right or is refused, and what the writer wrote reads as it was."""

import re
from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from twentynine import Match, Rules, records
from twentynine.records import RecordError
from twentynine.words.translations import language_for

FRIDAY = Path(__file__).with_name("friday.29").read_text()
MATCH = records.loads(FRIDAY)
RULES = "Rules: classic, last_trick_point=true"
DEAL = FRIDAY[FRIDAY.index("Dealer") :]
HANDS = DEAL[: DEAL.index("16")]
RECORD = f"{RULES}\n{DEAL}"
ACTIONS = DEAL[len(HANDS) :].splitlines()

PREFIXES = {
    "WhatsApp, iPhone": "[25/12/2026, 10:31:05] Mita: ",
    "WhatsApp, iPhone, 12 hours": "\u200e[12/25/26, 10:31:05\u202fPM] ~\u202fMita Das: \u200e",
    "WhatsApp, a number": "[25/12, 10:31 pm] \u202a+880 1700-000000\u202c: ",
    "WhatsApp, Android": "25/12/2026, 22:31 - Mita: ",
    "WhatsApp, Android, 12 hours": "25/12/26, 10:31\u202fp.m. - Mita #1: ",
    "WhatsApp, web": "[10:31, 25/12/2026] Mita: ",
    "WhatsApp, Bengali": "[২৫/১২, ১০:৩১ PM] মিতা: ",
    "WhatsApp, Devanagari": "२५/१२/२६, १०:३१ अपराह्न - मीता: ",
    "a sender named like a seat": "[25.12.26, 10.31.05] S: ",
    "a sender named like a card": "[25/12, 10:31] JD: ",
    "Telegram, desktop": "Mita Das, [25.12.2026 10:31]\n",
    "Telegram, Mac": "> Mita Das:\n",
    "Telegram, phone": "Mita:\n",
    "Viber": "[ Friday, December 25, 2026 10:31 AM ] \u2068Mita\u2069: ",
    "Signal": "Mita\n10:31 AM\n",
    "Messenger": "Dec 25, 2026, 10:31 AM\nYou sent\n",
    "Messenger, a friend": "Mita\nMita Das\nEnter\n",
    "Discord": "Mita — Today at 10:31 AM\n",
    "Discord, older": "mita_29 — 25/12/2026 10:31\n",
    "Discord, compact": "[10:31 AM]Mita: ",
    "a time alone": "[10:31 AM]",
    "a name alone": "Mita Das: ",
    "a quotation": "> ",
}


@pytest.mark.parametrize("prefix", PREFIXES.values(), ids=PREFIXES)
def test_a_chats_prefix_is_taken_off_one_message_or_many(prefix):
    many = "".join(prefix + line for line in RECORD.splitlines(keepends=True))
    for text in (prefix + RECORD, prefix + FRIDAY, many):
        match = records.loads(text)
        assert (match.rules, match.deals) == (MATCH.rules, MATCH.deals)


@pytest.mark.parametrize("mark", ["*", "**", "_", "__", "`", "```", "***"])
@pytest.mark.parametrize(
    "part", [r"^[\w-]+:", r"^[\w-]+(?=:)", r"(?<=: ).+", r"^.+", r"(?s)\A.+(?=\n\Z)"]
)
def test_marks_change_nothing(mark, part):
    marked = re.sub(part, rf"{mark}\g<0>{mark}", RECORD, flags=re.MULTILINE)
    assert records.loads(marked) == MATCH
    assert records.loads("[25/12/2026, 10:31:05] Mita: " + marked) == MATCH


def test_names_and_notes_keep_their_own_marks():
    head = "[10:31] Mita: *Player-N:* Rina\nPlayer-E: *_Ali_*\nNote: 2 * 3\n"
    headers = {"Player-N": "Rina", "Player-E": "*_Ali_*", "Note": "2 * 3"}
    assert records.loads(head + RECORD).headers == headers


@pytest.mark.parametrize(
    "layout",
    [
        "Bidding: {}\n{}\nPlay: {}\n{}",
        "*Auction:* {}\nTrump: {}\nTrick 1: {}\nTrick 2 - {}",
        "Bids:\n{}\n{}\nPlay\n1. {}\n2) {}",
        "{} {}\nPlay: 1. {} 2. {}",
        "{}\n{}\n1: {}\nT2: {}",
        "{}\n{}\n1 {}\n(2) {}",
        "{}\n{}\n#1 {}\nTrick #2: {}",
        "ডাক: {}\n{}\n১. {}\n২. {}",
        "{}\n{}\n{}\n```{}```",
    ],
)
def test_labels_and_trick_numbers_mark_actions(layout):
    match = records.loads(f"{RULES}\n{HANDS}{layout.format(*ACTIONS)}")
    assert (match, match.headers) == (MATCH, {})


def test_an_ace_may_be_written_as_a_one():
    assert records.loads(re.sub(r"\bA(?=[SHDC]\b)", "1", RECORD)) == MATCH


@pytest.mark.parametrize(
    "rules", ["Rules: classic,\nlast_trick_point=true", "Rules:\nclassic\nlast_trick_point = yes"]
)
def test_a_wrapped_rules_line_is_joined(rules):
    assert records.loads(f"{rules}\n{DEAL}") == MATCH


@pytest.mark.parametrize(
    "line",
    [
        "Rule: kolkata",
        "Ruels: kolkatta",
        "Rules; kolkata",
        "Rules - kolkata",
        "Rules kolkatta",
        "House rules: Kolkata",
        "Preset: smartbots",
        "Game: Kolkata",
        "নিয়ম: kolkata",
        "kolkata",
        "we played kolkata last night",
        "🃏 Rules: kolkata",
        "~Rules: kolkata~",
        "## Rules: kolkata",
        "Game #3 Rules: kolkata",
        "Mita said Rules: kolkata",
        "Player-N: Rina Rules: kolkata",
        "Options: last_trick_point=true",
        "last_trik_point=true",
        "Min bid: 17",
        "auction: duel",
    ],
)
def test_rules_that_are_not_recognised_are_refused(line):
    with pytest.raises(RecordError, match=r"^line 2: .*Rules: classic"):
        records.loads(f"Friday\n{line}\n{DEAL}")


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ("Rules: classic,\n", "last_trick_point: true"),
        ("Rules: classic\nPlayer-N: Rina\n", "Also: min_bid=17"),
        ("Rules: classic\n", "Bidding: 16 pass pass pass"),
        ("", "North has JS 9S AS JH 8S 9H 7D 7C"),
        (DEAL, "Rulez: kolkata"),
        (DEAL, "Deeler: N"),
        (DEAL, "Nrth: JS 9S AS JH 8S 9H 7D 7C"),
        (DEAL, "Mita: AS"),
        (DEAL, "AS 10:31"),
        (DEAL, "Play: AX"),
        (DEAL, "```AX"),
        (HANDS, "6 pass pass pass"),
        (HANDS, "6 p,p,p"),
        (HANDS + "16\n", "Biding: 17"),
        (HANDS + "16\n", "Biding: p p p"),
        (HANDS + "16 p p p\n", "trump harts"),
        (HANDS + "16 p p p\n", "trump hearts spades"),
        (DEAL, "nice game"),
        (DEAL, "Mita: why not JS 9S AS first?"),
        (HANDS + "16 pass pass pass\n", "Trmp: S"),
    ],
)
def test_no_part_of_a_match_passes_for_a_header_or_a_title(before, line):
    text = f"{before}{line}\n" + ("" if HANDS in before else DEAL)
    with pytest.raises(RecordError) as raised:
        records.loads(text)
    assert raised.value.line == before.count("\n") + 1


def test_remarks_stay_remarks():
    head = "Kolkata Open, as ever\nPlay: friendly\nVenue: Kolkata\nDate: 25 12 26\nTime: 10:31\n"
    match = records.loads(f"{head}{DEAL}Note: East should have kept KS\n# AS 8C 7S\n")
    assert (match.rules, match.deal.actions) == (Rules(), MATCH.deal.actions)
    assert list(match.headers) == ["Title", "Play", "Venue", "Date", "Time", "Note"]


def test_a_number_after_a_finished_deal_is_no_bid():
    text = f"Rules: all_pass=redeal\n{HANDS}pass pass pass\nPoints: 17\n"
    assert records.loads(text).headers == {"Points": "17"}


@pytest.mark.parametrize(
    ("typed", "call"),
    [
        ("trump hearts", "H"),
        ("Trump  ♥️.", "H"),
        ("trumps are clubs", "C"),
        ("Trump - Spade", "S"),
        ("trump=d", "D"),
        ("Hearts are trumps", "H"),
        ("hearts", "H"),
        ("Trump: reverse hearts", "reverse-H"),
        ("trump reversed S", "reverse-S"),
        ("no trump", "none"),
        ("Trump: no trumps", "none"),
        ("trump 7th card", "seventh"),
        ("Trump: seventh card", "seventh"),
    ],
)
def test_a_trump_call_may_be_said_in_words(typed, call):
    rules = "Rules: no_trump=true, seventh_card=true, reverse=with-trump"
    for gap in " \n":
        match = records.loads(f"{rules}\n{HANDS}16 p p p{gap}{typed}{gap}JS")
        assert match.deal.actions[4:] == (f"trump:{call}", "JS")


def finished():
    match = MATCH
    while match.turn:
        match = match.apply(match.deal.legal_actions()[0])
    return match


FINISHED = finished()
WRITTEN = records.dumps(FINISHED)
NEXT = HANDS.replace("Dealer: W", "Dealer: N")
REPLIES = [
    "nice game",
    "👍",
    "well played",
    "as always",
    "Why 16?",
    "JS?",
    "I would pass",
    "you should have led JS 9S AS first",
    "1. trump hearts was better",
    "দারুণ খেলা।",
    "again at 9:30 p.m. :p",
    "<Media omitted>",
]


@pytest.mark.parametrize("prefix", ["", "Rahim: ", "Rahim P:\n", *PREFIXES.values()])
def test_replies_after_a_finished_deal_are_left_out(prefix):
    for reply in REPLIES:
        assert records.loads(f"{WRITTEN}{prefix}{reply}\n{prefix}ok").deals == FINISHED.deals
    match = records.loads(f"{WRITTEN}{prefix}and the next one\n{NEXT}16")
    assert [len(deal.actions) for deal in match.deals] == [len(FINISHED.deal.actions), 1]


def test_talk_may_follow_the_last_card_on_its_line():
    assert records.loads(f"{WRITTEN.rstrip()}. What do you think?") == FINISHED


@pytest.mark.parametrize(
    "rest",
    [
        "JS",
        "JS KS 7S QX",
        "JS-KS-7S-QS",
        "16 p p p",
        "min_bid=17",
        "Dealr N",
        "North has these cards in her hand this time round JS 9S AS JH 8S 9H 7D 7C",
        *(NEXT.replace("Dealer: N", typo) for typo in ("Delaer: N", "Deal 2", "dlr north", "")),
        NEXT.replace(":", ""),
        NEXT.replace(":", " -").replace("Dealer", "By"),
    ],
)
def test_no_more_of_a_match_passes_for_a_reply(rest):
    with pytest.raises(RecordError):
        records.loads(f"{WRITTEN}nice game\n{rest}")


@pytest.mark.parametrize("last", ["QX", "oops", "good game", "Q S"])
def test_a_mistyped_last_card_is_no_reply(last):
    with pytest.raises(RecordError, match="is not a card"):
        records.loads(f"{WRITTEN[:-3]}\n{last}")


def test_the_line_that_is_shown_is_short_and_in_every_language():
    with pytest.raises(RecordError) as raised:
        records.loads(f"{DEAL}\u200e[10:31]\u202fMita: {{KX}}{' JS' * 100}")
    cause, shown = language_for("bn").explain(raised.value).splitlines()
    assert cause.startswith("লাইন 10: ")
    assert re.fullmatch(r"\[10:31\] Mita: \{KX\} JS.{,100}\.\.\.", shown)


KEYS = [
    "Play",
    "Bidding",
    "Rule",
    "*Rules",
    "```Rules",
    "[10",
    "Mita",
    "1",
    "min_bid",
    "Player-N-2",
]
PIECES = [RULES, "kolkata", "Dealer: N", "*", "_", "```", "Mita:", "\u200e", "10:31", *ACTIONS]
texts = st.lists(st.sampled_from([*PIECES, *filter(str.isprintable, PREFIXES.values())])).map(
    lambda pieces: " ".join(pieces).strip()
)


@seed(29)
@settings(deadline=None, database=None)
@given(st.dictionaries(st.sampled_from(KEYS), texts), texts, st.booleans())
def test_what_the_writer_wrote_reads_as_it_was(headers, comment, is_dealt):
    written = Match(MATCH.rules, MATCH.deals[:is_dealt], headers=headers, comment=comment)
    match = records.loads(records.dumps(written))
    assert (match, match.headers, match.comment) == (written, headers, comment)
