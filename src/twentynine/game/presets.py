"""How each preset differs from the classic game.

Records name a preset and store only the differences, so a preset must never change.
"""

from collections.abc import Mapping

from twentynine.game.options import Value

_BANGLADESH: Mapping[str, Value] = {
    "direction": "anticlockwise",
    "min_bid": 16,
    "auction": "duel",
    "all_pass": "redeal",
    "seventh_card": True,
    "no_trump": True,
    "reverse": "with-trump",
    "max_stake": 4,
    "single_hand": 3,
    "redeals": ("pointless-opener", "four-jacks", "no-trumps", "lone-seventh"),
    "reveal": "optional",
    "asker": "must-trump",
    "pair": "after-reveal",
    "pair_from": 19,
}

PRESETS: Mapping[str, Mapping[str, Value]] = {
    "classic": {},
    "bangladesh": _BANGLADESH,
    "dhaka": {**_BANGLADESH, "reverse": "off"},
    "kolkata": {
        "min_bid": 16,
        "auction": "duel",
        "all_pass": "redeal",
        "seventh_card": True,
        "no_trump": True,
        "reverse": "no-trump",
        "max_stake": 6,
        "single_hand": 6,
        "redeals": ("pointless-opener", "four-jacks"),
        "reveal": "optional",
        "asker": "must-trump",
        "under_half": True,
    },
    "smartbots": {
        "min_bid": 16,
        "auction": "duel",
        "all_pass": "dealer-may-pass",
        "reveal": "optional",
        "asker": "must-overtrump",
        "pair": "off",
    },
}
