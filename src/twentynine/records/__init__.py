"""Reading and writing match records and house-rule files."""

from twentynine.records._errors import RecordError
from twentynine.records._reader import loads, read
from twentynine.records._rule_file import read_rules
from twentynine.records._writer import dumps, write

__all__ = ["RecordError", "dumps", "loads", "read", "read_rules", "write"]
