"""Modules that stand for Java packages. A class is made when it is first imported."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

from ..._jdk.exports import HIDING_BUILTINS, JDK_EXPORTS
from ..._jdk.lang import enums
from ..messages.hints import closest
from ..schema import naming, pools
from ..schema.specs import Pool
from .assembly import class_of
from .exports import EXPORTS

Members = dict[str, Callable[[str], object]]  # each name, with what makes the class of that name


class _Package(ModuleType):
    """Takes `from package.Outer import Inner` too, as Java's imports do."""

    _members: Members

    def __getattr__(self, name: str) -> object:
        if name not in self._members:
            raise AttributeError(_not_here(self, name))
        return vars(self).setdefault(name, self._members[name](name))

    def __setattr__(self, name: str, value: object) -> None:
        # Such an import would put the stand-in module where the class belongs.
        if not (isinstance(value, _Package) and name in self._members):
            super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        return sorted({*vars(self), *self._members})


def serve(module_name: str, members: Members) -> None:
    module = sys.modules[module_name]
    vars(module).update(_members=members, __all__=sorted(members.keys() - HIDING_BUILTINS))
    module.__class__ = _Package
    if _NestedImports not in sys.meta_path:
        sys.meta_path.append(_NestedImports)


def members_of(pool: Pool, index: dict[str, str]) -> Members:
    def make(name: str) -> object:
        file = pool.file(index[name])
        return class_of((naming.service_members(file) | naming.package_members(file))[name], name)

    return dict.fromkeys(index, make)


def exported_members(exported: dict[str, tuple[str, str]]) -> Members:
    def find(name: str) -> object:
        module, original = exported[name]
        return getattr(import_module(module), original)

    return dict.fromkeys(exported, find)


def bundled_members(java_package: str) -> Members:
    members = exported_members(EXPORTS.get(java_package, {}))
    for pool in reversed(pools.PLAIN):  # so that the default release wins
        members |= members_of(pool, pool.package_index(java_package))
    return members


def serve_bundled(module_name: str) -> None:
    java_package = module_name.removeprefix("shim.")
    serve(module_name, bundled_members(pools.OLD_SPELLINGS.get(java_package, java_package)))


def serve_jdk(module_name: str) -> None:
    from ..._jdk.porting.as_json import teach_json

    teach_json()
    serve(module_name, exported_members(JDK_EXPORTS[module_name.removeprefix("shim.")]))


def serve_release(module_name: str) -> None:
    """For a package under `shim.tf_1_2` or its kin."""
    for pool in pools.TENSORFLOW.values():
        if module_name.startswith(pool.named_root + "."):
            java_package = module_name.removeprefix(pool.named_root + ".")
            serve(module_name, members_of(pool, pool.package_index(java_package)))


def _nested_homes(java_package: str, name: str) -> list[str]:
    """The outer classes of the package that hold `name`. Many moved into one with 1.1.0."""
    return [
        f"{naming.python_package(file)}.{naming.outer_class_name(file)} ({pool.release})"
        for pool in pools.BUNDLED
        for file in map(pool.file, dict.fromkeys(pool.package_index(java_package).values()))
        if name in naming.nested_members(file)
    ]


def _not_here(package: _Package, name: str) -> str:
    problem = f"{package.__name__} has no {name!r}."
    if not name[:1].isupper():
        return problem
    if name.startswith(("GeneratedMessage", "AbstractMessage")):
        return f"{problem} The base of every message is shim.com.google.protobuf.Message."
    homes = [
        f"{pool.root_of(home, name)}.{home} ({pool.release})"
        for pool in pools.BUNDLED
        for home in pool.packages()
        if name in pool.package_index(home)
    ]
    homes += [f"shim.{home}" for home, names in (EXPORTS | JDK_EXPORTS).items() if name in names]
    homes = _nested_homes(re.sub(r"^shim\.(tf_\w+\.)?", "", package.__name__), name) + homes
    if homes and package.__name__.startswith("shim."):
        return f"{problem} Import it from {' or '.join(homes)}."
    matches = closest(name, package._members)
    return f"{problem} Did you mean {' or '.join(matches)}?" if matches else problem


class _NestedImports:
    """The last finder asked. It makes a module of a class, and explains names that are missing."""

    @classmethod
    def find_spec(
        cls, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        parent_name, _, name = fullname.rpartition(".")
        parent = sys.modules.get(parent_name)
        if not isinstance(parent, _Package):
            return None
        if name in parent._members:
            return ModuleSpec(fullname, cls, loader_state=getattr(parent, name), is_package=True)  # type: ignore[arg-type]
        if name[:1].isupper():
            raise ImportError(_not_here(parent, name), name=fullname)
        return None

    @staticmethod
    def create_module(spec: ModuleSpec) -> None:
        """The default module will do."""

    @staticmethod
    def exec_module(module: ModuleType) -> None:
        assert module.__spec__
        owner = module.__spec__.loader_state
        names = (name for name in dir(owner) if not name.startswith("_"))
        serve(module.__name__, dict.fromkeys(names, lambda name: getattr(owner, name)))
        # As in Java, `*` gives the nested types, or an enum's constants.
        wanted = owner if issubclass(owner, enums.JavaEnum) else type
        exported = (name for name in module.__all__ if isinstance(getattr(owner, name), wanted))
        vars(module)["__all__"] = list(exported)
