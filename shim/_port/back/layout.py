"""Where each class goes in a port that `--package` makes a Python library."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from ..analysis.spelling import free_name, snake_case
from ..model.symbols import ClassInfo
from ..testing import junit

TESTS, SCHEMAS = "tests", "schemas"


def _stem(cls: ClassInfo) -> str:
    """pytest's own way to name a file of tests."""
    name = snake_case(cls.simple_name).lower()
    is_named = name.startswith("test_") or not junit.has_tests(cls)
    return name if is_named else f"test_{name.removesuffix('_tests').removesuffix('_test')}"


def _shared(paths: Sequence[list[str]]) -> list[str]:
    levels = takewhile(lambda names: len(set(names)) == 1, zip(*paths, strict=False))
    return [names[0] for names in levels]


def place_modules(
    classes: Sequence[ClassInfo], package: str, is_test: Callable[[ClassInfo], bool]
) -> None:
    """`package` takes the place of the Java package that has all of them, but for the tests."""
    paths = {cls: [*filter(None, cls.package.split("."))] for cls in classes}
    common = _shared([path for cls, path in paths.items() if not is_test(cls)])

    def folders(cls: ClassInfo) -> Iterator[str]:
        yield TESTS if is_test(cls) else package
        shared = len(_shared([common, paths[cls]]))
        names = (snake_case(name).lower() for name in paths[cls][shared:])
        yield from (f"{name}_" if name == SCHEMAS else name for name in names)

    homes = {cls: list(folders(cls)) for cls in classes}
    taken = {".".join(home[:end]) for home in homes.values() for end in range(len(home) + 1)}
    taken.add(f"{package}.{SCHEMAS}")
    for cls, home in homes.items():
        wanted = ".".join([*home, _stem(cls)])
        cls.module = free_name(f"{wanted}_" if wanted in taken else wanted, taken)
        taken.add(cls.module)
