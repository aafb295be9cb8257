"""Puts a site in the user's folder, and never removes a file that a build did not write."""

import json
import shutil
from pathlib import Path

from twentynine.game.errors import quoted
from twentynine.site.errors import SiteError
from twentynine.site.files import Files, write_files

# Inside the folder, since the folder itself may be a mount point or somebody's working directory.
_DRAFT = ".twentynine-draft"


def check_folder(folder: Path) -> None:
    """Refuses anything but a new or empty folder, or an earlier build."""
    if folder.exists() and not folder.is_dir():
        raise SiteError("{folder} is not a folder.", folder=folder)
    built = _built_files(folder)
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        is_file = path.is_symlink() or not path.is_dir()
        if is_file and name.parts[0] != _DRAFT and name.as_posix() not in built:
            raise SiteError(
                "{folder} holds other files, such as {name}. Choose a new or empty folder.",
                folder=folder,
                name=quoted(name.as_posix(), 80),
            )


def replace_site(folder: Path, files: Files) -> None:
    """If this fails, an earlier build is left whole."""
    check_folder(folder)
    draft = folder / _DRAFT
    new, old = draft / "new", draft / "old"
    shutil.rmtree(draft, ignore_errors=True)
    try:
        old.mkdir(parents=True)
        write_files(new, files)
        moves = [(path, old / path.name) for path in folder.iterdir() if path != draft]
        _move_all(moves + [(path, folder / path.name) for path in new.iterdir()])
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise


def _built_files(folder: Path) -> set[str]:
    try:
        listing = json.loads((folder / "files.json").read_bytes())
        names = {entry["path"] for entry in listing["files"]}
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        return set()
    # Another program may also write a files.json.
    return names | {"files.json", "sw.js"} if "engine/pyodide.asm.wasm" in names else set()
