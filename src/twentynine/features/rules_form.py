"""House rules as a client gives them."""

from dataclasses import dataclass, field


@dataclass
class RulesForm:
    preset: str = "classic"
    options: dict[str, bool | int | str | list[str]] = field(default_factory=dict)
