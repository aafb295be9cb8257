import os
import shutil
import subprocess

import pytest

from tests.deploy.machine import DEPLOY, ROOT, Machine, script, stand_in_python
from tests.site_build import built_site


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """What deploy/build makes, but with this checkout's packages in place of pip's."""
    clone, folder = tmp_path_factory.mktemp("clone"), tmp_path_factory.mktemp("release")
    shutil.copytree(DEPLOY, clone / "deploy")
    shutil.copy(ROOT / "constraints.txt", clone)
    script(clone / "bin/python3", stand_in_python(built_site()))
    path = {"PATH": f"{clone / 'bin'}:{os.environ['PATH']}"}
    subprocess.run([clone / "deploy/build", folder], env=os.environ | path, check=True)
    return folder


@pytest.fixture
def machine(release, tmp_path):
    made = Machine(release, tmp_path)
    yield made
    made.stop()
