"""The pinned jars: found, fetched once, and verified against the lock before each use."""

from __future__ import annotations

import hashlib
import json
import os
import platform
import tempfile
import zipfile
from functools import cache
from pathlib import Path

from .._runtime.api import dialects, pools
from .._urls import scrubbed
from . import _maven, _maven_settings
from ._errors import JavaUnavailable
from ._maven import Artifact

RELEASES = (*dialects.TENSORFLOW, *dialects.RUNTIMES)
SPARE = "spare runtimes"  # for a user's jars that come without theirs
GRPC = "grpc"  # grpc-java, and its plugin for protoc
ASM = "asm"  # with which a proof records the calls of the Java


def _is_intact(artifact: Artifact, path: Path) -> bool:
    if not artifact.sha256:  # a version that a user's jar asks for, and that we have not pinned
        return zipfile.is_zipfile(path)
    return hashlib.sha256(path.read_bytes()).hexdigest() == artifact.sha256


@cache
def _lock() -> dict[str, dict[str, str]]:
    lock = Path(__file__).with_name("lock.json")
    if not lock.exists():  # a checkout, where a wheel has its own copy
        lock = Path(__file__).parents[2] / "jars" / "lock.json"
    return dict(json.loads(lock.read_text()))


def groups() -> list[str]:
    return list(_lock())


def locked(group: str) -> list[Artifact]:
    """The jars of one entry of the lock, and any protoc that it has for each platform."""
    return [Artifact(*entry) for entry in _lock()[group].items()]


def _folder_from(variable: str) -> Path | None:
    """Absolute, since protoc, javac and Maven run in folders of their own."""
    folder = os.environ.get(variable)
    return Path(os.path.expanduser(folder)).absolute() if folder else None


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return _folder_from("SHIM_CACHE") or user_cache_path("protoshim")


def jar_folder() -> Path:
    return _folder_from("SHIM_JARS") or cache_folder() / "jars"


def jars_of(group: str) -> list[Artifact]:
    return [artifact for artifact in locked(group) if artifact.parts[3] == "jar"]


def runtime_version(release: str) -> str:
    return next(jar.parts[2] for jar in jars_of(release) if jar.parts[1] == "protobuf-java")


def class_path(release: str) -> list[Path]:
    return [obtain(artifact) for artifact in jars_of(release)]


def protoc_artifact(group: str = pools.DEFAULT_RUNTIME) -> Artifact:
    system = {"Darwin": "osx"}.get(platform.system(), platform.system().lower())
    machine = platform.machine().lower()
    machine = {"amd64": "x86_64", "arm64": "aarch_64", "aarch64": "aarch_64"}.get(machine, machine)
    for artifact in locked(group):
        if artifact.parts[4] == f"{system}-{machine}":
            return artifact
    raise JavaUnavailable(f"No protoc is pinned for {system}-{machine}. Put one on the PATH.")


def obtain(artifact: Artifact) -> Path:
    """The verified file. With `SHIM_JARS` set, nothing is fetched."""
    offline = _folder_from("SHIM_JARS")
    path = jar_folder() / artifact.file_name
    copy = "run `shim jars --copy-to DIR` on a machine with a network, and set SHIM_JARS=DIR here"
    try:
        if not path.exists():
            if offline:
                raise JavaUnavailable(
                    f"{path} is missing, and SHIM_JARS is set. To get it, {copy}."
                )
            _fetch(artifact, path, copy)
        if not _is_intact(artifact, path):
            remedy = f"To replace it, {copy}" if offline else "Delete it, and it is fetched again"
            raise JavaUnavailable(f"{path} is corrupt: its SHA-256 is not the lock's. {remedy}.")
    except OSError as error:
        raise JavaUnavailable(
            f"Cannot use {path}: {error.strerror}. Set SHIM_CACHE to a folder that you can write."
        ) from None
    return path


def _fetch(artifact: Artifact, target: Path, offline_remedy: str) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    problems = []
    is_offline = _maven_settings.is_offline()
    mirror = None if is_offline else _maven_settings.central_mirror()
    source = " from the mirror in Maven's settings" if mirror else ""
    source = " from Maven's local repository, as its settings say offline" if is_offline else source
    clients = [("jgo", _maven.with_jgo), *([] if is_offline else [("mvn", _maven.with_mvn)])]
    # A private folder and one rename: a killed or a rival process leaves no half-written jar.
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".fetch-") as scratch:
        for name, client in clients:
            try:
                fetched = client(artifact, Path(scratch))
            except Exception as error:  # the clients' errors have no common base
                cause = scrubbed(str(error), [mirror or ""]).partition("\n")[0]
                problems.append(f"{name}: {cause[:160]}")
                continue
            if _is_intact(artifact, fetched):
                fetched.chmod(0o755 if fetched.suffix == ".exe" else 0o644)
                fetched.replace(target)
                return
            problems.append(f"{name}: the download's SHA-256 is not the lock's")
    raise JavaUnavailable(
        f"Cannot fetch {artifact.coordinates}{source} ({'; '.join(problems)}). "
        f"Check the network, or {offline_remedy}."
    )
