"""Imports the module that holds a programmer's bot, and never another of the same name."""

import importlib
import sys
from functools import cache
from pathlib import Path
from types import ModuleType

from twentynine.game.errors import N_, ExplainedError, quoted

LONGEST_NAME = 200

# The modules that bots have brought with them, and the folder of each.
_folders: dict[str, Path] = {}


class ImportFailure(Exception):  # noqa: N818 - `ImportError` is taken
    """The module's own code raised `error`."""

    def __init__(self, error: BaseException) -> None:
        super().__init__()
        self.error = error


def bot_module(place: str) -> ModuleType:
    """From a module's name, or a path that ends in ".py"."""
    if not place.endswith(".py"):
        return _imported(Path.cwd(), place)
    file = Path(place).resolve()
    if not file.is_file():
        raise ExplainedError(N_("There is no file {file}"), file=quoted(file, LONGEST_NAME))
    if "." in file.stem:
        raise _needs_another_name(file)
    return _imported(file.parent, file.stem)


@cache
def _imported(folder: Path, name: str) -> ModuleType:
    # Two versions of a bot, in two folders, often have files of the same names.
    for other in [other for other, home in _folders.items() if home != folder]:
        if _holds(folder, other):
            del _folders[other]
            sys.modules.pop(other, None)
    sys.path[:] = [str(folder), *(entry for entry in sys.path if entry != str(folder))]
    before = set(sys.modules)
    module = _import(folder, name)
    _folders.update({new: folder for new in set(sys.modules) - before if _holds(folder, new)})
    file = folder / f"{name}.py"
    if file.is_file() and not file.samefile(getattr(module, "__file__", None) or folder):
        raise _needs_another_name(file)
    return module


def _import(folder: Path, name: str) -> ModuleType:
    importlib.invalidate_caches()
    try:
        return importlib.import_module(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise ExplainedError(
                N_("There is no module {name}, in {folder} or among the installed ones"),
                name=quoted(name),
                folder=quoted(folder, LONGEST_NAME),
            ) from None
        raise ImportFailure(error) from None


def _holds(folder: Path, module: str) -> bool:
    package = module.partition(".")[0]
    return (folder / package).is_dir() or (folder / f"{package}.py").is_file()


def _needs_another_name(file: Path) -> ExplainedError:
    return ExplainedError(
        N_("Rename {file}: Python takes {name} to mean another module"),
        file=quoted(file, LONGEST_NAME),
        name=quoted(file.stem),
    )
