"""Features' documents on a device. Each row has the time of every change that led to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module

from twentynine.device import storage
from twentynine.device.logs import PLAYER, is_code, new_code
from twentynine.features import FEATURES
from twentynine.features.documents import Attended, Member, Stored, no_document
from twentynine.protocol import forms
from twentynine.protocol.errors import RefusalError, malformed
from twentynine.tables import Event


@dataclass
class _Row:
    kind: str
    code: str
    text: str
    members: list[tuple[str, str]]
    changes: list[float]

    @classmethod
    def of(cls, document: Stored, changes: list[float]) -> "_Row":
        members = [(member.name, member.player) for member in document.members]
        return cls(document.kind, document.code, document.text, members, changes)

    @property
    def document(self) -> Stored:
        members, version = [Member(*each) for each in self.members], len(self.changes)
        return Stored(self.kind, self.text, members, PLAYER, self.code, version, self.changes[-1])

    def follows(self, earlier: "_Row") -> bool:
        return self.changes[: len(earlier.changes)] == earlier.changes


class Documents:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock

    async def add(self, document: Stored) -> str:
        return await _added(_Row.of(document._replace(code=new_code()), [self._clock()]))

    async def find(self, kind: str, code: str) -> Stored:
        return (await _row(kind, code.upper())).document

    async def own(self, kind: str) -> list[Stored]:
        """All of them, since nobody has a link to one."""
        documents = [row.document for row in await _rows(kind)]
        return sorted(documents, key=lambda each: -each.updated)

    async def replace(self, document: Stored, tables: Sequence[Sequence[Event]] = ()) -> bool:
        if tables:
            raise malformed()
        changes = [*(await _row(document.kind, document.code)).changes, self._clock()]
        return await storage.swap_document(vars(_Row.of(document, changes)), document.version)

    async def remove(self, document: Stored) -> None:
        await storage.write([("delete", "documents", [document.kind, document.code])])

    async def tables(self, document: Stored, number: int) -> list[Attended]:
        return []


async def merge_document(value: object) -> bool | None:
    """Whether it was new, or a later version of one here. None if it is damaged.

    If the two have been changed in different ways, both are kept.
    """
    try:
        row = forms.filled(_Row, value)
        if not (row.kind in FEATURES and is_code(row.code) and row.changes):
            return None
        import_module(f"twentynine.features.{row.kind}.stored").read(row.document)
    except (RefusalError, ModuleNotFoundError):
        return None
    held = await _rows(row.kind)
    if any(each.follows(row) for each in held):
        return False
    for earlier in filter(row.follows, held):
        if await storage.swap_document(vars(row) | {"code": earlier.code}, len(earlier.changes)):
            return True
    await _added(row)
    return True


async def _added(row: _Row) -> str:
    while not await storage.swap_document(vars(row), 0):
        row.code = new_code()
    return row.code


async def _rows(kind: str) -> list[_Row]:
    return [_Row(**row) for row in await storage.read("documents", kind)]


async def _row(kind: str, code: str) -> _Row:
    if found := await storage.find_document(kind, code):
        return _Row(**found)
    raise no_document()
