"""The keyboard and the console, which may be a terminal or two pipes."""

import io
import time
from collections.abc import Callable
from typing import TextIO

from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.text import Text

from twentynine.terminal.locale import language_on, printable
from twentynine.words.language import Language

WIDTH = 80
_CARD_IN_RED = r"\w{1,2}[♥♦]"


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # Rich would end the process here, before the match is saved.
        raise BrokenPipeError


class Screen:
    """Shows text exactly as given, never as markup, and reads the player's lines."""

    def __init__(
        self,
        keyboard: TextIO | None,
        display: TextIO,
        sleep: Callable[[float], object] = time.sleep,
    ) -> None:
        for stream in (keyboard, display):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        self._keyboard = keyboard
        self._display = display
        self._sleep = sleep
        self._is_watched = display.isatty()
        self._console = _Console(file=display, markup=False, emoji=False, highlight=False)
        self.is_interactive = self._is_watched and keyboard is not None and keyboard.isatty()

    def draw(self, picture: RenderableType) -> None:
        self._console.print(picture, width=min(self._console.width, WIDTH))

    def tell(self, sentence: str = "", style: str = "") -> None:
        text = Text(printable(sentence), style)
        text.highlight_regex(_CARD_IN_RED, "red")
        self.draw(text)

    def heading(self, title: str, language: Language) -> None:
        line = "─" if language.symbols else "-"
        self.draw(Rule(Text(title, "bold"), characters=line, style="green"))

    def language(self, code: str) -> Language:
        """That language, or English if it cannot be shown here."""
        return language_on(self._display, code)

    def quote(self, text: str) -> None:
        """Show text that is to be copied, so without breaking its lines."""
        for line in text.splitlines():
            self._console.print(Text(printable(line)), soft_wrap=True)

    def ask(self) -> str:
        """The next line typed. Raises EOFError when there is none."""
        self._console.print(Text("> ", "bold"), end="")
        try:
            line = self._keyboard.readline() if self._keyboard else ""
        except OSError as error:
            raise EOFError from error
        if not line:
            raise EOFError
        # PowerShell starts a pipe with a byte-order mark.
        line = line.lstrip("\ufeff").strip()
        if not self.is_interactive:
            self.quote(line[: WIDTH - 2] or " ")
        return line

    def pause(self, seconds: float) -> None:
        if self._is_watched:
            self._sleep(seconds)
