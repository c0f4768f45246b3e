from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from shim.java import accepts, float32, frem, int32, nonnull, rem, run, to_string
from shim.java.lang import Comparable, Float, Integer, Record, String
from shim.java.util import HashMap, HashSet, Map, Objects, Random, Set

K = TypeVar("K")


class CrowdedBuckets:
    """Keys that share a bucket, which Java then keeps as a tree. That shows in their
    order.
    """

    @accepts("int")
    @dataclass(frozen=True, eq=False)
    class Alike(Record, Comparable):
        n: int

        def hashCode(self) -> int:
            return rem(self.n, 3) * 64

        @accepts("CrowdedBuckets.Alike")
        def compareTo(self, other: CrowdedBuckets.Alike | None) -> int:
            return Integer.compare(self.n, other.n)

    @staticmethod
    def churn(name: str, key: Callable[..., Any], range_: int) -> None:
        random = Random(range_)
        map_: Map[K, int] = HashMap()
        digest = 0
        for step in range(900):
            chosen = key(random.nextInt(range_))
            kind = random.nextInt(4) if step % 300 < 170 else 3 + random.nextInt(5)
            match kind:
                case 0 | 1:
                    map_[chosen] = step
                case 2:
                    map_.merge(chosen, 1, lambda a, b: Integer.sum(nonnull(a), nonnull(b)))
                case 3 | 4:
                    map_.remove(chosen)
                case 5:
                    map_.keySet().remove(chosen)
                case 6:
                    map_.keySet().removeIf(
                        lambda x, *, target=nonnull(chosen): Objects.equals(target, x)  # noqa: B008
                    )
                case _:
                    map_.computeIfPresent(chosen, lambda k, v: None)
            for each in map_:
                digest = int32(
                    digest * 31 + String.length(to_string(nonnull(each))) + nonnull(map_.get(each))
                )
            if step % 150 == 149:
                print(f"{name} {len(map_)} {digest}")

    @staticmethod
    def main(args: Sequence[str]) -> None:
        sizes: Set[int] = HashSet()
        for i in range(12):
            sizes.add(i * 1024)
        print(sizes)
        rates: Set[float] = HashSet()
        for i in range(60):
            rates.add(Float(float32(i)))
        print(rates)
        rates.removeIf(lambda rate: frem(float(nonnull(rate)), 7) != 0)
        rates.add(Float(64.0))
        rates.remove(Float(14.0))
        print(rates)
        CrowdedBuckets.churn("doubles", lambda n: float(n), 120)
        CrowdedBuckets.churn("ints", lambda n: int32((n - 20) << 10), 40)
        CrowdedBuckets.churn("wide", lambda n: int32(n << 7), 200)
        CrowdedBuckets.churn("alike", CrowdedBuckets.Alike, 45)
        CrowdedBuckets.churn(
            "texts",
            lambda n: String.replace(
                String.replace(
                    String.substring(Integer.toBinaryString(int32(n + 32)), 1), "0", "Aa"
                ),
                "1",
                "BB",
            ),
            32,
        )


if __name__ == "__main__":
    run(CrowdedBuckets.main)
