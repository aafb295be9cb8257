"""`twentynine player`: renaming or barring somebody who plays quick matches."""

from typing import Annotated

import typer


def player(
    who: Annotated[str, typer.Argument(metavar="WHO", help="A player's id, or their exact name.")],
    rename: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help='A name that they cannot change. "" lets them choose again.'
        ),
    ] = None,
    bar: Annotated[
        bool | None,
        typer.Option("--bar/--unbar", help="Keep them out of quick matches and the leaderboard."),
    ] = None,
    # Only this comes from the environment: a stray variable must not bar anybody.
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="TWENTYNINE_DATABASE", help="As for serve."),
    ] = None,
) -> None:
    """Show, rename or bar a player of quick matches."""
    from twentynine.protocol.text import LONGEST_NAME
    from twentynine.server.forms import NewName
    from twentynine.server.storage.players.moderation import moderate

    if rename and len(rename) > LONGEST_NAME:
        raise typer.BadParameter(f"at most {LONGEST_NAME} characters.", param_hint="--rename")
    try:
        f"{who}{rename}".encode()
    except UnicodeEncodeError:
        raise typer.BadParameter("a name must be in UTF-8.") from None
    print(moderate(database, who, None if rename is None else NewName(rename).name, bar))
