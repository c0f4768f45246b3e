from __future__ import annotations

from shim.java import Array, run


class DollarLocal:
    @staticmethod
    def main(args: Array[str]) -> None:
        _n = 1
        _n_ = 2
        print(f"{_n} {_n_}")


if __name__ == "__main__":
    run(DollarLocal.main)
