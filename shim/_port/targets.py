"""What a program is compiled against: a class path for javac, and our classes for its schema."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from .._loading.descriptor_sets import checked_release, pool_of
from .._loading.jars import read_schema
from .._loading.loading import from_files, proto_files
from .._runtime.api import Pool, naming, pools
from ..jvm import _compiler, _jars
from ..jvm._class_path import ClassPath
from ..jvm._runtimes import runtime_of
from .back.namespace import is_taken
from .front.sources import Source
from .library.classes import Library
from .model.problems import CannotPort

_PREFIX = "schemas"


@dataclass(frozen=True)
class Target:
    release: str
    class_path: list[Path]
    bundled: Pool
    own: Pool | None = None
    runtime: str | None = None  # the version in the user's jars
    is_compiled_here: bool = False  # from `.proto` files
    with_grpc: Callable[[], Target] | None = None  # its jars are fetched only for those who ask

    @property
    def description(self) -> str:
        if self.own or self.release not in pools.TENSORFLOW:
            return f"protobuf-java {self.runtime or self.release}"
        return f"TF Java {self.release}"

    @property
    def prefix(self) -> str:
        """For the user's schema, if one of its packages has a name that Python needs."""
        tops = (
            {naming.python_package(file).partition(".")[0] for file in self.own.files()}
            if self.own
            else set()
        )
        return _PREFIX if any(map(is_taken, tops)) else ""

    def library(self) -> Library:
        return Library([*filter(None, [self.own]), self.bundled, pools.PROTOBUF], self.prefix)


def _of_release(release: str, more: Sequence[Path] = ()) -> Target:
    tensorflow = pools.tensorflow_beside(release)
    jars = _jars.class_path(release) + _jars.class_path(tensorflow.release)[:1]
    # Programs lean on Guava, which the newest protobuf no longer brings along.
    guava = [_jars.obtain(j) for j in _jars.jars_of(tensorflow.release) if j.parts[1] == "guava"]
    return Target(release, list(dict.fromkeys([*more, *jars, *guava])), tensorflow)


def _of_jars(class_path: ClassPath, release: str | None) -> Target:
    files, in_jars, problems = read_schema(class_path)
    if problems:
        raise CannotPort(problems[0])
    runtime = runtime_of(class_path)
    release = checked_release(release) if release else runtime.release
    own = (f for f in files if f.getName() in in_jars and not pools.PROTOBUF.provides(f.getName()))
    pinned = _of_release(release, runtime.loader.paths)  # for JSON, and Guava
    return Target(
        release, pinned.class_path, pinned.bundled, pool_of(own, release), runtime.version
    )


def _keep_what_is_used(class_path: ClassPath, sources: Sequence[Source]) -> None:
    """A library may have messages of its own, on a runtime that it has shaded."""
    words = {word for source in sources for word in re.findall(r"\w+", source.text)}
    own = class_path.own_classes
    used = {own[name].runtime for name in own if words >= set(name.split("$")[0].split("."))}
    class_path.classes = {n: c for n, c in class_path.classes.items() if c.runtime in used}


def targets(
    release: str | None,
    protos: Sequence[str] = (),
    include: Sequence[str] = (),
    jars: Sequence[str] = (),
    sources: Sequence[Source] = (),
) -> Iterator[Target]:
    """With no schema and no release given, each of TensorFlow's, the default first."""
    for target in _targets(release, protos, include, jars, sources):
        yield replace(target, with_grpc=partial(_with_grpc, target, jars))


def _with_grpc(target: Target, jars: Sequence[str]) -> Target:
    """The user's own grpc-java comes first, then ours, which needs a newer Guava than protobuf."""
    own = ClassPath(jars).paths if jars else []
    files = target.own.own_closure() if target.own and target.own.sources else []
    has_services = target.is_compiled_here and any(file.services for file in files)
    stubs = _compiler.compiled(files, target.release, True)[:1] if has_services else []
    paths = [*own, *_jars.class_path(_jars.GRPC), *stubs, *target.class_path]
    return replace(target, class_path=list(dict.fromkeys(paths)))


def _targets(
    release: str | None,
    protos: Sequence[str],
    include: Sequence[str],
    jars: Sequence[str],
    sources: Sequence[Source],
) -> Iterator[Target]:
    class_path = ClassPath(jars) if jars else None
    more = class_path.paths if class_path else []
    if class_path:
        _keep_what_is_used(class_path, sources)
    if protos:
        release = checked_release(release)
        own = from_files(proto_files(protos, include, release), release)._pool
        pinned = _of_release(release, more)
        files = own.own_closure()
        classes = _compiler.compiled(files, release, False)[:1] if own.sources else []
        yield Target(
            release, classes + pinned.class_path, pinned.bundled, own, is_compiled_here=True
        )
    elif class_path and class_path.own_classes:
        yield _of_jars(class_path, release)
    else:
        for name in (
            [release] if release else dict.fromkeys([pools.DEFAULT_RELEASE, *pools.TENSORFLOW])
        ):
            yield _of_release(name, more)
