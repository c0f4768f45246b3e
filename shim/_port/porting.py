"""Reads a program and translates it."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from .._jdk.porting.launch import STACK_BYTES
from .._jdk.public import LIBRARIES
from ..jvm._machine import jdk_class, jdk_version, start
from .analysis.facts import Platform
from .analysis.reach import with_reached
from .back.layout import place_modules
from .back.namespace import home_of
from .front.declarations import read_units
from .front.jars import Jars
from .front.javac import Compilation, DoesNotCompile, converts_operands_late
from .front.sources import Source
from .model import nodes as n
from .model.problems import CannotPort
from .model.walking import find
from .outside.ways import Asked, Ways, within
from .passes import Observer
from .projects.contents import contents
from .projects.libraries import PortedLibrary
from .targets import Target
from .testing import junit
from .translation import Translation, translate

T = TypeVar("T")
_FRAMES = 100_000
_NO_WAYS = Asked()


@dataclass(frozen=True)
class Port:
    translation: Translation
    target: Target
    compilation: Compilation
    modules: dict[str, str]  # those of the classes, and the bridge's stubs
    files: dict[Path, bytes]  # all else that belongs to it


def _with_deep_stack(work: Callable[[], T]) -> T:
    """A long builder chain, or a long chain of `else if`, is a deep tree."""
    result = Future[T]()

    def run() -> None:
        jdk_class("java.lang.Thread").attachAsDaemon()
        try:
            result.set_result(work())
        except RecursionError:
            result.set_exception(CannotPort("the Java is nested too deeply."))
        except BaseException as error:
            result.set_exception(error)
        finally:
            jdk_class("java.lang.Thread").detach()

    frames, size = sys.getrecursionlimit(), threading.stack_size(STACK_BYTES)
    sys.setrecursionlimit(_FRAMES)
    try:
        (thread := threading.Thread(target=run, daemon=True)).start()
        thread.join()
    finally:
        threading.stack_size(size)
        sys.setrecursionlimit(frames)
    return result.result()


def _advice(error: DoesNotCompile, target: Target) -> str:
    if not error.missing:
        return ""
    return (
        f"\n{', '.join(error.missing[:5])} could not be found in release {target.release}. "
        "For a class of your own, add its source file or folder; for a schema, --proto FILE or "
        "--jar FILE; for a library, --jar FILE; for another release of TF Java, --release."
    )


def _needs_grpc(names: Iterable[str]) -> bool:
    return any(name.startswith("io.grpc") or name.endswith("Grpc") for name in names)


def _read(
    sources: Sequence[Source], target: Target, folder: Path
) -> tuple[list[n.Unit] | DoesNotCompile, Target, Compilation]:
    """With gRPC's jars too, if javac shows that the program uses them."""
    compilation = Compilation(sources, target.class_path, folder)
    found: list[n.Unit] | DoesNotCompile
    try:
        found = with_reached(*read_units(compilation))
        calls = find(n.Call, *(unit.declaration for unit in found))
        names = [call.method.owner.top.name for call in calls if not call.method.owner.is_own]
    except DoesNotCompile as error:
        found, names = error, error.missing
    if target.with_grpc and _needs_grpc(names):
        return _read(sources, target.with_grpc(), folder)
    return found, target, compilation


def port(
    sources: Sequence[Source],
    targets: Iterable[Target],
    folder: Path,
    observe: Observer | None = None,
    has_scripts: bool = False,
    asked: Asked = _NO_WAYS,
    libraries: Sequence[PortedLibrary] = (),
    package: str = "",
) -> Port:
    """Against the first target with which the Java compiles. `folder` is for javac."""
    everything = [*sources, *(source for library in libraries for source in library.sources)]

    def translated(units: list[n.Unit], target: Target, compilation: Compilation) -> Port:
        classes = [unit.declaration.cls for unit in units]
        own = [cls for cls in classes if not cls.library]
        if package:
            paths = {source.path for source in sources if source.is_test}
            tests = {unit.declaration.cls for unit in units if unit.path in paths}
            place_modules(own, package, lambda cls: cls in tests or junit.has_tests(cls))
            target = replace(target, package=package)
        home = package or home_of(own)
        for cls in (cls for cls in classes if cls.library):
            cls.home = within(home, LIBRARIES)
        library = target.library()
        library.outside = ways = Ways(asked, home, library, Jars(target.class_path))
        platform = Platform(library, converts_operands_late, jdk_version(), has_scripts, package)
        translation = translate(units, platform, ways, observe)
        return Port(translation, target, compilation, *contents(translation, target, libraries))

    def work() -> Port:
        refusals = []
        for each in targets:
            units, target, compilation = _read(everything, each, folder)
            if isinstance(units, DoesNotCompile):
                refusals.append((units, target))
                if units.is_syntax:
                    break
            elif units:
                return translated(units, target, compilation)
            else:
                raise CannotPort("there is no class in these files.")
        nearest = min(refusals, key=lambda refusal: refusal[0].count)
        raise CannotPort(f"{nearest[0]}{_advice(*nearest)}")

    start()
    return _with_deep_stack(work)
