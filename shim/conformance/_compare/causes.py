"""Finds each place where two encodings differ, and names its cause."""

from __future__ import annotations

from collections.abc import Callable
from itertools import zip_longest
from typing import Any, Final, final

from ..._runtime.api import (
    BYTES,
    FIXED,
    MAP,
    MESSAGE,
    ONEOF,
    PLAIN,
    REPEATED,
    START_GROUP,
    VARINT,
    FieldPlan,
    MessagePlan,
    Span,
    Value,
    Walker,
    identity,
    is_negative_zero,
    plan_of,
    short_value,
)
from .differences import Difference
from .effects import LOSS, SPELLING, VALUE, is_within
from .embedded import MAX_HOST_DEPTH
from .groups import field_of

MAX_LISTED: Final = 1000
_NAMED: Final = 6
Spans = list[Span]
Meaning = tuple[int, int, object]


@final
class _Both:
    """The spans of one thing on each side."""

    def __init__(self, a: Spans, b: Spans) -> None:
        self.a = a
        self.b = b


def _start(spans: Spans) -> int | None:
    return spans[0].start if spans else None


def _listed(items: list[str]) -> str:
    return ", ".join(items[:_NAMED]) + (", ..." if len(items) > _NAMED else "")


def _times(spans: Spans) -> str:
    if len(spans) > 1:
        return f"written {len(spans)} times"
    return "written once" if spans else "not written"


def _first_disagreement(a: list[Any], b: list[Any]) -> int:
    index = 0
    while index < len(a) and index < len(b) and a[index] == b[index]:
        index += 1
    return index


def _key(span: Span) -> int:
    """Its number, with a last bit for whether the field is known."""
    return span.number << 1 | (0 if span.field is None else 1)


def _runs(spans: Spans) -> Spans:
    """The first of each run of one field."""
    return [s for index, s in enumerate(spans) if not index or _key(s) != _key(spans[index - 1])]


def _keys(spans: Spans) -> list[int]:
    return [_key(span) for span in spans]


def _raw(walker: Walker, spans: Spans) -> list[bytes]:
    return [walker.data[span.start : span.end] for span in spans]


@final
class Differ:
    """Each method takes the spans of one thing on both sides. Both inputs are known to be valid.

    `counts` has all differences by cause, field and effect, and `listed` the first of them. One
    that `is_brief` only counts. `embedded` gives the type of the message in a bytes field.
    """

    def __init__(self, a: Walker, b: Walker, embedded: Callable[..., Any], is_brief: bool) -> None:
        self._a, self._b = a, b
        self._embedded = embedded
        self._is_brief = is_brief
        self._holders: list[_Both] = []  # the fields of each message that is open
        self.counts: dict[tuple[str, str, str], int] = {}
        self.listed: list[Difference] = []
        self.has_looked_inside = False

    def compare(self, plan: MessagePlan) -> None:
        a = self._a.all_fields(0, len(self._a.data), plan)
        self._message(a, self._b.all_fields(0, len(self._b.data), plan), "", False)

    def _note(
        self,
        cause: str,
        path: str,
        offsets: tuple[int | None, int | None],
        texts: tuple[str, str],
        effect: str = SPELLING,
    ) -> None:
        kind: Any = (cause, path if self._is_brief else field_of(path), effect)
        self.counts[kind] = self.counts.get(kind, 0) + 1
        if not self._is_brief and len(self.listed) < MAX_LISTED:
            self.listed.append(Difference(cause, path, *offsets, *texts, effect))

    def _shown(self, field: FieldPlan, value: object) -> str:
        return "" if self._is_brief else short_value(field.slot, value)

    def _indexed(self, path: str, index: int) -> str:
        return path + "[]" if self._is_brief else f"{path}[{index}]"

    def _is_same(self, a: Spans, b: Spans) -> bool:
        if len(a) != len(b):
            return False
        for index, x in enumerate(a):
            y = b[index]
            if self._a.data[x.start : x.end] != self._b.data[y.start : y.end]:
                return False
        return True

    def _message(self, a: Spans, b: Spans, path: str, is_entry: bool) -> None:
        self._holders.append(_Both(a, b))
        groups: dict[int, _Both] = {}
        for span in a:
            _group(groups, _key(span)).a.append(span)
        for span in b:
            _group(groups, _key(span)).b.append(span)
        self._order(
            _runs([span for span in a if groups[_key(span)].b]),
            _runs([span for span in b if groups[_key(span)].a]),
            path,
        )
        overridden_a, overridden_b = _overridden(a), _overridden(b)
        for pair in groups.values():
            x, y = pair.a, pair.b
            lost_a, lost_b = _count_among(x, overridden_a), _count_among(y, overridden_b)
            if lost_a == lost_b and self._is_same(x, y):
                continue
            first = (x or y)[0]
            here = f"{path}.{first.name}" if path else first.name
            if is_entry and first.number == 2 and first.field is not None:
                here = path  # from the key straight into the value, as in `attr["T"].type`
            if lost_a or lost_b:
                replaced = "replaced by a later member of its oneof"
                texts = (replaced if lost_a else _times(x), replaced if lost_b else _times(y))
                self._note("duplicate field", here, (_start(x), _start(y)), texts)
                x, y = x[lost_a:], y[lost_b:]
            self._field(first.field, x, y, here)
        self._holders.pop()

    def _field(self, field: FieldPlan | None, a: Spans, b: Spans, path: str) -> None:
        if field is None:
            self._unknown(a, b, path)
        elif field.kind == MAP:
            self._entries(field, a, b, path)
        elif field.kind == REPEATED and field.form >= MESSAGE:
            self._elements(field, a, b, path)
        elif field.kind == REPEATED:
            self._scalars(field, a, b, path)
        elif a or b:
            self._single(field, a, b, path)

    def _order(self, a: Spans, b: Spans, path: str) -> None:
        """Compares the runs of the fields that both sides have."""
        keys_a, keys_b = _keys(a), _keys(b)
        if keys_a == keys_b:
            return
        known_a, known_b = [_runs([s for s in side if s.field is not None]) for side in [a, b]]
        cause = "unknown fields" if _keys(known_a) == _keys(known_b) else "field order"
        at = _first_disagreement(keys_a, keys_b)
        at = at if at < min(len(a), len(b)) else max(at - 2, 0)  # one side goes on alone
        offsets = (_start(a[at:]), _start(b[at:]))
        self._note(cause, path, offsets, (self._names(a[at:]), self._names(b[at:])))

    def _names(self, spans: Spans) -> str:
        if self._is_brief:
            return ""
        return f"in the order {_listed([span.name for span in spans[: _NAMED + 1]])}"

    def _heads(self, a: Span, b: Span, path: str) -> None:
        """Compares how tags and lengths are written."""
        if not (a.is_overlong or b.is_overlong or a.wire_type == START_GROUP):
            return
        heads = self._a.data[a.start : a.body], self._b.data[b.start : b.body]
        tails = self._a.data[a.body_end : a.end], self._b.data[b.body_end : b.end]
        if (heads[0] != heads[1] and (a.is_overlong or b.is_overlong)) or tails[0] != tails[1]:
            texts = (
                f"tag and length as {(heads[0] + tails[0]).hex(' ')}",
                f"tag and length as {(heads[1] + tails[1]).hex(' ')}",
            )
            self._note("overlong varint", path, (a.start, b.start), texts)

    def _single(self, field: FieldPlan, a: Spans, b: Spans, path: str) -> None:
        if len(a) > 1 or len(b) > 1:
            self._note("duplicate field", path, (_start(a), _start(b)), (_times(a), _times(b)))
        if a and b:
            self._heads(a[-1], b[-1], path)
        if field.form >= MESSAGE:
            self._nested(field, a, b, path)
        elif not (a and b and self._inside(field, a[-1], b[-1], path)):
            self._value(field, _last_value(self._a, a), _last_value(self._b, b), path)

    def _inside(self, field: FieldPlan, a: Span, b: Span, path: str) -> bool:
        """Compares bytes that hold a message of the same type on both sides. False for others."""
        if field.form != BYTES or len(self._holders) > MAX_HOST_DEPTH or self._is_same([a], [b]):
            return False
        holders = self._holders[-1]
        layout = self._embedded(self._a, a, holders.a)
        if layout is None or layout is not self._embedded(self._b, b, holders.b):
            return False
        self.has_looked_inside, plan = True, plan_of(layout)
        inner = self._a.all_fields(a.body, a.end, plan)
        self._message(inner, self._b.all_fields(b.body, b.end, plan), path, False)
        return True

    def _nested(self, field: FieldPlan, a: Spans, b: Spans, path: str) -> None:
        parts_a = [child for span in a for child in self._a.all_children(span)]
        parts_b = [child for span in b for child in self._b.all_children(span)]
        if a and b:
            self._message(parts_a, parts_b, path, field.kind == MAP)
            return
        offsets, texts = (_start(a), _start(b)), (_size(a), _size(b))
        if field.slot.always_written and not (parts_a or parts_b):
            self._note("explicit default", path, offsets, texts)
        else:
            self._note("value", path, offsets, texts, LOSS)

    def _value(self, field: FieldPlan, a: Value | None, b: Value | None, path: str) -> None:
        raw_a = None if a is None else self._a.data[a[0] : a[1]]
        raw_b = None if b is None else self._b.data[b[0] : b[1]]
        if raw_a == raw_b:
            return
        text_a = "not written" if a is None else self._shown(field, a[2])
        text_b = "not written" if b is None else self._shown(field, b[2])
        absent = field.slot.default if field.kind == PLAIN else None
        x: Any = absent if a is None else a[2]
        y: Any = absent if b is None else b[2]
        effect = SPELLING
        if field.is_floating and x == y == 0 and is_negative_zero(x) != is_negative_zero(y):
            cause, effect = "-0.0", VALUE
        elif identity(x) != identity(y):
            cause, effect = "value", LOSS if a is None or b is None else VALUE
        elif raw_a is None or raw_b is None:
            cause = "explicit default"
        else:
            cause = "NaN bits" if field.is_floating else "overlong varint"
            cause, effect = (cause, SPELLING) if field.form <= FIXED else ("value", VALUE)
            text_a += f" as {raw_a[:16].hex(' ')}"
            text_b += f" as {raw_b[:16].hex(' ')}"
        offsets = (None if a is None else a[0], None if b is None else b[0])
        self._note(cause, path, offsets, (text_a, text_b), effect)

    def _packing(self, a: Spans, b: Spans, path: str) -> None:
        shapes, offsets = (_shape(a), _shape(b)), (_start(a), _start(b))
        has_empty_run = any(span.is_packed and span.body == span.end for span in a + b)
        if shapes[0] != shapes[1] and ((a and b) or has_empty_run):
            self._note("packing", path, offsets, shapes)
            return
        for index in range(min(len(a), len(b))):
            self._heads(a[index], b[index], path)
        if len(a) > 1 and a[0].is_packed:
            sizes_a, sizes_b = [[span.end - span.body for span in side] for side in [a, b]]
            if sizes_a != sizes_b:
                texts = (f"runs of {sizes_a} bytes", f"runs of {sizes_b} bytes")
                self._note("packing", path, offsets, texts)

    def _scalars(self, field: FieldPlan, a: Spans, b: Spans, path: str) -> None:
        self._packing(a, b, path)
        if _payload(self._a, a) == _payload(self._b, b) and field.form <= FIXED:
            return
        values_a = [value for span in a for value in self._a.values(span)]
        values_b = [value for span in b for value in self._b.values(span)]
        tail = 0
        if len(values_a) != len(values_b):
            tail = _common_tail(*[[identity(v[2]) for v in side] for side in [values_a, values_b]])
        for index, (x, y) in enumerate(_aligned(len(values_a), len(values_b), tail)):
            here = self._indexed(path, index)
            if x < 0 or y < 0 or field.form != BYTES or not self._inside(field, a[x], b[y], here):
                self._value(
                    field, None if x < 0 else values_a[x], None if y < 0 else values_b[y], here
                )

    def _elements(self, field: FieldPlan, a: Spans, b: Spans, path: str) -> None:
        tail = 0 if len(a) == len(b) else _common_tail(_raw(self._a, a), _raw(self._b, b))
        for index, (x, y) in enumerate(_aligned(len(a), len(b), tail)):
            one, other = [] if x < 0 else [a[x]], [] if y < 0 else [b[y]]
            if not self._is_same(one, other):
                self._single(field, one, other, self._indexed(path, index))

    def _entries(self, field: FieldPlan, a: Spans, b: Spans, path: str) -> None:
        key_field = field.child().fields[0]
        by_key: dict[Any, _Both] = {}
        order_b = []
        for span in a:
            _group(by_key, self._a.entry_key(span)).a.append(span)
        for span in b:
            pair = _group(by_key, key := self._b.entry_key(span))
            if pair.a and not pair.b:
                order_b.append(key)
            pair.b.append(span)
        order_a = [key for key, pair in by_key.items() if pair.a and pair.b]
        if order_a != order_b:
            at = _first_disagreement(order_a, order_b)
            offsets = (_start(by_key[order_a[at]].a), _start(by_key[order_b[at]].b))
            texts = (self._keys(key_field, order_a[at:]), self._keys(key_field, order_b[at:]))
            self._note("map order", path, offsets, texts)
        for key, pair in by_key.items():
            x, y = pair.a, pair.b
            if len(x) == 1 and self._is_same(x, y):
                continue
            here = f"{path}[{self._shown(key_field, key)}]"
            if len(x) > 1 or len(y) > 1:
                self._note("duplicate key", here, (_start(x), _start(y)), (_times(x), _times(y)))
            if not self._is_same(x[-1:], y[-1:]):
                self._single(field, x[-1:], y[-1:], here)

    def _keys(self, field: FieldPlan, keys: list[Any]) -> str:
        if self._is_brief:
            return ""
        return "keys " + _listed([self._shown(field, key) for key in keys[: _NAMED + 1]])

    def _unknown(self, a: Spans, b: Spans, path: str) -> None:
        meanings_a = [_meaning(self._a, span) for span in a]
        meanings_b = [_meaning(self._b, span) for span in b]
        at = _first_disagreement(_raw(self._a, a), _raw(self._b, b))
        is_respelt = meanings_a == meanings_b and a[at].wire_type != START_GROUP
        texts = (
            _unknown_text(self._a, a[at:], is_respelt),
            _unknown_text(self._b, b[at:], is_respelt),
        )
        cause = "overlong varint" if is_respelt else "unknown fields"
        fewer, more = sorted([_in_javas_order(meanings_a), _in_javas_order(meanings_b)], key=len)
        effect = SPELLING if fewer == more else LOSS if is_within(fewer, more) else VALUE
        self._note(cause, path, (_start(a[at:]), _start(b[at:])), texts, effect)


def _group(groups: dict[Any, _Both], key: object) -> _Both:
    pair = groups.get(key)
    if pair is None:
        pair = groups[key] = _Both([], [])
    return pair


def _size(spans: Spans) -> str:
    return f"a message of {spans[0].body_end - spans[0].body} bytes" if spans else "not written"


def _payload(walker: Walker, spans: Spans) -> bytes:
    return b"".join([walker.data[span.body : span.end] for span in spans])


def _last_value(walker: Walker, spans: Spans) -> Value | None:
    if not spans:
        return None
    span = spans[-1]
    return span.body, span.end, walker.value_at(span, span.body)[0]


def _unknown_text(walker: Walker, spans: Spans, as_hex: bool) -> str:
    if not spans:
        return "not written"
    return _raw(walker, spans[:1])[0][:16].hex(" ") if as_hex else walker.unknown_value(spans[0])


def _meaning(walker: Walker, span: Span) -> Meaning:
    """Of an unknown field, however it is spelled."""
    value: object = walker.data[span.body : span.end]
    if span.wire_type == START_GROUP:
        value = _in_javas_order([_meaning(walker, each) for each in walker.all_children(span)])
    elif span.wire_type == VARINT:
        value = walker.varint(span.body, span.end, wide=True)[0]
    return span.number, span.wire_type, value


def _in_javas_order(meanings: list[Meaning]) -> list[Meaning]:
    return sorted(meanings, key=lambda each: each[:2])


def _overridden(spans: Spans) -> set[int] | None:
    """The starts of the members of oneofs that another member follows."""
    members = [span for span in spans if span.field is not None and span.field.kind == ONEOF]
    if len(members) < 2:
        return None
    lost: set[int] = set()
    current: dict[int, Spans] = {}
    for span in members:
        assert span.field is not None
        run = current.setdefault(span.field.index, [])
        if run and run[0].field is not span.field:
            lost.update(earlier.start for earlier in run)
            run.clear()
        run.append(span)
    return lost


def _count_among(spans: Spans, starts: set[int] | None) -> int:
    return 0 if starts is None else len([span for span in spans if span.start in starts])


def _shape(spans: Spans) -> str:
    runs = len([span for span in spans if span.is_packed])
    if not runs:
        return "one tag for each value" if spans else "not written"
    packed = "packed" if runs == 1 else f"packed in {runs} runs"
    return packed if runs == len(spans) else f"partly {packed}"


def _common_tail(a: list[Any], b: list[Any]) -> int:
    return _first_disagreement(a[::-1], b[::-1])


def _aligned(count_a: int, count_b: int, tail: int) -> list[tuple[int, int]]:
    """Pairs indexes, but a common tail from the end, so that an insertion is one difference.

    -1 stands where one side has nothing.
    """
    cut_a, cut_b = count_a - tail, count_b - tail
    heads = list(zip_longest(range(cut_a), range(cut_b), fillvalue=-1))
    return heads + [(cut_a + index, cut_b + index) for index in range(tail)]
