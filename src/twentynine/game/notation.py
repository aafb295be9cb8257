"""The base of cards, bids and trump calls: values that are their own notation."""

from typing import Any, NoReturn, Self


class Notation(str):
    """One shared, immutable instance for each notation, and equal to that string."""

    __slots__ = ()

    @classmethod
    def _declare(cls, notation: str, **fields: object) -> Self:
        value = str.__new__(cls, notation)
        for name, field in fields.items():
            object.__setattr__(value, name, field)
        return value

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self),)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"
