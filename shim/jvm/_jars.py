"""The pinned jars: found, fetched once, and verified against the lock before each use."""

from __future__ import annotations

import hashlib
import json
import logging
import os
import platform
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ._errors import JavaUnavailable

RELEASES = ("1.1.0", "0.5.0", "4.x")


class Artifact(NamedTuple):
    coordinates: str  # group:artifact:version[:packaging:classifier], as Maven writes them
    sha256: str

    @property
    def parts(self) -> list[str]:
        return [*self.coordinates.split(":"), "jar", ""][:5]

    @property
    def file_name(self) -> str:
        _, name, version, packaging, classifier = self.parts
        return f"{'-'.join(filter(None, (name, version, classifier)))}.{packaging}"

    def matches(self, path: Path) -> bool:
        return hashlib.sha256(path.read_bytes()).hexdigest() == self.sha256


@cache
def locked(group: str) -> list[Artifact]:
    """The artifacts of one release, or with "protoc" the compiler for each platform."""
    lock = Path(__file__).with_name("lock.json")
    if not lock.exists():  # a checkout, where a wheel has its own copy
        lock = Path(__file__).parents[2] / "jars" / "lock.json"
    return [Artifact(*entry) for entry in json.loads(lock.read_text())[group].items()]


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("SHIM_CACHE") or user_cache_path("protoshim"))


def class_path(release: str) -> list[Path]:
    return [obtain(artifact) for artifact in locked(release)]


def protoc_artifact() -> Artifact:
    system = {"Darwin": "osx"}.get(platform.system(), platform.system().lower())
    machine = platform.machine().lower()
    machine = {"amd64": "x86_64", "arm64": "aarch_64", "aarch64": "aarch_64"}.get(machine, machine)
    for artifact in locked("protoc"):
        if artifact.parts[4] == f"{system}-{machine}":
            return artifact
    raise JavaUnavailable(f"No protoc is pinned for {system}-{machine}. Put one on the PATH.")


def obtain(artifact: Artifact) -> Path:
    """The verified file. With `SHIM_JARS` set, nothing is fetched."""
    offline = os.environ.get("SHIM_JARS")
    path = (Path(offline) if offline else cache_folder() / "jars") / artifact.file_name
    copy = "run `shim jars --copy-to DIR` on a machine with a network, and set SHIM_JARS=DIR here"
    try:
        if not path.exists():
            if offline:
                raise JavaUnavailable(
                    f"{path} is missing, and SHIM_JARS is set. To get it, {copy}."
                )
            _fetch(artifact, path, copy)
        if not artifact.matches(path):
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
    # A private folder and one rename: a killed or a rival process leaves no half-written jar.
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".fetch-") as scratch:
        for client in (_with_jgo, _with_mvn):
            try:
                fetched = client(artifact, Path(scratch))
            except Exception as error:  # the clients' errors have no common base
                problems.append(f"{client.__name__[6:]}: {str(error).partition(chr(10))[0][:160]}")
                continue
            if artifact.matches(fetched):
                fetched.chmod(0o755 if fetched.suffix == ".exe" else 0o644)
                fetched.replace(target)
                return
            problems.append(f"{client.__name__[6:]}: the download's SHA-256 is not the lock's")
    raise JavaUnavailable(
        f"Cannot fetch {artifact.coordinates} ({'; '.join(problems)}). "
        f"Check the network, or {offline_remedy}."
    )


def _with_jgo(artifact: Artifact, scratch: Path) -> Path:
    from jgo.maven import MavenContext, PythonResolver

    logging.getLogger("jgo").addHandler(logging.NullHandler())
    group, name, version, packaging, classifier = artifact.parts
    context = MavenContext(
        resolver=PythonResolver(), repo_cache=scratch, local_repos=[], timeout=30
    )
    component = context.project(group, name).at_version(version)
    return Path(component.artifact(classifier=classifier, packaging=packaging).resolve())


def _with_mvn(artifact: Artifact, scratch: Path) -> Path:
    """Maven itself knows the user's mirrors and proxies."""
    mvn = shutil.which("mvn")
    if mvn is None:
        raise FileNotFoundError("not installed")
    options = [f"-Dartifact={artifact.coordinates}", f"-DoutputDirectory={scratch}"]
    command = [mvn, "-B", "-q", "dependency:copy", *options]
    done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, timeout=600)
    if done.returncode:
        raise RuntimeError((done.stdout or done.stderr).strip())
    return scratch / artifact.file_name
