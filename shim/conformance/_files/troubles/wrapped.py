"""Which wrappings of a file are troubles, given what its name promises and what its user says."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ..wrappings import layers
from ..wrappings.layers import Layer
from ..wrappings.parts import Lines
from ..wrappings.texts import encoding_of
from .clues import Clue
from .fixes import Unwrapping, code_of, decoding, unwrapping
from .readings import Fit, Reading
from .registries import Registries

_GRPC = {"grpc-frame", "grpc-web"}
_DONE_ABOVE = Lines("// The loop above does this too.", "# The loop above does this too.")


class Expected(NamedTuple):
    """The layers that the file's name promises, and those that `--format` names."""

    by_name: Sequence[Layer] = ()
    by_format: Collection[Layer] = ()

    @property
    def names(self) -> set[str | None]:
        names = {layer.trouble for layer in (*self.by_name, *self.by_format)}
        return names | _GRPC if names & _GRPC else names

    @property
    def content(self) -> Layer | None:
        """What the name promises under any compression, unless the user knows better."""
        if list(self.by_format) == [layers.BINARY]:
            return layers.BINARY
        promised = (x for x in self.by_name if x.kind in ("framing", "syntax"))
        is_settled = any(layer.kind in ("framing", "syntax") for layer in self.by_format)
        return None if is_settled else next(promised, None)

    def is_broken_by(self, layer: Layer) -> bool:
        """TensorFlow's compressed records keep their suffix, so that is no broken promise."""
        is_usual = layer.kind == "compression" and self.content is layers.TFRECORD
        return self.content is not None and not is_usual


def _troubles(
    reading: Reading, found: Sequence[Layer], expected: Expected, registries: Registries
) -> Iterator[tuple[Unwrapping, Clue | None]]:
    """Each step of reading it, with its clue if it is a trouble."""
    for depth, (layer, step) in enumerate(zip(found, reading.steps, strict=True)):
        is_web_text = tuple(found[depth : depth + 2]) == (layers.BASE64, layers.GRPC_WEB)
        name = "grpc-web" if is_web_text else layer.trouble or ""
        is_prose = layer is layers.TEXT and reading.fit_at(depth) <= Fit.LOOSE
        encoding = encoding_of(step.sample.data) if layer.kind == "syntax" else "utf-8"
        # Gson passes over UTF-8's mark.
        if encoding != "utf-8" and not is_prose and (layer, encoding) != (layers.JSON, "utf-8-sig"):
            way = decoding(step.sample.data, encoding)
            cause = "utf16" if encoding.endswith(("-le", "-be")) else "bom"
            yield (
                way,
                Clue(cause, way.evidence, step.sample, "", "", depth=depth, syntax=layer.name),
            )
        way = unwrapping(layer, step, depth == len(found) - 1, registries)
        # A reader of records expects messages in them, whatever else we can read.
        is_in_record = any(outer.kind == "framing" for outer in found[:depth])
        is_frame = not layer.is_minor or is_in_record or is_web_text
        is_minor = not (is_frame or expected.is_broken_by(layer))
        if {name, layer.trouble} & expected.names or is_prose:
            yield way, None
        elif layer is layers.TFRECORD and is_minor and layers.BINARY not in expected.by_format:
            yield way, None  # its checksums leave no doubt, and shards have no suffix
        else:
            source = "The format" if expected.by_format else "Its name"
            is_unsaid = is_minor or is_frame
            promise = "" if is_unsaid else f" {source} promises {_said(expected.content)}."
            yield (
                way,
                Clue(name, way.evidence + promise, step.sample, "", "", is_minor, depth, is_frame),
            )


def _said(layer: Layer | None) -> str:
    return "one binary message" if layer in (None, layers.BINARY) else str(layer and layer.name)


def _misnamed(reading: Reading, found: Sequence[Layer], expected: Expected) -> Clue | None:
    """For a name that promises a layer which is not there."""
    present = {layer.trouble for layer in found} | {None}
    lacking = [layer for layer in expected.by_name if layer.trouble not in present]
    sample = reading.steps[0].sample if reading.steps else reading.inner[0]
    if expected.by_format or not lacking or reading.fit < Fit.FRAMED or not sample.data:
        return None
    actual = ",".join(layer.name for layer in found) or "one binary message"
    evidence = f"Its name implies {lacking[0].name}, but it is {actual}. Rename the file."
    return Clue("misnamed", evidence, sample, "", "", syntax=None)


def wrapping_clues(
    reading: Reading,
    found: Sequence[Layer],
    expected: Expected,
    registries: Registries,
) -> list[Clue]:
    """`found` has the layers as they turned out. The fixes, one after another, read the file."""
    steps = list(_troubles(reading, found, expected, registries))
    ways = [way for way, _ in steps]
    places = [(index, clue) for index, (_, clue) in enumerate(steps) if clue]
    if all(clue.is_minor for _, clue in places) and (odd := _misnamed(reading, found, expected)):
        as_it_is = ways or [Unwrapping("", Lines("data", "data"))]
        code = code_of(as_it_is, None)
        return [odd._replace(java=code.java, python=code.python)]
    clues, start = [], 0
    for number, (_, clue) in enumerate(places):
        end = places[number + 1][0] if places[number + 1 :] else len(ways)
        end = len(ways) if any(way.loop for way in ways[start:end]) else end
        following = ways[end] if ways[end:] else None
        code = code_of(ways[start:end], following) if start < end else _DONE_ABOVE
        clues.append(clue._replace(java=code.java, python=code.python))
        start = max(start, end)
    return clues
