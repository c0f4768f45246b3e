"""What a program is compiled against: a class path for javac, and our classes for its schema."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from .._loading.descriptor_sets import checked_release, pool_of
from .._loading.jars import wanted_schema
from .._loading.loading import from_files, proto_files
from .._runtime.api import Pool, naming, pools
from ..jvm import _compiler, _jars
from ..jvm._class_path import ClassPath
from ..jvm._runtimes import release_on, runtime_of, version_on
from .back.layout import SCHEMAS
from .back.namespace import is_taken
from .front.sources import Source
from .library.classes import Library


@dataclass(frozen=True)
class Given:
    """What the user, or their build, has said."""

    release: str | None = None
    protos: Sequence[str] = ()
    include: Sequence[str] = ()
    jars: Sequence[str] = ()
    named: Sequence[Path] = ()  # the jars whose schemas are wanted whole, if any is used
    generated: Sequence[Path] = ()  # those of the project's own schema, wanted in any case
    sources: Sequence[Source] = ()
    is_project: bool = False

    @cached_property
    def _words(self) -> set[str]:
        return {word for source in self.sources for word in re.findall(r"\w+", source.text)}

    def mentions(self, class_name: str) -> bool:
        return self._words >= set(class_name.split("$")[0].split("."))


@dataclass(frozen=True)
class Target:
    release: str
    class_path: list[Path]
    bundled: Pool
    own: Pool | None = None
    runtime: str | None = None  # the version in the user's jars
    is_compiled_here: bool = False  # from `.proto` files
    with_grpc: Callable[[], Target] | None = None  # its jars are fetched only for those who ask

    spare: Sequence[Path] = ()  # those of the jars that we have added, in case they are used
    package: str = ""  # the Python library that the port becomes

    @property
    def description(self) -> str:
        if self.own or self.release not in pools.TENSORFLOW:
            return f"protobuf-java {self.runtime or self.release}"
        return f"TF Java {self.release}"

    @property
    def is_modelled(self) -> bool:
        return self.runtime in (None, _jars.runtime_version(self.release))

    @property
    def prefix(self) -> str:
        """For the user's schema: in a library, or if Python needs one of its packages' names."""
        if self.package:
            return f"{self.package}.{SCHEMAS}"
        tops = (
            {naming.python_package(file).partition(".")[0] for file in self.own.files()}
            if self.own
            else set()
        )
        return SCHEMAS if any(map(is_taken, tops)) else ""

    def library(self) -> Library:
        return Library([*filter(None, [self.own]), self.bundled, pools.PROTOBUF], self.prefix)


def _of_release(release: str, more: Sequence[Path] = ()) -> Target:
    tensorflow = pools.tensorflow_beside(release)
    jars = _jars.class_path(release) + _jars.class_path(tensorflow.release)[:1]
    # Programs lean on Guava, which the newest protobuf no longer brings along.
    guava = [_jars.obtain(j) for j in _jars.jars_of(tensorflow.release) if j.parts[1] == "guava"]
    paths = list(dict.fromkeys([*more, *jars, *guava]))
    has_runtime = any(path.name.startswith("protobuf-java") for path in more)
    needed = [*more, *(path for path in jars if "protobuf-java" in path.name and not has_runtime)]
    return Target(release, paths, tensorflow, spare=[path for path in paths if path not in needed])


def _of_jars(class_path: ClassPath, given: Given) -> Target:
    runtime = runtime_of(class_path)
    release = checked_release(given.release) if given.release else runtime.release
    own = wanted_schema(class_path, [*given.named, *given.generated], given.mentions)
    pinned = _of_release(release, runtime.loader.paths)  # for JSON, and Guava
    return replace(pinned, own=pool_of(own, release), runtime=runtime.version)


def _keep_what_is_used(class_path: ClassPath, given: Given) -> None:
    """A library may have messages of its own, on a runtime that it has shaded."""
    own = class_path.own_classes
    used = {own[name].runtime for name in own if given.mentions(name)}
    used |= {found.runtime for found in own.values() if found.jar.path in given.generated}
    class_path.classes = {n: c for n, c in class_path.classes.items() if c.runtime in used}


def targets(given: Given) -> Iterator[Target]:
    """With no schema and no release given, each of TensorFlow's, the default first."""
    for target in _targets(given):
        yield replace(target, with_grpc=partial(_with_grpc, target, given.jars))


def _with_grpc(target: Target, jars: Sequence[str]) -> Target:
    """The user's own grpc-java comes first, then ours, which needs a newer Guava than protobuf."""
    own = ClassPath(jars).paths if jars else []
    files = target.own.own_closure() if target.own and target.own.sources else []
    has_services = target.is_compiled_here and any(file.services for file in files)
    stubs = _compiler.compiled(files, target.release, True)[:1] if has_services else []
    paths = [*own, *_jars.class_path(_jars.GRPC), *stubs, *target.class_path]
    return replace(target, class_path=list(dict.fromkeys(paths)))


def _targets(given: Given) -> Iterator[Target]:
    class_path = ClassPath(given.jars)
    _keep_what_is_used(class_path, given)
    release, version = given.release, version_on(class_path) or None
    if given.is_project and not release:
        release = release_on(class_path)
    if given.protos:
        release = checked_release(release)
        own = from_files(proto_files(given.protos, given.include, release), release)._pool
        pinned = _of_release(release, class_path.paths)
        classes = _compiler.compiled(own.own_closure(), release, False)[:1] if own.sources else []
        paths = classes + pinned.class_path
        yield replace(pinned, class_path=paths, own=own, runtime=version, is_compiled_here=True)
    elif class_path.own_classes:
        yield _of_jars(class_path, given)
    else:
        names = [release] if release else [pools.DEFAULT_RELEASE, *pools.TENSORFLOW]
        for name in dict.fromkeys(names):
            yield replace(_of_release(name, class_path.paths), runtime=version)
