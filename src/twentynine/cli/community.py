"""The options with which `site` and `serve` make a site a community's own."""

from typing import TYPE_CHECKING, Annotated

import typer

from twentynine.cli.common import chosen_rules
from twentynine.game.presets import PRESETS
from twentynine.terminal.locale import typed_code
from twentynine.words.translations import LANGUAGES

if TYPE_CHECKING:
    from twentynine.site.community import Community

PANEL = "Your community"

TitleOption = Annotated[
    str | None,
    typer.Option(
        metavar="TEXT", help="The name on the page and the home screen.", rich_help_panel=PANEL
    ),
]
HouseRulesOption = Annotated[
    str | None,
    typer.Option(
        metavar="PRESET_OR_FILE",
        help=f"A new player's rules: a preset ({', '.join(PRESETS)}) or a house-rule file.",
        rich_help_panel=PANEL,
    ),
]
LanguageOption = Annotated[
    str | None,
    typer.Option(
        metavar="CODE",
        help=f"A new player's language: {', '.join(LANGUAGES)}.",
        show_default="their browser's",
        rich_help_panel=PANEL,
    ),
]
ContactOption = Annotated[
    str | None,
    typer.Option(
        metavar="TEXT", help="Who runs the site, for its About page.", rich_help_panel=PANEL
    ),
]
NoQuickMatchesOption = Annotated[
    bool,
    typer.Option(
        "--no-quick-matches", help="Offer no matches among strangers.", rich_help_panel=PANEL
    ),
]


def chosen_community(
    title: str | None,
    rules: str | None,
    language: str | None,
    contact: str | None,
    no_quick_matches: bool,
    server: str | None = None,
) -> "Community":
    from twentynine.site.community import LONGEST_CONTACT, LONGEST_TITLE, Community, typed_line
    from twentynine.site.origin import typed_origin

    return Community(
        title=typed_line(title, "--title", LONGEST_TITLE),
        rules=chosen_rules(rules, None) if rules else None,
        language=typed_code(language) if language else None,
        contact=typed_line(contact, "--contact", LONGEST_CONTACT),
        server=typed_origin(server, "--server") if server else None,
        quick_matches=not no_quick_matches,
    )
