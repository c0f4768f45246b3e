"""CPU time and memory of this process."""

import re
import time
from collections.abc import Callable
from pathlib import Path


def memory(kind: str = "VmHWM") -> float:
    """In MB: the process's peak, or with "VmRSS" what it holds now. Linux only."""
    return int(re.findall(rf"{kind}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def cpu_seconds(job: Callable[[], object], calls: int = 1) -> float:
    start = time.process_time()
    for _ in range(calls):
        job()
    return (time.process_time() - start) / calls
