"""The documents that features keep. Only their owners and members are read here."""

import json
from collections.abc import Set
from typing import Any

from sqlalchemy import Connection, Row, Select, delete, insert, select, update

from twentynine.features.documents import Member, Stored
from twentynine.server.storage.database.dialects import NOW
from twentynine.server.storage.database.schema import DOCUMENTS, MEMBERSHIPS
from twentynine.server.storage.players import credentials

_MOST_LISTED = 30


def add(connection: Connection, document: Stored) -> bool:
    """False if its code is taken by another."""
    credentials.refuse_deleted(connection, [document.owner])
    if held := find(connection, document.code):
        # A write whose answer was lost is made again.
        return held._replace(updated=document.updated) == document
    row = {"code": document.code, "kind": document.kind, "version": document.version}
    connection.execute(insert(DOCUMENTS).values(**row, **_contents(document)))
    _index(connection, document)
    return True


def find(connection: Connection, code: str) -> Stored | None:
    row = connection.execute(select(DOCUMENTS).where(DOCUMENTS.c.code == code)).first()
    return _stored(row) if row else None


def latest(connection: Connection, ids: Set[str], kind: str) -> list[Stored]:
    query = _of(ids).where(DOCUMENTS.c.kind == kind).order_by(DOCUMENTS.c.updated.desc())
    return list(map(_stored, connection.execute(query.limit(_MOST_LISTED))))


def replace(connection: Connection, document: Stored, writer: Set[str]) -> bool:
    """False if its version is out of date. Raises RefusalError for a writer who is deleted."""
    credentials.refuse_deleted(connection, writer)
    return _replace(connection, document)


def remove(connection: Connection, code: str) -> None:
    for rows in (DOCUMENTS, MEMBERSHIPS):
        connection.execute(delete(rows).where(rows.c.code == code))


def exported(connection: Connection, ids: Set[str]) -> list[dict[str, Any]]:
    """All of a document that the player owns, and their own name in any other."""
    found = []
    for document in map(_stored, connection.execute(_of(ids).order_by(DOCUMENTS.c.code))):
        is_own = document.owner in ids
        names = [member.name for member in document.members if is_own or member.player in ids]
        contents = {"contents": json.loads(document.text)} if is_own else {}
        found.append({"kind": document.kind, "code": document.code, "names": names, **contents})
    return found


def erase(connection: Connection, ids: Set[str]) -> None:
    """Call it under the lock for erasing. A document that no other player is in goes whole."""
    for document in map(_stored, connection.execute(_of(ids)).all()):
        if _players_in(document) <= ids:
            remove(connection, document.code)
            continue
        members = [Member() if member.player in ids else member for member in document.members]
        owner = "" if document.owner in ids else document.owner
        _replace(connection, document._replace(members=members, owner=owner))


def _replace(connection: Connection, document: Stored) -> bool:
    same = DOCUMENTS.c.code == document.code, DOCUMENTS.c.version == document.version
    changed = update(DOCUMENTS).where(*same).values(version=document.version + 1)
    if not connection.execute(changed.values(_contents(document))).rowcount:
        return False
    _index(connection, document)
    return True


def _index(connection: Connection, document: Stored) -> None:
    connection.execute(delete(MEMBERSHIPS).where(MEMBERSHIPS.c.code == document.code))
    rows = [{"player": player, "code": document.code} for player in _players_in(document)]
    if rows:
        connection.execute(insert(MEMBERSHIPS), rows)


def _players_in(document: Stored) -> set[str]:
    return {document.owner, *(member.player for member in document.members)} - {""}


def _of(ids: Set[str]) -> Select[Any]:
    codes = select(MEMBERSHIPS.c.code).where(MEMBERSHIPS.c.player.in_(ids))
    return select(DOCUMENTS).where(DOCUMENTS.c.code.in_(codes))


def _contents(document: Stored) -> dict[str, object]:
    members = json.dumps([(member.name, member.player) for member in document.members])
    return {"text": document.text, "members": members, "owner": document.owner, "updated": NOW}


def _stored(row: Row[Any]) -> Stored:
    members = [Member(*member) for member in json.loads(row.members)]
    return Stored(row.kind, row.text, members, row.owner, row.code, row.version, row.updated)
