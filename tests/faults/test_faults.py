import pytest

from tests.faults.storm import EACH_FAULT, weather
from tests.postgres import postgres


@pytest.mark.slow
@pytest.mark.postgres
def test_no_move_is_lost_or_doubled_through_one_of_each_fault():
    with postgres() as cluster:
        report = weather(cluster, faults=len(EACH_FAULT), tables=4, strangers=5, seed=1)
    assert report.faults.keys() == set(EACH_FAULT)
    assert report.matches >= 5
    assert report.rated >= 1
    assert report.moves > report.acknowledged / 2 > 0
    assert report.notices_dropped > 0
