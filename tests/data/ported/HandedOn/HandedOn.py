from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from shim.java import Array, at, float32, joined, run, to_array, to_string, typed
from shim.java.lang import (
    Byte,
    Character,
    Double,
    Float,
    Long,
    RuntimeException,
    Short,
    String,
)
from shim.java.util import Arrays, List
from shim.java.util.concurrent import CompletableFuture
from shim.java.util.concurrent.atomic import AtomicReference
from shim.java.util.stream import Stream


class HandedOn:
    """Nulls that the library makes, boxes behind wildcards, and names in streams. Each
    null has a class of its own.
    """

    @staticmethod
    def show(all_: Sequence[Any]) -> None:
        print(to_string(all_))

    @staticmethod
    def inHex(all_: Sequence[float]) -> None:
        for x in all_:
            print(String.format("%x", x))

    @staticmethod
    def kinds(all_: Collection[Any]) -> None:
        for x in all_:
            print(to_string(isinstance(x, Character)))

    @staticmethod
    def kindOfValue(map_: Mapping[int, Any]) -> None:
        print(to_string(isinstance(map_.get(Long(1)), Long)))

    @staticmethod
    def boxes() -> None:
        floats: list[float] = []
        floats.append(Float(float32(0.1)))
        HandedOn.show(floats)
        bytes_: list[int] = []
        bytes_.append(Byte(-1))
        HandedOn.inHex(bytes_)
        HandedOn.kinds([Character("a")])
        longs: dict[int, int] = {}
        value = Long(1)
        longs[value] = Long(1)
        HandedOn.kindOfValue(longs)

    @staticmethod
    def nulls() -> None:
        failed: CompletableFuture[str] = CompletableFuture()
        failed.completeExceptionally(RuntimeException("b"))
        failed.whenComplete(lambda result, thrown: print("done " + to_string(result)))
        print(
            failed.handle(
                lambda result, thrown: joined(
                    f"got {to_string(result)}{to_string(thrown.getMessage())}"
                )
            ).join()
        )
        CompletableFuture.completedFuture("a").whenComplete(
            lambda result, thrown: print(joined(to_string(result) + to_string(thrown)))
        )
        print(to_string(AtomicReference().updateAndGet(lambda old: to_string(old) + "x")))
        print(
            to_string(
                AtomicReference().accumulateAndGet(
                    "y", lambda old, given: joined(to_string(old) + to_string(given))
                )
            )
        )
        empty: AtomicReference[str] = AtomicReference()
        print(joined(f"{to_string(empty.getAndUpdate(lambda old: to_string(old) + 'z'))}{empty}"))
        filled: Array[int] = Array([1, 2])
        Arrays.fill(filled, None)
        partly: Array[int] = Array([Short(1), Short(2)])
        Arrays.fill(partly, 1, 2, None)
        ended: Array[float] = Array([1.0, 2.0])
        to_array([], typed(ended, Double))
        print(f"{to_string(filled[0])}{to_string(partly[1])}{to_string(ended[0])}")

    @staticmethod
    def streams(unknown: object) -> None:
        all_ = ["a", "b"]
        wanted = ["b"]
        print(to_string([y for y in (x for x in all_ if bool(x)) if any(x == y for x in wanted)]))
        print(
            to_string(
                [
                    Stream(wanted).map(lambda x, *, y=y: joined(x + y)).toList()
                    for y in (x for x in all_ if bool(x))
                ]
            )
        )
        rows = [all_]
        at2 = -1
        print(to_string(list(Stream(at(rows, at2 := at2 + 1)).map(lambda x: x + "!"))))
        print(
            to_string(
                list(
                    Stream(list_ if isinstance(list_ := unknown, List) else []).map(
                        lambda x: "<" + to_string(x)
                    )
                )
            )
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        HandedOn.boxes()
        HandedOn.nulls()
        HandedOn.streams(List.of("a"))


if __name__ == "__main__":
    run(HandedOn.main)
