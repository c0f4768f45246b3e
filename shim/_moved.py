"""Private modules that pickles of earlier releases name, and where their classes are today."""

from __future__ import annotations

from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_MOVED = {
    "shim._codegen.loading": "shim._loading.loading",
    "shim._runtime.formats.json_printer": "shim._runtime.formats.json.printer",
    "shim._runtime.formats.text_parser": "shim._runtime.formats.text.parser",
    "shim._runtime.interop": "shim._interop",
    "shim._runtime.values.objects": "shim._jdk.lang.objects",
    "shim._runtime.values.text": "shim._jdk.lang.text",
    "shim._runtime.jdk.guava": "shim._jdk.guava.collect",
    "shim._runtime.jdk.lang.exceptions": "shim._jdk.lang.throwables",
}
_OLD_JDK = "shim._runtime.jdk"


def _new_name(name: str) -> str | None:
    is_of_jdk = f"{name}.".startswith(f"{_OLD_JDK}.")
    return _MOVED.get(name) or (name.replace(_OLD_JDK, "shim._jdk") if is_of_jdk else None)


class MovedModules:
    """A finder for `sys.meta_path`."""

    @classmethod
    def find_spec(cls, fullname: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(fullname, cls, is_package=True) if _new_name(fullname) else None  # type: ignore[arg-type]

    @staticmethod
    def create_module(spec: ModuleSpec) -> None:
        """The default module will do."""

    @staticmethod
    def exec_module(module: ModuleType) -> None:
        vars(module)["__getattr__"] = import_module(
            str(_new_name(module.__name__))
        ).__getattribute__
