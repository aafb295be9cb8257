"""The sentence for each kind of reason, and the theme that it is filed under.

"Partner", "this side" and "the opponents" are those of the seat that had the choice, so a
sentence suits any reader. Reviews store kinds and their gaps, so a kind keeps its meaning and its
gaps for good. One that is no longer found moves to `retired.py`.
"""

from twentynine.analysis.reasons.sentences.calls import CALLS
from twentynine.analysis.reasons.sentences.cards import CARDS
from twentynine.analysis.reasons.sentences.counts import COUNTS
from twentynine.analysis.reasons.sentences.retired import RETIRED

KINDS = COUNTS | CARDS | CALLS | RETIRED
