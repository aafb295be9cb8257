"""A set of files in memory: each one's content by its path, which has forward slashes."""

import hashlib
from pathlib import Path

Files = dict[str, bytes]


def read_files(folder: Path, pattern: str = "**/*") -> Files:
    found = (path for path in sorted(folder.glob(pattern)) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def listed(files: Files) -> list[dict[str, object]]:
    """The entries of files.json. The page's has its text, since some hosts add to their HTML."""
    return [
        {"path": name, "bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}
        | ({"text": content.decode()} if name == "index.html" else {})
        for name, content in sorted(files.items())
    ]


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}
