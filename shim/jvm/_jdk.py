"""Picks one JDK for both `java` and `javac`: that of JAVA_HOME, or else of the PATH."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from ._errors import JavaUnavailable

INSTALL_JDK = (
    "Install JDK 17 or newer (Debian and Ubuntu: `sudo apt install default-jdk-headless`; "
    "macOS: `brew install --cask temurin`), or point JAVA_HOME at one."
)
# -Xrs leaves Ctrl-C and other signals to Python.
_OPTIONS = ("-Xrs", "-Xss16m")
_SMALL_COLLECTOR = "-XX:+UseSerialGC"
_ALLOW_NATIVE = ("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow")


def quiet_options(version: int) -> tuple[str, ...]:
    """From JDK 24, loading JPype and running protobuf 3 print warnings unless allowed."""
    return _ALLOW_NATIVE if version >= 24 else ()


class Jdk(NamedTuple):
    home: Path
    options: tuple[str, ...]  # with which it is known to start


def _launcher() -> str:
    if home := os.environ.get("JAVA_HOME"):
        if java := shutil.which("java", path=Path(home, "bin")):
            return java
        raise JavaUnavailable(f"JAVA_HOME is {home}, which has no bin/java. {INSTALL_JDK}")
    if java := shutil.which("java"):
        return java
    import jpype

    folders = Path(os.fsdecode(jpype.getDefaultJVMPath())).resolve().parents
    if java := shutil.which("java", path=os.pathsep.join(str(f / "bin") for f in folders)):
        return java
    raise JavaUnavailable(f"There is no `java` on the PATH. {INSTALL_JDK}")


def find_jdk() -> Jdk:
    """Tries it in a process of its own, since a JVM that cannot start would end ours with 1."""
    java = _launcher()
    environment = os.environ | {"JDK_JAVA_OPTIONS": ""}  # which only the launcher reads
    # A JVM refuses two collectors, and the user's options may name one.
    for options in ((*_OPTIONS, _SMALL_COLLECTOR), _OPTIONS):
        done = subprocess.run(
            [java, *options, "-XshowSettings:properties", "-version"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment,
        )
        printed = os.fsdecode(done.stdout)
        found = dict(re.findall(r"(?m)^ +(java\.[\w.]+) = ([^\r\n]*)", printed))
        if done.returncode == 0 and "java.home" in found:
            major = int(found["java.specification.version"].partition(".")[0])
            return Jdk(Path(found["java.home"]), options + quiet_options(major))
    cause = "; ".join(printed.strip().splitlines()[:4]) or f"status {done.returncode}"
    raise JavaUnavailable(f"{java} does not start: {cause}")
