"""The few pieces of SQL that SQLite and PostgreSQL spell differently."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Executable,
    Select,
    Table,
    Text,
    bindparam,
    cast,
    func,
    literal_column,
    select,
    true,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class _Now(FunctionElement[float]):
    type = Double()
    inherit_cache = True


class _Items(FunctionElement[Any]):
    name = "items"
    inherit_cache = True


class _Field(FunctionElement[Any]):
    inherit_cache = True


_SPELLINGS: dict[type[FunctionElement[Any]], dict[str, str]] = {
    _Now: {
        "sqlite": "((julianday('now') - 2440587.5) * 86400.0)",
        "postgresql": "date_part('epoch', statement_timestamp())",
    },
    _Items: {"sqlite": "json_each({})", "postgresql": "jsonb_array_elements(CAST({} AS jsonb))"},
    _Field: {"sqlite": "json_extract({}, '$[{}]')", "postgresql": "({} ->> {})"},
}


@compiles(_Now)
@compiles(_Items)
@compiles(_Field)
def _spell(element: FunctionElement[Any], compiler: SQLCompiler, **options: Any) -> str:
    parts = [compiler.process(part, **options) for part in element.clauses]
    return _SPELLINGS[type(element)][compiler.dialect.name].format(*parts)


# One more than the lock for migrations.
_TURN_LOCK = 2930
_WORDS_LOCK = 2931
# The database's clock is the one that every server shares.
NOW = _Now()


def batch(*like: ColumnElement[Any]) -> list[ColumnElement[Any]]:
    """Columns of the rows that `rows` passes, named and typed like the ones given.

    Any number of rows travel as one JSON value. So a batch is one cached statement and one
    round trip, and its thread waits for the GIL once and not for every row.
    """
    items = _Items(bindparam("rows", type_=Text)).table_valued("value", name="batch")
    return [
        cast(_Field(items.c.value, literal_column(str(place))), column.type).label(column.name)
        for place, column in enumerate(like)
    ]


def rows(values: Iterable[Sequence[object]]) -> dict[str, str]:
    return {"rows": json.dumps(list(values), separators=(",", ":"))}


def among(column: ColumnElement[Any]) -> ColumnElement[bool]:
    """Whether a column is one of the values that `each` passes."""
    return column.in_(select(*batch(column)))


def each(values: Iterable[object]) -> dict[str, str]:
    return rows([value] for value in values)


class Upsert:
    """Adds the selected rows. Where a key is taken, only the `changing` columns are set."""

    def __init__(self, table: Table, source: Select[Any], changing: Sequence[str] = ()) -> None:
        self._statements: dict[str, Executable] = {}
        inserts: dict[str, Any] = {"sqlite": sqlite.insert, "postgresql": postgresql.insert}
        for dialect, insert in inserts.items():
            # Without a WHERE, SQLite reads the ON as part of a join.
            add = insert(table).from_select(source.selected_columns.keys(), source.where(true()))
            changes = {name: add.excluded[name] for name in changing}
            self._statements[dialect] = (
                add.on_conflict_do_update(index_elements=table.primary_key, set_=changes)
                if changes
                else add.on_conflict_do_nothing()
            )

    def __call__(self, connection: Connection, parameters: dict[str, Any]) -> None:
        connection.execute(self._statements[connection.dialect.name], parameters)


def take_turn(connection: Connection) -> None:
    """Wait for any other transaction that has called this. SQLite's writers always take turns."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_TURN_LOCK)))


def lock_words(connection: Connection, *, to_erase: bool) -> None:
    """Any number of transactions may store names and chat at once, but none beside an erasure."""
    if connection.dialect.name == "postgresql":
        lock = func.pg_advisory_xact_lock if to_erase else func.pg_advisory_xact_lock_shared
        connection.execute(select(lock(_WORDS_LOCK)))


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    """Outside one of these, each statement commits by itself."""
    # SQLite waits for another writer only if the lock is asked for before anything is read.
    begin = "BEGIN IMMEDIATE" if connection.dialect.name == "sqlite" else "BEGIN"
    try:
        connection.exec_driver_sql(begin)
        yield
        connection.commit()
    except BaseException:
        connection.rollback()
        raise
