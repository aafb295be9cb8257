"""The error for a site that cannot be built or set up."""

from twentynine.game.errors import ExplainedError


class SiteError(ExplainedError):
    """A missing tool, a failed download, or an unusable folder or setting, in one line."""
