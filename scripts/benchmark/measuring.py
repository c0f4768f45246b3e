"""Each measurement has a process of its own, so that memory and caches are its own too."""

import json
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any


def in_process(script: str, *arguments: str) -> Any:
    """What `script --measure` prints, as JSON."""
    command = [sys.executable, script, "--measure", *arguments]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def memory(kind: str = "VmHWM") -> float:
    """In MB: the process's peak, or with "VmRSS" what it holds now. Linux only."""
    return int(re.findall(rf"{kind}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def cpu_seconds(job: Callable[[], object], calls: int = 1) -> float:
    start = time.process_time()
    for _ in range(calls):
        job()
    return (time.process_time() - start) / calls
