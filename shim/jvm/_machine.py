"""The JVM, and a class loader for each set of jars."""

from __future__ import annotations

import os
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from . import _jars
from ._errors import JavaUnavailable

INSTALL_JDK = (
    "Install JDK 17 or newer (Debian and Ubuntu: `sudo apt install default-jdk-headless`; "
    "macOS: `brew install --cask temurin`), or point JAVA_HOME at one."
)
_starting = threading.Lock()


def start() -> Any:
    """Starts the JVM, or joins the one that is running. Gives the `jpype` module."""
    import jpype

    with _starting:
        if not jpype.isJVMStarted():
            try:
                # -Xrs and interrupt=False leave Ctrl-C and other signals to Python.
                jpype.startJVM("-Xrs", "-Xss16m", "-XX:+UseSerialGC", *_quiet(), interrupt=False)
            except (OSError, ValueError, RuntimeError) as error:
                cause = str(error).partition(". ")[0]
                raise JavaUnavailable(f"No JVM could be started ({cause}). {INSTALL_JDK}") from None
    return jpype


def _quiet() -> list[str]:
    """From JDK 24, loading JPype and running protobuf 3 print warnings unless allowed."""
    import jpype

    release = Path(os.fsdecode(jpype.getDefaultJVMPath())).resolve().parents[2] / "release"
    lines = release.read_text().splitlines() if release.exists() else []
    version = next((line for line in lines if line.startswith("JAVA_VERSION=")), '"0"')
    major = version.split('"')[1].partition(".")[0].partition("-")[0]
    allow = ["--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow"]
    return allow if major.isdigit() and int(major) >= 24 else []


@cache
def jdk_class(name: str) -> Any:
    return start().JClass(name)


def jdk_version() -> int:
    return int(jdk_class("java.lang.Runtime").version().feature())


class Loader:
    """The classes of some jars, apart from the application's and from every other release's."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = list(paths)
        urls = [jdk_class("java.io.File")(str(path)).toURI().toURL() for path in paths]
        parent = jdk_class("java.lang.ClassLoader").getPlatformClassLoader()
        self._loader = jdk_class("java.net.URLClassLoader")(urls, parent)
        self._classes: dict[str, Any] = {}

    def __getitem__(self, binary_name: str) -> Any:
        if binary_name not in self._classes:
            found = jdk_class("java.lang.Class").forName(binary_name, True, self._loader)
            self._classes[binary_name] = start().JClass(found)
        return self._classes[binary_name]

    def owns(self, java_object: Any) -> bool:
        return bool(self._loader.equals(java_object.getClass().getClassLoader()))

    def protobuf(self, name: str) -> Any:
        return self["com.google.protobuf." + name]


_loaders: dict[tuple[Path, ...], Loader] = {}


def loader_for(paths: Sequence[Path]) -> Loader:
    return _loaders.get(tuple(paths)) or _loaders.setdefault(tuple(paths), Loader(paths))


_releases: dict[str, Loader] = {}


def is_from(release: str, java_object: Any) -> bool:
    return release in _releases and _releases[release].owns(java_object)


def release_loader(release: str) -> Loader:
    if release not in _jars.RELEASES:
        raise ValueError(f"Unknown release {release!r}; choose from {', '.join(_jars.RELEASES)}.")
    if release not in _releases:
        start()  # first, since nothing need be fetched where there is no JVM
        _releases[release] = loader_for(_jars.class_path(release))
    return _releases[release]
