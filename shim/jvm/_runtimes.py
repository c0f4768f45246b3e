"""Which protobuf-java runs a user's classes: the one among their jars, or one that we supply."""

from __future__ import annotations

import re
from collections import Counter
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

from .._runtime.api import SchemaError, dialects, lazy, pools
from . import _jars
from ._class_path import FLOATS, GOOGLE, RAW_FLOATS, ClassPath, Generated, Jar
from ._errors import JavaUnavailable
from ._machine import Loader, start
from ._maven import Artifact

_VERSION = r"\d+\.\d+(?:\.\d+)?"
_FULL, _UTIL = "protobuf-java", "protobuf-java-util"


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:3]))


def _pinned(name: str) -> dict[str, Artifact]:
    """By version, the oldest first."""
    jars = (jar for group in (*_jars.RELEASES, _jars.SPARE) for jar in _jars.jars_of(group))
    found = {jar.parts[2]: jar for jar in jars if jar.parts[1] == name}
    return {version: found[version] for version in sorted(found, key=_numbers)}


def _fetched(name: str, version: str) -> Path:
    return _jars.obtain(_pinned(name).get(version) or Artifact(f"{GOOGLE}:{name}:{version}", ""))


def _version_in(jar: Jar, package: str) -> str:
    """That of a runtime inside the jar, or "" where a shaded jar has kept no trace of it."""
    poms = (text for name, text in jar.descriptions.items() if f"/{GOOGLE}/" in name)
    found = (re.search(r"(?m)^version=(\S+)", text) for text in poms)
    is_googles = jar.manifest("Bundle-SymbolicName").startswith(GOOGLE)
    return (
        jar.runtimes[package]
        or (jar.manifest("Bundle-Version") if is_googles else "")
        or next((match[1] for match in found if match), "")
    )


def _declared_version(jar: Jar) -> str:
    """The protobuf-java on which the jar's own pom.xml depends."""
    for text in (text for name, text in jar.descriptions.items() if name.endswith("pom.xml")):
        try:
            pom = ElementTree.fromstring(text.strip())
        except ElementTree.ParseError:
            continue
        properties = {
            "${" + e.tag.rpartition("}")[2] + "}": e.text for e in pom.iterfind("{*}properties/*")
        }
        for dependency in pom.iterfind("{*}dependencies/{*}dependency"):
            version = dependency.findtext("{*}version", "").strip()
            version = properties.get(version) or version
            is_runtime = dependency.findtext("{*}artifactId") in (_FULL, "protobuf-javalite")
            if is_runtime and re.fullmatch(_VERSION, version):
                return version
    return ""


def _by_style(classes: list[Generated]) -> tuple[str, str]:
    """A pinned runtime for classes that name none, and the protoc that writes such classes."""
    marks = {mark for found in classes for mark in found.marks}
    if all(found.base != "GeneratedMessageV3" for found in classes):
        return next(iter(_pinned(_FULL))), "2.x"
    if b"buildPartial0" in marks:
        release, protoc = "3.25", "3.21.10 to 3.25"
    elif b"makeExtensionsImmutable" not in marks:
        release, protoc = "3.21", "3.21"
    elif marks & FLOATS and not marks & RAW_FLOATS:
        release, protoc = "3.18", "3.18 or older"
    else:
        release, protoc = "3.19", "3.21.6 or older"
    return _jars.runtime_version(release), protoc


def _nearest(age: tuple[int, ...]) -> str:
    older = (r for r in dialects.RUNTIMES if _numbers(_jars.runtime_version(r))[:2] <= age[:2])
    return pools.DEFAULT_RUNTIME if age[0] > 3 else next(older, list(dialects.RUNTIMES)[-1])


def version_on(class_path: ClassPath) -> str:
    """Of the protobuf-java among the jars, if there is one."""
    return next((_version_in(jar, GOOGLE) for jar in class_path.jars if GOOGLE in jar.runtimes), "")


def release_on(class_path: ClassPath) -> str:
    """Our nearest model of that, for jars that have no messages of their own."""
    return _nearest(_numbers(version_on(class_path)) or (4,))


class Runtime:
    """The runtime in `package`, for those classes of `class_path` that need it."""

    def __init__(self, class_path: ClassPath, package: str) -> None:
        self.class_path, self.package = class_path, package
        self.classes = [c for c in class_path.own_classes.values() if c.runtime == package]
        self.is_lite = {found.base for found in self.classes} == {"GeneratedMessageLite"}
        self.jar = next((jar for jar in class_path.jars if package in jar.runtimes), None)
        self.generated_for = max((found.version for found in self.classes), key=_numbers)
        homes = list(dict.fromkeys(found.jar for found in self.classes))
        pinned = {_jars.jars_of(release)[0].sha256: release for release in pools.TENSORFLOW}
        self._tensorflow = next((pinned[j.sha256] for j in homes if j.sha256 in pinned), "")
        self._homes = homes
        if self.jar is None and package != GOOGLE:
            raise SchemaError(
                f"The classes in {homes[0].path.name} need protobuf as it is shaded into "
                f"{package}, which is not among the jars. Add the jar that has it."
            )

    @lazy
    def _wanted(self) -> tuple[str, str, str]:
        """The artifact to supply, its version, and why."""
        declared, source = max(
            ((_declared_version(j), j.path.name) for j in self._homes),
            key=lambda pair: _numbers(pair[0]),
        )
        if self.is_lite:
            is_early = not any(b"newMessageInfo" in found.marks for found in self.classes)
            name = "protobuf-lite" if is_early else "protobuf-javalite"
            if is_early or not declared:
                return name, list(_pinned(name))[-1], "the classes are lite and name no version"
            return name, declared, f"the pom.xml in {source} depends on it"
        choices = [(self.generated_for, "the classes were generated for it")]
        choices.append((declared, f"the pom.xml in {source} depends on it"))
        if self._tensorflow:
            choices.append(
                (
                    _jars.runtime_version(self._tensorflow),
                    f"TF Java {self._tensorflow} depends on it",
                )
            )
        version, reason = max(choices, key=lambda choice: _numbers(choice[0]))
        if version:
            return _FULL, version, reason
        version, protoc = _by_style(self.classes)
        return (
            _FULL,
            version,
            f"the classes name no version, and are in the style of protoc {protoc}",
        )

    @lazy
    def _supplied(self) -> tuple[Path, str, str]:
        """The jar, its version, and why."""
        name, version, reason = self._wanted
        try:
            path = _fetched(name, version)
        except JavaUnavailable:
            later = [v for v in _pinned(name) if _numbers(v) > _numbers(version)]
            if version in _pinned(name) or not later:
                raise
            reason = f"{version} could not be fetched, and this is the next that we pin"
            return _fetched(name, later[0]), later[0], reason
        return path, version, reason if version in _pinned(name) else f"{reason} (not pinned by us)"

    @property
    def version(self) -> str:
        """Of what really runs; "" where it does not say."""
        return _version_in(self.jar, self.package) if self.jar else self._supplied[1]

    @property
    def _lacks_tensorflow(self) -> bool:
        has_it = any(name.startswith("org.tensorflow.proto.") for name in self.class_path.classes)
        return not has_it and any(jar.uses_tensorflow for jar in self._homes)

    @property
    def supplied(self) -> str | None:
        """What we added to the user's jars, and why."""
        sentences = []
        if self.jar is None:
            name, (_, version, reason) = self._wanted[0], self._supplied
            sentences.append(
                f"The jars have no runtime, so we supplied {name} {version}: {reason}."
            )
        if self._lacks_tensorflow:
            release = pools.tensorflow_beside(self.release).release
            sentences.append(f"We supplied TF Java {release}, whose classes they use and lack.")
        return " ".join(sentences) or None

    @property
    def _meant_version(self) -> str:
        return _version_in(self.jar, self.package) if self.jar else self._wanted[1]

    @lazy
    def release(self) -> str:
        """Our nearest model, found without fetching anything."""
        version = self._meant_version
        if self._tensorflow and version == _jars.runtime_version(self._tensorflow):
            return self._tensorflow
        # What a message does lies more in its generated code, which is no newer than its runtime.
        written_by = self.generated_for or ("" if self.is_lite else _by_style(self.classes)[0])
        age = min(filter(None, map(_numbers, (written_by, version))), default=(4,))
        return _nearest(age)

    @property
    def is_modelled(self) -> bool:
        """Whether classes and runtime are the very ones that `release` is checked against."""
        pinned = _jars.runtime_version(self.release)
        is_tensorflow = self.release == self._tensorflow and len(self._homes) == 1
        is_same_code = is_tensorflow or {found.version for found in self.classes} == {pinned}
        return is_same_code and self.version == pinned and not self.is_lite

    @lazy
    def loader(self) -> Loader:
        start()  # first, since nothing need be fetched where there is no JVM
        paths = self.class_path.paths + ([] if self.jar else [self._supplied[0]])
        if self._lacks_tensorflow:
            paths += _jars.class_path(pools.tensorflow_beside(self.release).release)[:1]
        return Loader(paths, self.package, more=self._json_jars)

    def _json_jars(self) -> list[Path]:
        """protobuf-java-util of the same version, for jars that lack it."""
        if self.package != GOOGLE or _numbers(self.version) < (3,):
            raise JavaUnavailable(f"{self.class_path} has no JsonFormat, so Java cannot read JSON.")
        libraries = [jar for jar in _jars.jars_of("3.25") if jar.parts[0] != GOOGLE]
        return [_fetched(_UTIL, self.version), *map(_jars.obtain, libraries)]


@lru_cache(16)
def _runtime(package: str, *jars: Jar) -> Runtime:
    return Runtime(ClassPath(jar.path for jar in jars), package)


def runtime_of(class_path: ClassPath, class_name: str = "") -> Runtime:
    """A class's runtime, or else that of most classes. A jar may have shaded several."""
    class_path.require_messages()
    own = class_path.own_classes
    commonest = Counter(found.runtime for found in own.values()).most_common(1)[0][0]
    return _runtime(own[class_name].runtime if class_name in own else commonest, *class_path.jars)
