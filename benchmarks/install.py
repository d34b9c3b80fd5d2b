"""Installs the committed project from a wheel and from a git URL, outside the checkout, then serves and scores.

It also asks the package index whether every dependency has a wheel for Windows and macOS. Needs `uv` on the path.
"""

import json
import os
import subprocess
import tempfile
import tomllib
from pathlib import Path

import click

from tests.support import servers

PLATFORMS = ("x86_64-pc-windows-msvc", "aarch64-apple-darwin", "x86_64-apple-darwin")
PURE_SOURCES = ("docopt", "srt")
"""Pure Python, published without a wheel. They need no compiler."""


def run(*command: object, cwd: Path) -> str:
    outside = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    # PyAV and ONNX Runtime have no wheels for Apple silicon before macOS 14.
    outside["MACOSX_DEPLOYMENT_TARGET"] = "14.0"
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=outside, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise click.ClickException(done.stderr[-2000:])
    return done.stdout


def serves_and_scores(source: str, python: str, folder: Path) -> str:
    folder.mkdir()
    run("uv", "venv", "--python", python, cwd=folder)
    programs = folder / ".venv/bin"
    run("uv", "pip", "install", "--python", programs / "python", source, cwd=folder)
    if "torch" in run("uv", "pip", "freeze", "--python", programs / "python", cwd=folder):
        raise click.ClickException("PyTorch was installed.")
    classroom, scores = programs / "classroom", []
    run(classroom, "download", cwd=folder)
    for lang, text in ("en", "Good morning, everyone."), ("yue", "唔該，埋單。"):
        run(classroom, "say", text, "--lang", lang, "--out", "said.wav", cwd=folder)
        scores.append(
            json.loads(run(classroom, "score", "said.wav", "--lang", lang, "--text", text, "--json", cwd=folder))[
                "status"
            ]
        )
    server = servers.Server(folder / "home", "--demo")
    server.command[:3] = ["env", "-u", "PYTHONPATH", classroom]
    with server, server.wait_ready().client() as client:
        client.post("/demo/teacher")
        pages = [client.get(path).status_code for path in ("/demo", "/teacher/", "/static/web/recorder.js")]
    return f"{run(programs / 'python', '--version', cwd=folder).strip()}: {scores}, pages {pages}"


def wheels(platform: str, python: str, folder: Path) -> str:
    needed = tomllib.loads((servers.ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    (folder / "needed.txt").write_text("\n".join(needed))
    options = ["--python-platform", platform, "--python", python, "--only-binary", ":all:"]
    options += [part for name in PURE_SOURCES for part in ("--no-binary", name)]
    try:
        pinned = run("uv", "pip", "compile", "--no-annotate", "--no-header", *options, "needed.txt", cwd=folder)
    except click.ClickException as error:
        return f"fails\n{error.message}"
    return f"all {pinned.count('==')} packages"


@click.command(help=__doc__)
@click.option(
    "--python", "pythons", multiple=True, default=["3.11"], help="The first gets the wheel, the last the git URL."
)
def main(pythons: tuple[str, ...]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run("git", "clone", "--quiet", servers.ROOT, "clone", cwd=folder)
        run("uv", "build", "--wheel", "--out-dir", folder, cwd=folder / "clone")
        wheel = next(folder.glob("*.whl"))
        click.echo(
            f"Wheel of {wheel.stat().st_size / 1e6:.0f} MB, {serves_and_scores(str(wheel), pythons[0], folder / 'a')}"
        )
        click.echo(f"Git URL, {serves_and_scores(f'git+{servers.ROOT.as_uri()}', pythons[-1], folder / 'b')}")
        for platform in PLATFORMS:
            for python in pythons:
                click.echo(f"{platform}, {python}: {wheels(platform, python, folder)}")


if __name__ == "__main__":
    main()
