"""Telling a remark from a line of the record that was not recognised."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from twentynine.game import Card, Seat
from twentynine.game.options import Option
from twentynine.game.presets import PRESETS
from twentynine.game.rules import OPTIONS
from twentynine.records.typed import action_named, items, seat_named, tidy

_RULE_WORDS = ("rules", "ruleset", "preset", "variant", "নিয়ম", "नियम", "дүрэм")
# Presets are named after places, so these keys may have one's name as their value.
_PLACE_KEYS = {"place", "venue", "site", "location", "city", "country", "club", "team", "event"}
_WORD = re.compile(r"[^\s\d!-/:-@\[-`{-~]+")
_BEFORE_COLON = re.compile(rf"(?<![^\s\d!-/:-@\[-`{{-~])({_WORD.pattern})\W{{0,2}}[:=]")
_SETTING_NAME = re.compile(r"\b(?:[a-z_-]{4,24}(?= ?=)|[a-z]{1,12}_[a-z_]{1,20})")
_DEALER = re.compile(r"(\w{4,8})\W{1,3}(?:is )?(\w{1,5})\W?")
# Actions in a row that count as moves. Fewer could be talk: "as" and "set" are everyday words.
_RUN = 3
_NEARLY_A_HAND = 6
_AFTERNOON = re.compile(r"\bp\.\s?m\b", re.IGNORECASE)


def _setting_pattern(name: str, option: Option) -> str:
    words = [choice for choice in option.choices if isinstance(choice, str)]
    values = "|".join(words or [r"\d+|true|false|yes|no|on|off"])
    return rf"{name.replace('_', '[ _-]?')} ?(?:=|:? ?(?:{values}) ?(?:[,;+.]|$))"


_SETTING = re.compile(rf"\b(?:{'|'.join(_setting_pattern(*each) for each in OPTIONS.items())})")


def gives_rules(text: str) -> bool:
    """Whether the text sets an option, or gives a preset as the rules."""
    plain = _plain(text)
    if _SETTING.search(plain):
        return True
    if any(_resembles(name, OPTIONS) for name in set(_SETTING_NAME.findall(plain))):
        return True
    words = set(_WORD.findall(plain))
    return not words.isdisjoint(PRESETS) and any(_resembles(word, _RULE_WORDS) for word in words)


def suggests_rules(text: str) -> bool:
    """Whether the text might be meant as the rules, in a record with no Rules: line."""
    plain = _plain(text)
    if gives_rules(text) or any(_resembles(w, _RULE_WORDS) for w in _BEFORE_COLON.findall(plain)):
        return True
    key, _, value = plain.rpartition(":")
    if key in _PLACE_KEYS:
        return False
    words = _WORD.findall(value)
    if len(words) in (1, 2) and all(_resembles(w, (*PRESETS, *_RULE_WORDS)) for w in words):
        return True
    # Among other words, only a lower-case preset counts: "Kolkata Open" is just a name.
    return not set(_WORD.findall(tidy(text))).isdisjoint(PRESETS)


def gives_dealer(text: str) -> bool:
    said = _DEALER.fullmatch(_plain(text))
    return bool(said and _resembles(said[1], ["dealer"]) and seat_named(said[2]))


def gives_moves(text: str) -> bool:
    """Whether the text has a run of cards or actions. Numbers alone may be a date or a score."""
    run = 0
    has_word = False
    for item in _parts(text):
        action = action_named(item)
        run = run + 1 if action else 0
        has_word = bool(action) and (has_word or not item.isdigit())
        if run >= _RUN and has_word:
            return True
    return False


def suggests_moves(key: str, value: str) -> bool:
    """Whether a header could be the next actions of the deal that it interrupts."""
    found = [bool(action_named(item)) for item in _parts(value)]
    if action_named(key) or _resembles(key.casefold(), ["trump"]):
        return True
    return any(found) and (found[0] or 2 * sum(found) >= len(found))


def is_remark(text: str) -> bool:
    """Whether the text can be skipped, because it holds no moves, rules or dealer."""
    parts = _parts(text)
    actions = [item for item in parts if action_named(item)]
    # Among other words, a number may be a date, and a P somebody's initial.
    if actions and (actions == parts or not all(a.isdigit() or a in ("P", "p") for a in actions)):
        return False
    return not (suggests_rules(text) or gives_dealer(text))


def is_reply(text: str) -> bool:
    """Whether text after a finished deal is talk, and not more actions or another deal.

    Talk may name a few cards, as in "why not JS or 9S".
    """
    actions = [action_named(item) for item in _parts(text)]
    if gives_rules(text) or gives_dealer(text):
        return False
    if sum(isinstance(action, Card) for action in actions) >= _NEARLY_A_HAND:
        return False
    return text.endswith(("?", "!")) or 2 * sum(map(bool, actions)) <= len(actions)


def is_hand(text: str) -> bool:
    """Whether the text is only cards, and more of them than a trick has."""
    cards = items(text)
    return len(cards) > len(Seat) and all(isinstance(action_named(card), Card) for card in cards)


def _parts(text: str) -> list[str]:
    """Items, also where brackets, quotes or other signs join or surround them."""
    return [
        part
        for item in items(_AFTERNOON.sub("pm", text))
        for part in ([item] if action_named(item) else re.split(r"[!-/:-@\[-`{-~→]+", item))
        if part
    ]


def _plain(text: str) -> str:
    return " ".join(tidy(text).casefold().split())


def _resembles(word: str, known: Collection[str]) -> bool:
    return bool(get_close_matches(word[:40], known, n=1, cutoff=0.8))
