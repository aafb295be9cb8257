import random
import re

import pytest

from tests.playing import random_rules
from twentynine.features.setup.menu import SheetForm, menu, rules_described
from twentynine.game.rules import OPTIONS
from twentynine.words.language import ENGLISH
from twentynine.words.translations import language_for


def described(preset="classic", language=ENGLISH, **options):
    return rules_described(SheetForm(preset, options), language)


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


def test_each_value_of_a_choice_has_a_short_name_of_its_own():
    titles = {
        option["name"]: [each["title"] for each in option["values"]]
        for option in menu(ENGLISH)["options"]
        if option["kind"] == "choice" and isinstance(option["values"][0]["value"], str)
    }
    assert titles["auction"] == ["In turn", "A pass is final", "Duel"]
    assert all(len(set(each)) == len(each) for each in titles.values())


def test_every_list_is_short_and_in_words_and_has_each_presets_value():
    choices = menu(ENGLISH)
    for option in choices["options"]:
        if option["kind"] in ("choice", "number"):
            listed = [each for each in option["values"] if not each.get("unlisted")]
            titles = {each["value"]: each["title"] for each in listed}
            assert len(set(titles.values())) == len(titles) < 10
            assert all(re.search("[a-z]", title) for title in titles.values())
            assert {each["options"][option["name"]] for each in choices["presets"]} <= set(titles)


def test_a_program_is_told_every_value_of_every_option():
    for option in menu(ENGLISH)["options"]:
        assert tuple(each["value"] for each in option["values"]) == OPTIONS[option["name"]].choices


def test_players_are_not_offered_what_is_for_writers_of_bots():
    named = [*menu(ENGLISH)["presets"], *menu(ENGLISH)["levels"]]
    assert [each["name"] for each in named if each.get("unlisted")] == ["smartbots", "random"]


def test_short_names_are_translated():
    bengali = language_for("bn")
    assert menu(bengali)["options"][0]["values"][0]["title"] == bengali.say("Clockwise")
    assert bengali.say("Clockwise") != "Clockwise"
