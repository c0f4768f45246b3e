"""The JVM, and a class loader for each set of jars."""

from __future__ import annotations

import faulthandler
import gc
import os
import sys
import threading
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from .._runtime.api import lazy
from . import _jars
from ._errors import JavaUnavailable
from ._jdk import INSTALL_JDK, find_jdk

_GOOGLE = "com.google.protobuf"
_starting = threading.Lock()
_is_forked = False


def start() -> Any:
    """Starts the JVM, or joins the one that is running. Gives the `jpype` module."""
    import jpype

    _refuse_after_fork()
    with _starting:
        if not jpype.isJVMStarted():
            try:
                jdk = find_jdk()
                library = _library_in(jdk.home)
                # The JVM handles segmentation faults of its own. JPype's guide asks that Python's
                # handler be off, and pytest turns it on.
                faulthandler.disable()
                jpype.startJVM(*jdk.options, jvmpath=library, interrupt=False)
                if threading.current_thread() is not threading.main_thread():
                    # Or the JVM would wait for this thread at exit, long after it has ended.
                    jpype.JClass("java.lang.Thread").detach()
            except JavaUnavailable:
                raise
            except (OSError, ValueError, RuntimeError) as error:
                cause = str(error).partition(". ")[0]
                raise JavaUnavailable(f"No JVM could be started ({cause}). {INSTALL_JDK}") from None
    return jpype


def _library_in(home: Path) -> str:
    """JPype knows each platform's layout, but takes the folder only from JAVA_HOME."""
    import jpype

    given = os.environ.get("JAVA_HOME")
    os.environ["JAVA_HOME"] = str(home)
    try:
        return os.fsdecode(jpype.getDefaultJVMPath())
    finally:
        if given is None:
            del os.environ["JAVA_HOME"]
        else:
            os.environ["JAVA_HOME"] = given


def _abandon_jvm() -> None:
    """A forked child has none of the JVM's threads, so all that waits for them would hang."""
    global _is_forked, _starting
    was_starting, _starting = _starting.locked(), threading.Lock()
    jpype = sys.modules.get("jpype")
    if jpype and (was_starting or jpype.isJVMStarted()):
        import jpype.config as config

        _is_forked, config.onexit = True, False
        gc.callbacks[:] = [c for c in gc.callbacks if getattr(c, "__module__", "") != "_jpype"]


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_abandon_jvm)


def _refuse_after_fork() -> None:
    if _is_forked:
        raise JavaUnavailable(
            "This process was forked after the JVM had started, and a JVM does not survive that. "
            'Start workers with multiprocessing.get_context("spawn"), or fork before Java is used.'
        )


@cache
def _jdk_class(name: str) -> Any:
    return start().JClass(name)


def jdk_class(name: str) -> Any:
    _refuse_after_fork()
    return _jdk_class(name)


def jdk_version() -> int:
    return int(jdk_class("java.lang.Runtime").version().feature())


class Loader:
    """The classes of some jars, apart from the application's and from every other release's."""

    def __init__(
        self,
        paths: Sequence[Path],
        runtime: str = _GOOGLE,
        more: Callable[[], list[Path]] | None = None,
        parent: Loader | None = None,
    ) -> None:
        """`runtime` is protobuf's package here. `more` gives the jars of JSON, if it is lacking."""
        self.paths, self._runtime, self._more = list(paths), runtime, more
        urls = [jdk_class("java.io.File")(str(path)).toURI().toURL() for path in paths]
        above = (
            parent._loader
            if parent
            else jdk_class("java.lang.ClassLoader").getPlatformClassLoader()
        )
        self._loader: Any = jdk_class("java.net.URLClassLoader")(urls, above)
        self._classes: dict[str, Any] = {}

    def __getitem__(self, binary_name: str) -> Any:
        _refuse_after_fork()
        if binary_name not in self._classes:
            self._classes[binary_name] = start().JClass(self.initialized(binary_name))
        return self._classes[binary_name]

    def initialized(self, binary_name: str) -> Any:
        return jdk_class("java.lang.Class").forName(binary_name, True, self._loader)

    def owns(self, java_object: Any) -> bool:
        return bool(self._loader.equals(java_object.getClass().getClassLoader()))

    def has(self, binary_name: str) -> bool:
        _refuse_after_fork()
        return self._loader.getResource(binary_name.replace(".", "/") + ".class") is not None

    def relocated(self, name: str) -> str:
        """The name that a class has here, where a shaded jar has moved protobuf's own."""
        return (
            name
            if self.has(name) or not name.startswith(_GOOGLE)
            else name.replace(_GOOGLE, self._runtime, 1)
        )

    def has_protobuf(self, name: str) -> bool:
        return self.has(f"{self._runtime}.{name}")

    def protobuf(self, name: str) -> Any:
        loader = self._with_json if name.startswith("util.") else self
        return loader[f"{self._runtime}.{name}"]

    @lazy
    def _with_json(self) -> Loader:
        if self._more is None or self.has_protobuf("util.JsonFormat"):
            return self
        return Loader(self._more(), self._runtime, parent=self)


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
