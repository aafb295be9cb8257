"""House rules as a client gives them."""

from dataclasses import dataclass, field

from twentynine.game import Rules, RulesError
from twentynine.protocol.errors import RefusalError


@dataclass
class RulesForm:
    preset: str = "classic"
    options: dict[str, bool | int | str | list[str]] = field(default_factory=dict)

    def rules(self) -> Rules:
        """Raises RefusalError."""
        try:
            return Rules.preset(self.preset, **self.options)
        except RulesError as error:
            raise RefusalError.because("malformed", error) from None
