import re
import tomllib

import pytest
from hypothesis import given, seed, settings

from tests.playing import any_rules
from twentynine import Rules, records
from twentynine.records.rule_file import rule_file
from twentynine.words.language import ENGLISH

CLUB = 'preset = "kolkata"\nmin_bid = 17\npair = "off"\nno_trump = false\nredeals = ["no-trumps"]\n'
RULES = Rules.preset("kolkata", min_bid=17, pair="off", no_trump=False, redeals=["no-trumps"])


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    def read(content):
        path = tmp_path_factory.mktemp("rules") / "club.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return records.read_rules(path)

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLUB,
        CLUB.upper(),
        f"```toml\n{CLUB}```\n",
        CLUB.replace("\n", "\r\n").encode("utf-8-sig"),
        CLUB.encode("utf-16"),
        CLUB.replace("min_bid = 17", 'Min-Bid = "17"'),
        CLUB.replace("min_bid = 17", "min bid: ১৭  # as we play"),
        CLUB.replace("false", "No"),
        CLUB.replace('"off"', "false"),
        CLUB.replace('"kolkata"', "“kolkata”"),
        CLUB.replace('"', ""),
        CLUB.replace('["no-trumps"]', '[\n  "no_trumps",  # rare\n]'),
        "[rules]\n" + "".join(reversed(CLUB.splitlines(keepends=True))),
    ],
)
def test_a_rule_file_reads_the_same_however_it_is_typed_or_saved(read, content):
    rules = read(content)
    assert (rules, rules.base) == (RULES, "kolkata")


@pytest.mark.parametrize("empty", ["[]", '"none"', "false", '["none"]'])
def test_a_list_can_be_emptied(read, empty):
    assert read(f"preset = kolkata\nredeals = {empty}").redeals == ()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("min_bd = 16", "Did you mean min_bid?"),
        ("auction = dual", "Did you mean duel?"),
        ("min_bid = 18", "Did you mean 17?"),
        ("preset = kolkatta", "Did you mean kolkata?"),
        ("presett = kolkata", "Did you mean preset?"),
        ("redeals = [four-jack]", "Did you mean four-jacks?"),
        ("max_stake = true", "It takes: 1, 2, 4, 6"),
        ("redeals =", "has no value"),
        ("redeals = [\nmin_bid = 16", "no closing ]"),
        ("under_half", "should be NAME = VALUE"),
        ("no_trump = off", "given twice"),
    ],
)
def test_a_mistake_gets_its_line_and_the_way_out(read, line, cause):
    with pytest.raises(records.RecordError, match="^line 2: .*" + re.escape(cause)):
        read(f"no_trump = on\n{line}\n")


def test_a_huge_file_is_refused(read):
    with pytest.raises(records.RecordError, match="larger than 64 KB"):
        read("#" * 70_000)


@seed(29)
@settings(deadline=None, database=None, max_examples=40)
@given(rules=any_rules)
def test_a_printed_file_is_toml_and_reads_back_equal(read, rules):
    text = rule_file(rules, ENGLISH)
    assert tomllib.loads(text)["preset"] == rules.base
    assert read(text) == rules
    assert read(re.sub(r"(?m)^# (\w+ = )", r"\1", text)) == rules


@pytest.mark.parametrize(
    "text",
    [
        "min_bid = 0x11",
        "min_bid = 1_7",
        "pair_from = 0o23",
        r'"min\u005fbid" = 17',
        r'auction = "d\u0075el"',
        'auction = """\nduel"""',
        'auction = """round-\\\n    pass-final"""',
        "redeals = [\n  'no-trumps', # a = [b]\n  '''four-jacks''',\n]",
        "# not now:\u2028min_bid = 17",
        "# not now:\x85min_bid = 17",
        "rules.min_bid = 17",
        "rules = { min_bid = 17, no_trump = true }",
    ],
)
def test_valid_toml_means_what_tomllib_says(read, text):
    options = tomllib.loads(text)
    assert read(text) == Rules.preset("classic", **options.get("rules", options))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("min_bd = 16", "Did you mean min_bid?"),
        ('"auction" = "du#el"', 'cannot be "du#el"'),
        ("rules.min_bid = 18", "Did you mean 17?"),
        ("rules = { min_bid = 18 }", "Did you mean 17?"),
        ("min_bid = [16]", 'cannot be "[16]"'),
        ("min_bid = 2024-01-01", 'cannot be "2024-01-01"'),
        ("[club]", 'no option "club"'),
        pytest.param("min_bid = " + "[" * 2000 + "]" * 2000, "cannot be", id="deep"),
        pytest.param("min_bid = 0x" + "f" * 5000, "cannot be", id="long"),
    ],
)
def test_a_mistake_in_valid_toml_gets_its_line_too(read, line, cause):
    with pytest.raises(records.RecordError, match="^line 2: .*" + re.escape(cause)):
        read(f"# min_bid = 16\n{line}\n")
