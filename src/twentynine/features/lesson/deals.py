"""The lesson: three prepared deals of one classic match, told in short chapters."""

from twentynine.features.lesson import bidders_deal, defenders_deal, first_deal
from twentynine.features.lesson.script import LEARNER, describe_beat

__all__ = ["DEALS", "LEARNER", "describe_beat"]

DEALS = (first_deal.DEAL, bidders_deal.DEAL, defenders_deal.DEAL)
