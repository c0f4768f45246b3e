"""Both sides again, reading binary input with `mergeFrom` into a builder that has content."""

from shim.conformance._files.outcomes import ShimSide
from shim.conformance._sides.java import JavaSide


class MergingShim(ShimSide):
    start = b""

    def parse(self, content, syntax="binary"):
        builder = super().parse(self.start).toBuilder()
        return builder.mergeFrom(content, self.extensions).build()


class MergingJava(JavaSide):
    def parse(self, content, syntax="binary"):
        builder = super().parse(self._ours.start).toBuilder()
        return builder.mergeFrom(self.twins.plain(content), self.extensions).build()
