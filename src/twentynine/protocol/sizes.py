"""The most that a client may send at once."""

MESSAGE_BYTES = 16_384
# About two hundred deals.
RECORD_BYTES = 65_536
# The protocol itself needs four.
DEEPEST_NESTING = 16
