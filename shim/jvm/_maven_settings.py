"""What Maven's settings say of its central repository, and of working offline."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ._errors import JavaUnavailable


def user_settings() -> Path:
    return Path.home() / ".m2" / "settings.xml"


def _settings_files() -> list[Path]:
    """The user's, and then the installation's."""
    mvn = shutil.which("mvn")
    installed = [Path(mvn).resolve().parents[1] / "conf" / "settings.xml"] if mvn else []
    return [path for path in (user_settings(), *installed) if path.is_file()]


def _interpolated(text: str) -> str:
    known = {f"env.{name}": value for name, value in os.environ.items()}
    known["user.home"] = str(Path.home())
    return re.sub(r"\$\{([^}]*)\}", lambda name: known.get(name[1], name[0]), text.strip())


def _settings() -> Iterator[Element]:
    for path in _settings_files():
        try:
            yield ElementTree.parse(path).getroot()
        except ElementTree.ParseError as error:
            raise JavaUnavailable(f"Maven's settings, {path}, are not XML: {error}.") from None


def _text(element: Element, path: str) -> str:
    return _interpolated(element.findtext("/".join("{*}" + s for s in path.split("/")), ""))


def _by_id(path: str) -> dict[str, Element]:
    """The user's hide the installation's."""
    found: dict[str, Element] = {}
    for settings in _settings():
        for element in settings.iterfind(f"{{*}}{path}s/{{*}}{path}"):
            found.setdefault(_text(element, "id") or "default", element)
    return found


def is_offline() -> bool:
    """Only the user's settings decide that, as in Maven."""
    return user_settings().is_file() and _text(next(_settings()), "offline").lower() == "true"


def local_repository() -> Path:
    given = next(filter(None, (_text(each, "localRepository") for each in _settings())), None)
    return Path(given) if given else Path.home() / ".m2" / "repository"


def _redefined_central() -> str | None:
    """The URL that an active profile gives the repository `central`. The last one wins."""
    listed = (
        e for each in _settings() for e in each.iterfind("{*}activeProfiles/{*}activeProfile")
    )
    active, url = {_interpolated(element.text or "") for element in listed}, None
    for name, profile in _by_id("profile").items():
        if name in active or _text(profile, "activation/activeByDefault").lower() == "true":
            for repository in profile.iterfind("{*}repositories/{*}repository"):
                if _text(repository, "id") == "central":
                    if _text(repository, "releases/enabled").lower() == "false":
                        raise JavaUnavailable("Maven's settings turn its central repository off.")
                    url = _text(repository, "url")
    return url


def _covers_central(mirror_of: str, url: str | None) -> bool:
    patterns = [pattern.strip() for pattern in mirror_of.split(",")]
    if by_name := [pattern for pattern in patterns if pattern in ("central", "!central")]:
        return by_name[0] == "central"
    is_external = not re.match(r"file:|\w+://(localhost|127\.0\.0\.1)\b", url or "")
    is_http = (url or "").startswith("http:")
    wildcards = {"*": True, "external:*": is_external, "external:http:*": is_external and is_http}
    return any(wildcards.get(pattern) for pattern in patterns)


def central_mirror() -> str | None:
    """The URL that stands in for Central. A mirror of it alone comes before any pattern."""
    url = _redefined_central()
    mirrors = [m for m in _by_id("mirror").values() if _covers_central(_text(m, "mirrorOf"), url)]
    if not mirrors:
        return url and url.rstrip("/")
    chosen = next((m for m in mirrors if _text(m, "mirrorOf") == "central"), mirrors[0])
    if _text(chosen, "blocked") == "true":
        raise JavaUnavailable("Maven's settings block its central repository.")
    return _text(chosen, "url").rstrip("/")
