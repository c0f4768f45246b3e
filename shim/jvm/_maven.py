"""Fetches one artifact from where Maven would: the mirror in its settings, or else Central."""

from __future__ import annotations

import logging
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from ._maven_settings import central_mirror, is_offline, local_repository, user_settings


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


def with_jgo(artifact: Artifact, scratch: Path) -> Path:
    from jgo.maven import MavenContext, PythonResolver

    logging.getLogger("jgo").addHandler(logging.NullHandler())
    group, name, version, packaging, classifier = artifact.parts
    mirror = local_repository().absolute().as_uri() if is_offline() else central_mirror()
    if mirror and mirror.startswith("file:"):
        folder = Path(url2pathname(urlsplit(mirror).path), *group.split("."), name, version)
        return Path(shutil.copy(folder / artifact.file_name, scratch))
    context = MavenContext(
        resolver=PythonResolver(),
        repo_cache=scratch,
        local_repos=[],
        remote_repos=None if mirror is None else {"mirror": mirror},
        timeout=30,
    )
    component = context.project(group, name).at_version(version)
    return Path(component.artifact(classifier=classifier, packaging=packaging).resolve())


def with_mvn(artifact: Artifact, scratch: Path) -> Path:
    """Maven itself also knows the user's proxies and passwords."""
    mvn = shutil.which("mvn")
    if mvn is None:
        raise FileNotFoundError("not installed")
    options = [f"-Dartifact={artifact.coordinates}", f"-DoutputDirectory={scratch}"]
    if user_settings().is_file():  # Java's idea of the home folder ignores HOME
        options += ["--settings", str(user_settings())]
    command = [mvn, "-B", "-q", "dependency:copy", *options]
    done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, timeout=600)
    if done.returncode:
        raise RuntimeError((done.stdout or done.stderr).strip())
    return scratch / artifact.file_name
