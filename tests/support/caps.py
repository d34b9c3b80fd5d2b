"""Commands under a cap on memory and processor time, which the system enforces."""

import os
import subprocess
import sys

import pytest

from tests.support.servers import ROOT


def capped(arguments, *, memory_mb, cpu_s):
    """Run `python ARGUMENTS`, such as `["-m", "classroom", "table", "show", path]`. Going over a cap fails the test.

    Processor time, unlike the clock's, does not depend on what else the machine is doing.
    """
    if sys.platform != "linux":
        pytest.skip("Only Linux enforces a cap on memory")
    limits = ["prlimit", f"--data={memory_mb * 2**20}", f"--cpu={cpu_s}", "--core=0"]
    # Each thread's stack counts as memory, and there would be one for every core.
    env = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    command = [*limits, sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode >= 0, f"Killed by signal {-done.returncode}, under {memory_mb} MB and {cpu_s} s"
    assert "MemoryError" not in done.stderr and "Traceback" not in done.stderr, done.stderr
    return done
