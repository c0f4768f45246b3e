"""`shim.toml`, or `[tool.shim]` in `pyproject.toml`: options that stand once for a project."""

from __future__ import annotations

import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from .._runtime.api import closest
from ..conformance._files import CannotRun
from . import output

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

SCHEMA_KEYS = ("release", "proto", "include", "descriptor-set", "jar", "maven")
_POLICY_KEYS = ("allow", "baseline")
_KEYS = {
    "": (*SCHEMA_KEYS, *_POLICY_KEYS, "type", "types", "check", "diff", "fuzz", "compat"),
    **dict.fromkeys(("check", "diff"), _POLICY_KEYS),
    "fuzz": (*_POLICY_KEYS, "impl"),
    "compat": (*_POLICY_KEYS, "also"),
}
_PATHS = ("proto", "include", "descriptor-set", "jar", "baseline")
_FOUND = "settings"


@dataclass(frozen=True)
class Settings:
    """For one command. Paths start at `folder`, and `types` has a type for each file pattern."""

    folder: Path = Path()
    values: dict[str, tuple[str, ...]] = field(default_factory=dict)
    types: dict[str, str] = field(default_factory=dict)

    def __getitem__(self, key: str) -> tuple[str, ...]:
        words = self.values.get(key, ())
        is_path = (key in _PATHS or (key == "maven" and ":" not in word) for word in words)
        return tuple(str(self.folder / x) if y else x for x, y in zip(words, is_path, strict=True))


def _table_in(path: Path) -> dict[str, Any] | None:
    try:
        text = path.read_text(encoding="utf-8-sig")
        is_ours = path.name != "pyproject.toml"
        table = tomllib.loads(text) if is_ours or "shim" in text else {}
    except (UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise CannotRun(f"{path}: {error}") from None
    found: dict[str, Any] | None = table.get("tool", {}).get("shim", table if is_ours else None)
    return found


def _checked(table: object, section: str, path: Path) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise CannotRun(f"{path}: {section} must be a table, as in [{section}].")
    found: dict[str, Any] = {}
    for given, value in table.items():
        key = given if section == "types" else given.lower().replace("_", "-")
        words = value if isinstance(value, list) else [value]
        if section != "types" and key not in _KEYS[section]:
            advice = (
                " or ".join(closest(key, _KEYS[section])) or f"one of {', '.join(_KEYS[section])}"
            )
            raise CannotRun(f"{path}: there is no setting {given!r} there. Did you mean {advice}?")
        if not section and key in ("types", *_KEYS):
            found[key] = _checked(value, key, path)
        elif not all(isinstance(word, str) for word in words):
            raise CannotRun(f"{path}: {given} takes text in quotes, or a list of such.")
        elif len(words) != 1 and (section == "types" or key in ("type", "baseline")):
            raise CannotRun(f"{path}: {given} takes one value.")
        else:
            found[key] = tuple(words)
    return found


def _search(command: str) -> Settings:
    """From here up to the top of the repository. Outside any, only here."""
    folders = [Path.cwd(), *Path.cwd().parents]
    top = next((at for at, folder in enumerate(folders) if (folder / ".git").exists()), 0)
    for folder in (Path(*[".."] * steps) for steps in range(top + 1)):
        for path in (folder / "shim.toml", folder / "pyproject.toml"):
            if path.is_file() and (table := _table_in(path)) is not None:
                values = _checked(table, "", path)
                output.warn(f"using the settings in {path}", "note")
                types = {pattern: name for pattern, [name] in values.pop("types", {}).items()}
                return Settings(folder, values | values.get(command, {}), types)
    return Settings()


def settings() -> Settings:
    context = click.get_current_context()
    if _FOUND not in context.meta:
        context.meta[_FOUND] = _search(context.command.name or "")
    found: Settings = context.meta[_FOUND]
    return found


def _ignore(context: click.Context, option: click.Parameter, is_set: bool) -> None:
    if is_set:
        context.meta[_FOUND] = Settings()


no_config_option = click.option(
    "--no-config",
    is_flag=True,
    expose_value=False,
    callback=_ignore,
    help="Ignore shim.toml and [tool.shim].",
)
