"""Changes to services. No record shows them, since it is the call that fails."""

from __future__ import annotations

from collections.abc import Iterator

from ..._runtime.api import MessageSpec, MethodSpec
from .._compare import REJECTION
from .changes import Change, own_name
from .pairs import NEW, OLD, Pairs

_IDEMPOTENCY = 34


def _methods(pairs: Pairs, side: int) -> dict[str, MethodSpec]:
    files = pairs.schemas[side]._pool.files()
    return {x.full_name: x for f in files for service in f.services for x in service.methods}


def retyped_messages(pairs: Pairs) -> Iterator[tuple[MessageSpec, MessageSpec]]:
    """The requests and replies that have another type now."""
    after = _methods(pairs, NEW)
    for old, new in ((x, after[name]) for name, x in _methods(pairs, OLD).items() if name in after):
        both = (old.request, new.request), (old.reply, new.reply)
        yield from (each for each in both if each[OLD].full_name != each[NEW].full_name)


def service_changes(pairs: Pairs) -> Iterator[Change]:
    after = _methods(pairs, NEW)
    for name, old in _methods(pairs, OLD).items():
        if (new := after.get(name)) is None:
            reason = "A call names its package, service and method, and gets UNIMPLEMENTED."
            yield Change(name, "the method is removed or renamed", "", REJECTION, reason)
            continue
        for what, was, now, streamed, streams in (
            ("request", old.request, new.request, old.streams_requests, new.streams_requests),
            ("reply", old.reply, new.reply, old.streams_replies, new.streams_replies),
        ):
            if was.full_name != now.full_name:
                reason = "A call does not name its types. Their fields are judged one by one."
                yield Change(
                    name, f"{what} {own_name(was)} to {own_name(now)}", name, reason=reason
                )
            if streamed != streams:
                reason = f"Whoever expects one {what} fails a call with none, or with two."
                cause = f"the {what} is {'now' if streams else 'no longer'} a stream"
                yield Change(name, cause, name, REJECTION, reason)
        if old.options.number(_IDEMPOTENCY) != new.options.number(_IDEMPOTENCY):
            reason = "It tells a client whether it may retry or use GET, and changes no message."
            yield Change(name, "another idempotency level", name, reason=reason)
