"""Sets Voice Classroom up and starts it. Needs Python 3.11 or later, and nothing else.

python run.py            install, get the models and serve
python run.py --demo     the same, with a simulated school (any argument goes to `classroom serve`)
python run.py test       install what the tests need and run them (further arguments go to pytest)
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def step(failure: str, *arguments: str) -> None:
    if subprocess.call([str(PYTHON), *arguments]):
        sys.exit(failure)


def install(extras: str) -> None:
    """Install once for each state of pyproject.toml, so that later starts need no network."""
    stamp = VENV / f"installed{extras}"
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Voice Classroom. The first time takes a few minutes.", flush=True)
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except subprocess.CalledProcessError:
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    failure = "The installation failed. Check the internet connection and run this again."
    if sys.version_info >= (3, 15):
        failure += " If onnxruntime has no build for this Python yet, delete .venv and use Python 3.14."
    step(failure, "-m", "pip", "install", "--disable-pip-version-check", "--editable", f"{ROOT}{extras}")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Voice Classroom needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return
    testing = arguments[:1] == ["test"]
    install("[test]" if testing else "")
    step("The models could not be fetched. See “Without the internet” in the README.", "-m", "classroom", "download")
    if testing:
        os.chdir(ROOT)
    command = [str(PYTHON), "-m", *(["pytest", *arguments[1:]] if testing else ["classroom", "serve", *arguments])]
    if os.name != "nt":
        # Become the server, so that a signal sent to this process stops it.
        os.execv(PYTHON, command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main(sys.argv[1:])
