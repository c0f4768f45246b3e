"""Which Java answers for a class, and whether the shim has an exact model of it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..._runtime.api import pools
from ...jvm import _jars
from ...jvm._classes import jar_runtime


@dataclass(frozen=True)
class Java:
    """`protobuf_java` is the runtime's version, or `None` where a shaded jar does not say.

    `jars` are the user's, and `supplied` says what was added to them and why. `model` is the
    release that the shim follows. Without `exact_model`, only live Java's answer counts.
    """

    name: str
    protobuf_java: str | None
    model: str
    exact_model: bool = True
    lite: bool = False
    jars: tuple[str, ...] = ()
    supplied: str | None = None

    @property
    def release(self) -> str:
        return self.model if self.exact_model else self.protobuf_java or "unknown"

    @property
    def runtime(self) -> str:
        name = "protobuf-java's lite runtime" if self.lite else "protobuf-java"
        return f"{name} {self.protobuf_java or 'of unknown version'}"

    def describe(self, predicted: bool) -> str:
        name = f"your {self.name}, on {self.runtime}" if self.jars else self.name
        lines = [
            f"This is a prediction for {name}: Java was not run."
            if predicted
            else f"Checked against {name}."
        ]
        if self.supplied:
            lines.append(self.supplied)
        if not self.exact_model:
            lines.append(
                self.caveat if predicted else f"{_NO_MODEL}, so the verdict is live Java's alone."
            )
        return "\n".join(lines)

    @property
    def caveat(self) -> str:
        return f"{_NO_MODEL}, and follows its nearest, {self.model}. Live Java may differ."


_NO_MODEL = "The shim has no exact model of these classes on this runtime"


def java_of(cls: Any) -> Java:
    spec = cls._layout.spec
    release = pools.release_of(spec)
    if runtime := jar_runtime(spec):
        is_exact = runtime.is_modelled and release == runtime.release
        jars = tuple(map(str, runtime.class_path.paths))
        return Java(
            str(runtime.class_path),
            runtime.version or None,
            release,
            is_exact,
            runtime.is_lite,
            jars,
            runtime.supplied,
        )
    version = _jars.runtime_version(release)
    is_tensorflow = release in pools.TENSORFLOW
    return Java(
        f"TF Java {release}" if is_tensorflow else f"protobuf-java {release} ({version})",
        version,
        release,
    )
