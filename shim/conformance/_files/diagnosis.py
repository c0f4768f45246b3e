"""The troubles of a file as a whole: its wrappings, and the faults that are met in reading it."""

from __future__ import annotations

from typing import Any

from .detection import Detection
from .records import Piece
from .troubles.clues import Clue
from .troubles.damage import damage_clue
from .troubles.headers import header_clue, starts_as_message
from .troubles.registries import Registries
from .troubles.survey import Sample
from .troubles.wrapped import Expected, wrapping_clues
from .wrappings import layers
from .wrappings.compression import codec_of
from .wrappings.layers import Layer
from .wrappings.parts import OVERWRITTEN, Fault, Log, Part
from .wrappings.texts import encoding_of

EMPTY_FILE = damage_clue(
    "empty-file",
    "It has no bytes, as when a job fails before it writes. If a message with no field set is "
    "meant, say --format binary.",
    Sample(b""),
)


class Diagnosis:
    """`log` and `registries` fill as the file is read."""

    def __init__(self, detection: Detection, expected: Expected, log: Log, cls: Any) -> None:
        self._detection, self._expected, self._log, self._cls = detection, expected, log, cls
        self.registries = Registries()

    @property
    def layers(self) -> tuple[Layer, ...]:
        """Trailers may show only at the end."""
        web = layers.GRPC_WEB if self._log.has_trailers else layers.GRPC
        return tuple(web if x is layers.GRPC else x for x in self._detection.reading.layers)

    def clues(self) -> list[Clue]:
        reading, damage, _ = self._detection
        found = wrapping_clues(reading, self.layers, self._expected, self.registries)
        if damage and damage.name == "plain-text":  # which is read as text only to be refused
            found = [clue for clue in found if clue.depth < damage.depth]
        return sorted(filter(None, [damage, *found]), key=lambda clue: clue.depth)

    def supplied(self, format: str) -> list[str]:
        """What we did for Java that neither the file's `format` nor a trouble tells."""
        said = {clue.name for clue in self.clues()}
        unsaid = [x.name for x in self.layers if not (x.trouble in said or format in x.name)]
        if not said & {"grpc-frame", "grpc-web"}:
            unsaid += self._log.frame_codecs
        sentences = [f"We took off its {' and '.join(unsaid)}."] if unsaid else []
        for layer, sample, *_, holds_many in self._detection.reading.steps:
            if layer.kind == "encoding" and (encoding := encoding_of(sample.data)) != "utf-8":
                sentences.append(f"We decoded its {layer.trouble} from {encoding}.")
            if layer.is_textual and holds_many and layer.trouble not in said:
                sentences.append("We split it into its messages, since Java's parser takes one.")
        return [*sentences, *self.registries.sentences()]

    def fault_of(self, part: Part, size: int | None) -> Fault | None:
        """With what it means for the rest of a file of `size` bytes."""
        if (fault := part.fault) is None:
            return None
        if self._is_no_frame(fault, part):
            problem = f"no frame starts there ({OVERWRITTEN})" if fault.is_cut else fault.problem
            fault = fault._replace(problem=problem, damage="unknown-header")
        elif fault.damage or not fault.is_fatal:
            return fault
        is_counted = size and self.layers[0].kind == "framing"
        count = f" ({(size or 0) - part.offset:,} bytes from there)" if is_counted else ""
        return fault._replace(problem=f"{fault.problem}. The rest of the file is unread{count}")

    def _is_no_frame(self, fault: Fault, part: Part) -> bool:
        """After whole frames, any bytes read as a length that is too long. A cut needs more."""
        layer, is_innermost = self.layers[-1], fault.depth == len(self.layers) - 1
        if layer.kind != "framing" or layer is layers.TFRECORD or not is_innermost:
            return False
        if not (fault.is_fatal and part.offset and isinstance(part.content, bytes)):
            return False
        if not fault.is_cut:
            return not fault.damage
        is_compressed = layer in (layers.GRPC, layers.GRPC_WEB) and codec_of(part.content)
        return not (is_compressed or starts_as_message(part.content, self._cls))

    def fault_clue(self, piece: Piece) -> Clue | None:
        fault, steps = piece.fault, self._detection.reading.steps
        if not (fault and fault.damage) or self._detection.damage:
            return None
        if fault.damage == "unknown-header":
            return self._header_clue(piece)._replace(depth=fault.depth or 0)
        layer, sample, *_ = steps[min(fault.depth or 0, len(steps) - 1)]
        evidence = f"Read as {layer.name}, {piece.prefix}{fault.problem}."
        may_be_meant = layer.kind == "framing" and not self._log.expects_empty_records
        if fault.damage == "zero-padding" and may_be_meant and layer is not layers.TFRECORD:
            evidence += f" If those are empty messages, say --format {layer.name}."
        return damage_clue(fault.damage, evidence, sample)._replace(depth=fault.depth or 0)

    def _header_clue(self, piece: Piece) -> Clue:
        """For frames that are followed by what is none. Its fix leaves only the frames."""
        reading, end = self._detection.reading, piece.record.offset
        size = len(reading.inner[0].data) if reading.inner else 0
        clue = header_clue(reading.steps[-1].sample, max(end - size, 0), end)
        evidence = (
            f"Its frames end at byte {end:,}. What follows is not a frame: more of another format, "
            "or the end of an older file that was overwritten without being truncated."
        )
        return clue._replace(
            evidence=clue.evidence if piece.record.number == 1 else evidence,
            java=f"data = Arrays.copyOf(data, {end}); file = new ByteArrayInputStream(data);",
            python=f"data = data[:{end}]; file = io.BytesIO(data)",
        )
