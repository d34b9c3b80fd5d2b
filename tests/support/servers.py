"""Real processes on loopback: the product itself, PostgreSQL and Redis."""

import contextlib
import os
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psutil
import pytest

ROOT = Path(__file__).parents[2]
PATIENCE_S = 120
_TRUSTS_NOBODY = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
"""Loading the public authorities for each client would be slow, and no test talks to a public site."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, timeout_s=PATIENCE_S, every_s=0.1):
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting after {timeout_s} s")
        time.sleep(every_s)
    return value


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def program(name):
    places = [os.environ["PATH"], "/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    return shutil.which(name, path=os.pathsep.join(places)) or pytest.skip(f"{name} is not installed")


def environment(home, **settings):
    """For a command on this data folder, free of the developer's own database and network settings."""
    blank = dict.fromkeys(("database_url", "broker_url", "public_url", "certificate", "certificate_key", "demo"), "")
    chosen = {f"CLASSROOM_{name.upper()}": str(value) for name, value in (blank | settings | {"home": home}).items()}
    return os.environ | chosen


def run_classroom(home, *arguments, **settings):
    command = [sys.executable, "-m", "classroom", *map(str, arguments)]
    return subprocess.run(command, env=environment(home, **settings), cwd=ROOT, capture_output=True, encoding="utf-8")


def kill_tree(pid):
    with contextlib.suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        for each in [*parent.children(recursive=True), parent][::-1]:
            with contextlib.suppress(psutil.NoSuchProcess):
                each.kill()


class Command:
    """A long-running `classroom` command. `settings` are fields of `Settings`."""

    def __init__(self, home, *arguments, prefix=(), **settings):
        self.home, self.settings = Path(home), settings
        self.command = [*prefix, sys.executable, "-m", "classroom", *arguments]
        self.log = self.home.parent / f"{arguments[0]}-{time.monotonic_ns()}.log"
        self.process = None

    def launch(self):
        with self.log.open("ab") as log:
            env = environment(self.home, **self.settings)
            self.process = subprocess.Popen(self.command, env=env, cwd=ROOT, stdout=log, stderr=log)
        return self

    def output(self):
        return self.log.read_text("utf-8", "replace")

    def wait_for(self, condition):
        wait_until(lambda: self.process.poll() is not None or condition())
        assert self.process.poll() is None, self.output()
        return self

    def workers(self):
        """The child processes that score or run a job."""
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with contextlib.suppress(psutil.Error):
                if "spawn_main" in " ".join(child.cmdline()):
                    found.append(child)
        return found

    def kill(self):
        if self.process.poll() is None:
            kill_tree(self.process.pid)
        self.process.wait()

    def __enter__(self):
        return self.launch()

    def __exit__(self, *_error):
        self.kill()


class Server(Command):
    """`classroom serve`. As a context manager it answers on entry; `wait_ready` waits until it can also score."""

    def __init__(self, home, *arguments, workers=1, **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        options = ("--no-browser", "--port", str(self.port), *arguments)
        super().__init__(home, "serve", *options, workers=workers, **settings)

    def health(self):
        try:
            with self.client() as client:
                return client.get("/healthz").json()["status"]
        except httpx.TransportError:
            return None

    def wait_ready(self):
        self.wait_for(lambda: self.health() in {"ok", "unavailable"})
        assert self.health() == "ok", self.output()
        return self

    def client(self, cookies=None, **options):
        defaults = {"base_url": self.url, "timeout": PATIENCE_S, "verify": _TRUSTS_NOBODY}
        return httpx.Client(**defaults | options, cookies=cookies, trust_env=False)

    def __enter__(self):
        try:
            return self.launch().wait_for(self.health)
        except BaseException:
            self.kill()
            raise


@contextlib.contextmanager
def running(command, port, **options):
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
    try:
        wait_until(lambda: process.poll() is not None or is_listening(port))
        assert process.poll() is None, f"{command[0]} did not start"
        yield process
    finally:
        kill_tree(process.pid)
        process.wait()


@contextlib.contextmanager
def postgresql():
    """Yields the address of a fresh server, to which a database's name can be appended."""
    initdb, port = Path(program("initdb")).resolve(), free_port()
    # PostgreSQL refuses to run as root.
    user = "postgres" if os.name == "posix" and os.getuid() == 0 else None
    with tempfile.TemporaryDirectory(dir="/tmp" if user else None, ignore_cleanup_errors=True) as folder:
        if user:
            shutil.chown(folder, user)
        setup = [initdb, "-D", folder, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(setup, user=user, cwd=folder, check=True, capture_output=True)
        serve = [initdb.with_name("postgres"), "-D", folder, "-p", port, "-h", "127.0.0.1", "-k", "", "-F"]
        with running(serve, port, user=user, cwd=folder):
            ready = [initdb.with_name("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(port)]
            wait_until(lambda: subprocess.run(ready).returncode == 0)
            yield f"postgresql://postgres@127.0.0.1:{port}/"


def create_database(server_url, name):
    import psycopg

    with psycopg.connect(server_url + "postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return server_url + name


@contextlib.contextmanager
def redis():
    port = free_port()
    with running([program("redis-server"), "--port", port, "--bind", "127.0.0.1", "--save", ""], port):
        yield f"redis://127.0.0.1:{port}/0"


@contextlib.contextmanager
def using(home, **settings):
    """Point this process at a data folder, as a command on it would be."""
    from classroom.db import get_engine
    from classroom.settings import get_settings

    def forget():
        if get_engine.cache_info().currsize:
            get_engine().dispose()
        get_engine.cache_clear()
        get_settings.cache_clear()

    with pytest.MonkeyPatch.context() as patch:
        for name, value in environment(home, **settings).items() - os.environ.items():
            patch.setenv(name, value)
        forget()
        try:
            yield
        finally:
            forget()
