from __future__ import annotations

from collections.abc import Sequence

from shim.java import run


class DollarLocal:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        _n = 1
        _n2 = 2
        print(f"{_n} {_n2}")


if __name__ == "__main__":
    run(DollarLocal.main)
