"""Reading and writing match records and house-rule files."""

from twentynine.records.errors import RecordError
from twentynine.records.reader import loads, read
from twentynine.records.rule_file import read_rules
from twentynine.records.writer import dumps, write

__all__ = ["RecordError", "dumps", "loads", "read", "read_rules", "write"]
