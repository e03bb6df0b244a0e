import json

import pytest

from tests.install.interfaces import RELEASED, interfaces


@pytest.mark.parametrize("release", sorted(RELEASED.iterdir()), ids=lambda path: path.stem)
def test_every_released_route_task_table_and_python_name_is_still_there(release):
    today = interfaces()
    for kind, promised in json.loads(release.read_text()).items():
        assert promised
        assert set(promised) - set(today[kind]) == set(), kind
