import gettext
import re
from pathlib import Path

import pytest

from twentynine import Rules
from twentynine.game.options import Topic, spell
from twentynine.game.presets import PRESETS
from twentynine.game.rules import OPTIONS
from twentynine.words.language import ENGLISH, Language
from twentynine.words.rule_sheet import _SHEET, rule_sheet, stated


def sheet(rules, language=ENGLISH):
    return "\n".join(
        line for part in rule_sheet(rules, language) for line in (part.title, *part.sentences)
    )


@pytest.mark.parametrize("name", OPTIONS)
def test_every_value_of_every_option_changes_the_sheet(name):
    choices = [c for c in OPTIONS[name].choices if name != "pair_from" or c > 16]
    sheets = {sheet(Rules.preset("bangladesh", **{name: choice})) for choice in choices}
    assert len(sheets) == len(choices)


def test_every_topic_has_one_place_on_the_sheet():
    entries = [entry for section in _SHEET.values() for entry in section]
    assert [entry for entry in entries if isinstance(entry, Topic)] == list(Topic)


def test_numbers_come_from_the_rules_in_force():
    assert "Bids run from 17 to 29." in sheet(Rules(min_bid=17, last_trick_point=True))


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("single_must_risk", Rules(single_hand=0)),
        ("pair_from", Rules(pair="off", pair_from=19)),
        ("early_trumps", Rules(reveal="forced")),
        ("redeals", Rules(seventh_card=False, redeals=("lone-seventh",))),
    ],
)
def test_an_option_that_cannot_come_up_is_left_out(name, rules):
    assert stated(name, rules, ENGLISH)[0] not in sheet(rules)


def test_every_line_is_translated():
    class Marked(gettext.NullTranslations):
        def gettext(self, message):
            return "»" + message

    lines = sheet(Rules.preset("kolkata"), Language(Marked())).splitlines()
    assert {line[0] for line in lines} == {"»"}


def test_the_documented_options_and_presets_are_the_real_ones():
    page = (Path(__file__).parents[2] / "docs/play/rules.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| `(\w+)` \|(.*)\|$", page)
    assert [name for name, _ in rows] == list(OPTIONS)
    for name, row in rows:
        values, classic, *others = (cell.strip() for cell in row.split("|"))
        assert values.replace(" to ", "-") == OPTIONS[name].spelled_choices
        assert [cell.replace(", ", "+") or classic for cell in (classic, *others)] == [
            spell(getattr(Rules.preset(preset), name)) for preset in PRESETS
        ]
