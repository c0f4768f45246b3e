"""The `shim_java` fixture. pytest loads this for every project, so it imports nothing early."""

from __future__ import annotations

import os
from types import ModuleType

import pytest


@pytest.fixture(scope="session")
def shim_java() -> ModuleType:
    """`shim.testing`, with real Java running. Without Java the test skips, or fails under CI."""
    from . import jvm, testing

    try:
        jvm.java_class("com.google.protobuf.ByteString")
    except jvm.JavaUnavailable as error:
        if os.environ.get("CI", "").lower() not in ("", "0", "false"):
            pytest.fail(f"Real Java is required under CI. {error}", pytrace=False)
        pytest.skip(f"no real Java: {error}")
    return testing
