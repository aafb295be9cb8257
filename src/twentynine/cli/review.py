"""`twentynine review`: grade each decision in some records."""

from contextlib import closing
from typing import Annotated

import typer

from twentynine.cli.common import JsonOption, LangOption, console_language
from twentynine.cli.csv_output import CsvOption, check_one_format
from twentynine.cli.record_files import PathsArgument, RecordFiles


def review(
    paths: PathsArgument,
    deal: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only this deal.", show_default="all")
    ] = None,
    show_all: Annotated[
        bool, typer.Option("--all", help="Also show good moves, slips and the chances.")
    ] = False,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=1024, metavar="N", help="Processes.", show_default="all cores"),
    ] = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
    as_csv: CsvOption = False,
) -> None:
    """Grade each decision in the finished deals of match records."""
    from twentynine.arena.jobs import all_cores
    from twentynine.cli.review_output import finished_deals, print_csv, print_json, print_text
    from twentynine.terminal.reviewing import reviewed

    check_one_format(as_json=as_json, as_csv=as_csv)
    language = console_language(lang, as_json=as_json or as_csv)
    files = RecordFiles(paths, lang, as_csv=as_csv)
    # Every file is read first, so that a bad one is named before the long wait.
    deals = finished_deals(files, deal)
    asked = [(one.deal, one.standing) for one in deals]
    with closing(reviewed(asked, jobs or all_cores(), files.language, options=as_json)) as judged:
        reviews = zip(deals, judged, strict=True)
        if as_csv:
            print_csv(reviews, language)
        elif as_json:
            print_json(reviews, language, with_files=files.is_several)
        else:
            print_text(reviews, language, with_files=files.is_several, show_all=show_all)
    files.finish()
