"""A deployed server on loopback: deploy/start, and the shipped Caddyfile before it."""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
PATIENCE = 60
CADDY = shutil.which("caddy") or Path(sys.executable).with_name("caddy")
# Its own authority, which no trust store is told of, and nothing open but the one loopback port.
CADDY_OPTIONS = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\nset -eu\n{body}\n")
    path.chmod(0o755)


def stand_in_python(site):
    """For `python3 -m venv`. Its pip only notes what it is asked, and the site is already built."""
    return f"""
mkdir -p "$3/bin"
cat >"$3/bin/python" <<END
#!/bin/sh
[ "\\$2" != pip ] || {{ echo "\\$@" >>"$3/asked-of-pip"; exit; }}
exec {sys.executable} "\\$@"
END
cat >"$3/bin/twentynine" <<'END'
#!/bin/sh
[ "$1" != site ] || exec ln -s {site} "$2"
exec {sys.executable} -m twentynine "$@"
END
chmod +x "$3"/bin/*
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(holds):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError, httpx.TransportError):
            if found := holds():
                return found
        time.sleep(0.05)
    raise AssertionError("It never happened.")


class Machine:
    """`settings` is the environment of every command. `url` is the server's own, behind Caddy."""

    def __init__(self, release, folder):
        self._start, self._folder, self._process = release / "start", folder, None
        self.data, self.port = folder / "twentynine", free_port()
        self.data.mkdir()
        self.url = f"http://127.0.0.1:{self.port}"
        unit = (DEPLOY / "systemd/twentynine.service").read_text()
        self.settings = dict(re.findall(r"(?m)^Environment=(\w+)=(.*)", unit)) | {
            "XDG_DATA_HOME": str(folder),
            "TWENTYNINE_PORT": str(self.port),
        }

    def run(self, *arguments, **how):
        return subprocess.run(
            [self._start, *arguments],
            env=os.environ | self.settings,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            **how,
        )

    def spawn(self, *arguments, **how):
        return subprocess.Popen([self._start, *arguments], env=os.environ | self.settings, **how)

    def start(self):
        """With the image's own command. Returns once its health check passes."""
        dockerfile = (ROOT / "Dockerfile").read_text()
        health, command = map(json.loads, re.findall(r"CMD (\[.*\])", dockerfile))
        self._process = self.spawn(*command)
        wait_for(lambda: self._process.poll() is not None or self._answers())
        assert self.run(*health[1:]).returncode == 0

    def stop(self):
        if process := self._process:
            self._process = None
            process.terminate()
            assert process.wait(PATIENCE) == 0

    def _answers(self):
        return httpx.get(f"{self.url}/readyz", trust_env=False, verify=False).is_success


class Proxy:
    def __init__(self, domain, folder, stack):
        self.url, self._folder, self._stack = f"https://{domain}", folder, stack

    @property
    def log(self):
        return (self._folder / "log").read_text()

    def client(self, address="127.0.0.1"):
        """It checks the certificate against Caddy's own authority."""
        authority = self._folder / "caddy/pki/authorities/local/root.crt"
        verify = ssl.create_default_context(cafile=authority)
        transport = httpx.HTTPTransport(verify=verify, local_address=address)
        client = httpx.Client(base_url=self.url, transport=transport, timeout=PATIENCE)
        return self._stack.enter_context(client)


def caddy_environment(folder):
    return os.environ | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))


@contextmanager
def caddy(machine, folder):
    folder.mkdir()
    (folder / "Caddyfile").write_text(f"{CADDY_OPTIONS}import {DEPLOY / 'Caddyfile'}\n")
    domain = machine.settings["DOMAIN"]
    environment = caddy_environment(folder) | {
        "DOMAIN": domain,
        "UPSTREAM": f"127.0.0.1:{machine.port}",
    }
    with (folder / "log").open("w") as log, ExitStack() as stack:
        command = [CADDY, "run", "--config", folder / "Caddyfile"]
        process = subprocess.Popen(command, env=environment, stderr=log)
        try:
            proxy = Proxy(domain, folder, stack)
            wait_for(lambda: proxy.client().get("/healthz").is_success)
            yield proxy
        finally:
            process.kill()
            process.wait()
