"""The device reads a message exactly as the server does."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from twentynine.device import forms
from twentynine.protocol.errors import RefusalError
from twentynine.server.api import messages

SOUND = [
    {"type": "hello", "secret": "s", "lang": "bn", "changes": True},
    {"type": "act", "id": "a", "move": 3, "action": "JS"},
    {"type": "autoplay", "id": "a", "on": True},
    {"type": "sit", "id": "a", "seat": "N", "name": " Mita\n"},
    {"type": "react", "id": "a", "reaction": "👍"},
    {"type": "swap", "id": "a", "seats": ["N", "E"]},
    {"type": "settings", "id": "a", "settings": {"clock": 30, "options": {"redeals": ["x"]}}},
]
KEYS = st.sampled_from(
    [*sorted({key for message in SOUND for key in message}), "clock", "options", "level"]
)
VALUES = st.recursive(
    st.sampled_from([None, True, 0, 30, 30.0, 2**70, "", "N", "act", "basic", "x" * 90]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)


def outcome(reader, text):
    try:
        return repr(reader.read_message(text))
    except RefusalError as refusal:
        return refusal.code, reader.id_in(text)


@settings(max_examples=600)
@given(st.sampled_from(SOUND), VALUES, st.data())
def test_both_hosts_take_and_refuse_the_same_messages(sound, value, data):
    key = data.draw(st.sampled_from(list(sound)))
    without = {other: sound[other] for other in sound if other != key}
    for message in (sound, without, sound | {key: value}):
        text = json.dumps(message)
        assert outcome(forms, text) == outcome(messages, text)
