# Ported from Java by protoshim (format 1, checksum 2a60a527fc80).
"""What this port still calls in the JVM, which starts at the first such call."""

from __future__ import annotations

from typing import ClassVar

from shim.bridge import Bridge

_jvm = Bridge(
    jars={
        "com.google.protobuf:protobuf-java:3.21.9": "1b78b4a76a71512debfdff8f8fc5aef6bfd459f65758fecf7aff245e6e6301e4",
        "com.google.protobuf:protobuf-java-util:3.21.9": "a78226d02551ca2cb34b24b4168a75b4a84041cc3333f3725bb5ad9806a80b77",
    },
    packages={},
)


@_jvm.stands_for("java.text.Normalizer")
class Normalizer:
    @staticmethod
    def normalize(src: str, form: Normalizer_Form) -> str:
        return _jvm.call(
            "java.text.Normalizer.normalize(java.lang.CharSequence, java.text.Normalizer$Form)",
            src,
            form,
        )


@_jvm.stands_for("java.text.Normalizer$Form")
class Normalizer_Form:
    NFD: ClassVar[Normalizer_Form] = _jvm.field("java.text.Normalizer$Form.NFD", is_static=True)
