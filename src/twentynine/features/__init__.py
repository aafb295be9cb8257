"""A folder for each thing that a player opens: its logic, forms, replies and `routes`."""

# Each folder, and the subjects of its routes. A device loads a folder when it is first asked for.
# A path's subject is its first part, or whatever follows /tables/{code}/.
FEATURES = {
    "challenge": ("challenge", "challenges"),
    "club": ("tournaments",),
    "daily": ("daily",),
    "drill": ("drill",),
    "lesson": ("lesson",),
    "lists": ("tables", "listing"),
    "position": ("position",),
    "progress": ("progress",),
    "puzzles": ("puzzles",),
    "review": ("reviews", "deals", "performance"),
    "score": ("score-sheet",),
    "setup": ("languages", "options", "rule-sheet"),
    "statistics": ("statistics",),
    "table": ("tables", "record"),
    "themes": ("themes",),
}
# These need other people, so their routes are the server's own.
SERVER_ONLY = ("leaderboard", "player", "players", "qr.svg", "quick")
