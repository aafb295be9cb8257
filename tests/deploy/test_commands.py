"""The operator's commands. The programs that would change this machine only note their calls."""

import os
import shutil
import subprocess

import pytest
import yaml

from tests.deploy.machine import CADDY, CADDY_OPTIONS, DEPLOY, ROOT, caddy_environment, script

GIT = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]


class Operator:
    def __init__(self, folder):
        self.folder, self.clone, self.etc = folder, folder / "clone", folder / "etc"
        shutil.copytree(DEPLOY, folder / "origin/deploy")
        script(folder / "origin/deploy/build", '[ -z "${BROKEN:-}" ]; cp "${0%/*}/start" "$1"')
        for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "First"]):
            self.git("origin", *step)
        self.git(".", "clone", "origin", "clone")
        for name in ("apt-get", "curl", "docker", "systemctl", "systemd-run", "useradd"):
            note = f'echo {name} "$@" >>{folder}/calls'
            script(
                folder / "bin" / name, f'{note}; case "$*" in *" -") cat ;; *bad.db) exit 2; esac'
            )
        script(folder / "bin/id", '[ "$1" = -u ] && echo 0')
        for name in ("caddy", "systemd/system"):
            (self.etc / name).mkdir(parents=True)
        (self.etc / "caddy/Caddyfile").write_text(f"{CADDY_OPTIONS}other.localhost {{\n}}\n")

    def git(self, where, *arguments):
        subprocess.run([*GIT, *arguments], cwd=self.folder / where, check=True, capture_output=True)

    def run(self, command, *arguments, **environment):
        (self.folder / "calls").write_text("")
        environment |= {"PATH": f"{self.folder}/bin:{os.environ['PATH']}", "DESTDIR": self.folder}
        return subprocess.run(
            [self.clone / "deploy" / command, *arguments],
            env=environment,
            cwd=self.folder,
            capture_output=True,
            text=True,
        )

    @property
    def calls(self):
        return (self.folder / "calls").read_text().splitlines()


@pytest.fixture
def operator(tmp_path):
    return Operator(tmp_path)


def test_debian_is_upgraded_without_its_name_and_keeps_its_settings_and_other_sites(operator):
    assert "cards.example.org" in operator.run("install").stderr
    assert operator.run("install", "cards.localhost").returncode == 0
    settings, opt = operator.etc / "twentynine/settings", operator.folder / "opt/twentynine"
    settings.write_text(settings.read_text().replace("#TWENTYNINE_TITLE", "TWENTYNINE_TITLE"))
    before = [file.read_text() for file in (settings, operator.etc / "caddy/Caddyfile")]
    first = (opt / "current").resolve()

    assert "as it was" in operator.run("upgrade", BROKEN="yes").stderr
    assert sorted(opt.iterdir()) == [opt / "current", first]
    assert not [call for call in operator.calls if call.startswith("systemctl")]

    (operator.folder / "origin/deploy/start").write_text("The second release")
    operator.git("origin", "commit", "--no-gpg-sign", "--all", "--message", "Second")
    assert "https://cards.localhost" in operator.run("upgrade").stdout
    assert ((opt / "current/start").read_text(), first.exists()) == ("The second release", False)
    assert [file.read_text() for file in (settings, operator.etc / "caddy/Caddyfile")] == before
    assert settings.stat().st_mode & 0o077 == 0

    def caddy(command):
        arguments = [CADDY, command, "--config", operator.etc / "caddy/Caddyfile"]
        return subprocess.check_output(arguments, env=caddy_environment(operator.folder), text=True)

    assert "Valid" in caddy("validate")
    adapted = caddy("adapt")
    assert all(text in adapted for text in ("cards.localhost", "other.localhost", "127.0.0.1:2929"))


def test_a_unit_written_by_hand_is_not_replaced_without_its_settings(operator):
    (operator.etc / "systemd/system/twentynine.service").write_text("Environment=...")
    assert "TWENTYNINE_DATABASE" in operator.run("install", "cards.localhost").stderr
    assert operator.calls == []


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_accepts_the_units(tmp_path):
    for unit in (DEPLOY / "systemd").iterdir():
        text = unit.read_text().replace("/opt/twentynine/current", str(DEPLOY))
        (tmp_path / unit.name).write_text(text)
    command = ["systemd-analyze", "verify", *tmp_path.iterdir()]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert (checked.returncode, "twentynine" in checked.stderr) == (0, False), checked.stderr


def test_docker_is_stopped_only_once_its_new_images_are_built(operator):
    assert operator.run("upgrade").returncode == 0
    assert [call.split()[2] for call in operator.calls] == ["pull", "build", "stop", "up"]


@pytest.mark.parametrize("way", ["docker", "debian"])
def test_a_restore_stops_the_site_and_starts_it_again_whatever_happens(operator, way):
    stop, start = "docker compose stop", "docker compose up --detach --wait"
    if way == "debian":
        operator.run("install", "cards.localhost")
        stop, start = "systemctl stop twentynine", "systemctl start twentynine"
    assert operator.run("restore").returncode == 0
    assert [call.split()[-1] for call in operator.calls] == ["restore"]

    assert operator.run("restore", "bad.db").returncode == 2
    assert operator.calls[::2] == [stop, start]

    (operator.folder / "my copy.db").write_text("Friday")
    assert operator.run("restore", "my copy.db").stdout == "Friday"
    assert operator.calls[::2] == [stop, start]

    (operator.folder / "my copy.db-wal").write_text("Saturday")
    assert "my copy.db-wal" in operator.run("restore", "my copy.db").stderr
    assert operator.calls == []


def test_compose_publishes_caddy_alone_and_mounts_only_what_ships():
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    mounts = {volume.split(":")[0] for each in services.values() for volume in each["volumes"]}
    assert [mount for mount in mounts if mount[0] == "." and not (ROOT / mount).exists()] == []


def test_a_backup_is_never_written_where_the_container_would_lose_it(operator):
    assert operator.run("twentynine", "backup", "/tmp/friday.db").returncode == 2
    assert operator.calls == []
    assert operator.run("twentynine", "backup").returncode == 0
