"""Jobs for the runner's tests. A child process must be able to import them by name."""

import os
import threading
from pathlib import Path

import psutil


def write_priority(path):
    Path(path).write_text(str(int(psutil.Process().nice())))


def refuse():
    raise ValueError("Too few ratings.")


def crash():
    os._exit(1)


def hang():
    threading.Event().wait()
