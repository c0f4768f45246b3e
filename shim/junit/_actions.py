"""The interfaces of the actions that assertions run. Any callable is one too."""

from .._jdk.util.functions import Functional


class ThrowingRunnable(Functional):
    _method = "run"


class Executable(Functional):
    _method = "execute"


class ThrowingSupplier(Functional):
    _method = "get"


class ThrowingCallable(Functional):
    _method = "call"
