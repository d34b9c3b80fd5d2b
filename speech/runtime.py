"""ONNX Runtime sessions, set up the same way for every model."""

from pathlib import Path

import onnxruntime


def session(path: Path, *, threads: int = 1) -> onnxruntime.InferenceSession:
    """One thread by default: scoring many attempts goes faster in a process each than in threads each."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    # Every input has another length, so a memory plan for one is of no use to the next.
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
