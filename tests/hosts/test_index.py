"""The index of features leads to every route."""

from dataclasses import fields
from pathlib import Path

from twentynine import features
from twentynine.features import FEATURES, SERVER_ONLY
from twentynine.features.routing import routes_of, subject_of
from twentynine.server.api.routing import ROUTES, SERVERS_OWN
from twentynine.server.ops.limits import Limits


def test_each_folder_is_listed_with_the_subjects_of_its_routes():
    folders = [path.parent.name for path in Path(features.__file__).parent.glob("*/routes.py")]
    subjects = {name: {subject_of(route.path) for route in routes_of(name)} for name in folders}
    assert subjects == {name: set(listed) for name, listed in FEATURES.items()}
    assert {subject_of(route.path) for route in SERVERS_OWN} == set(SERVER_ONLY)


def test_no_route_is_declared_twice_and_each_limit_exists():
    assert len({(route.method, route.path) for route in ROUTES}) == len(ROUTES)
    assert {route.limit for route in ROUTES} - {None} <= {limit.name for limit in fields(Limits)}
