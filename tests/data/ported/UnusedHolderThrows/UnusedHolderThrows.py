from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from shim.java import initializing, run
from shim.org.tensorflow.proto import NodeDef


class UnusedHolderThrows:
    class NewSchema:
        NUMBER: ClassVar[int]

    @staticmethod
    def main(args: Sequence[str]) -> None:
        isNew = NodeDef.getDescriptor().findFieldByName("added_later") is not None
        print(UnusedHolderThrows.NewSchema.NUMBER if isNew else -1)


with initializing(UnusedHolderThrows.NewSchema):
    UnusedHolderThrows.NewSchema.NUMBER = (
        NodeDef.getDescriptor().findFieldByName("added_later").getNumber()
    )
if __name__ == "__main__":
    run(UnusedHolderThrows.main)
