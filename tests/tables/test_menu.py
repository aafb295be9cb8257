import random
import re

import pytest

from tests.playing import random_rules
from twentynine.game._rules import OPTIONS
from twentynine.tables import menu, rules_described
from twentynine.tables.commands import RulesForm
from twentynine.words._catalogues import language_for
from twentynine.words._language import ENGLISH


def described(preset="classic", language=ENGLISH, **options):
    return rules_described(RulesForm(preset, options), language)


@pytest.mark.parametrize("code", ["en", "bn"])
def test_no_line_of_the_form_disagrees_with_the_rule_sheet(code):
    chance = random.Random(29)
    for _ in range(200):
        rules = random_rules(chance)
        answer = described(rules.base, language_for(code), **rules.to_dict())
        sheet = {sentence for section in answer["sections"] for sentence in section.sentences}
        assert list(answer["lines"]) == list(OPTIONS)
        left_out = {name for name, lines in answer["lines"].items() if not sheet.issuperset(lines)}
        assert left_out == set(answer["no_effect"])


def test_lines_take_their_numbers_from_the_other_options():
    answer = described(min_bid=17, last_trick_point=True, pair_from=16)
    assert answer["lines"]["min_bid"] == ["Bids run from 17 to 29."]
    assert answer["lines"]["all_pass"][0].endswith("the bidder at 17.")
    assert answer["lines"]["pair"][0].endswith("within 17 to 29.")
    assert answer["no_effect"]["pair_from"] == "No effect, since every bid is 17 or more."


def test_every_option_has_an_effect_under_the_fullest_rules():
    assert described("bangladesh")["no_effect"] == {}


def test_a_general_line_without_a_number_is_right_under_any_rules():
    """The form shows these until the host has answered, and a list's lines always."""
    chance = random.Random(29)
    for _ in range(100):
        values = random_rules(chance).to_dict()
        lines = described(**values)["lines"]
        for option in menu(ENGLISH)["options"]:
            name, is_list = option["name"], option["kind"] == "many"
            for each in option["values"]:
                is_chosen = each["value"] in (values[name] if is_list else [values[name]])
                if is_chosen and (is_list or not re.search(r"\d", each["line"])):
                    assert each["line"] in lines[name]


@pytest.mark.parametrize("code", ["en", "bn"])
def test_each_value_has_a_title_of_its_own_and_none_is_a_code(code):
    for option in menu(language_for(code))["options"]:
        titles = {each["title"] for each in option["values"]}
        assert len(titles) == len(option["values"])
        if option["kind"] == "choice":
            assert titles.isdisjoint(each["value"] for each in option["values"])


def test_a_title_is_a_short_name_or_the_number():
    options = {option["name"]: option["values"] for option in menu(ENGLISH)["options"]}
    assert [each["title"] for each in options["auction"]] == ["In turn", "A pass is final", "Duel"]
    assert [each["title"] for each in options["max_stake"]] == ["1", "2", "4", "6"]
