"""The error for a site that cannot be built."""

from twentynine.game.errors import ExplainedError


class SiteError(ExplainedError):
    """A missing tool, a failed download, or a folder that cannot be used. It fits on one line."""
