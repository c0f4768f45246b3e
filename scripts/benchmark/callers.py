"""What `accepts` adds to a call, as a ratio to the same method without it."""

import timeit

_PORT = """
from shim.java import accepts, int32

def plain(n):
    return int32(n * 31 + 7)

public = accepts("int")(plain)

def inside(function):
    for n in range(1000):
        function(n)
"""


def outside(function):
    for n in range(1000):
        function(n)


def main() -> None:
    exec(_PORT, port := {})

    def seconds(loop, name):
        return min(timeit.repeat(lambda: loop(port[name]), number=20, repeat=25)) / 20_000

    plain = seconds(outside, "plain")
    for place, loop in (("inside the port", port["inside"]), ("from Python", outside)):
        taken = seconds(loop, "public")
        print(f"A call {place}: {taken / plain:.1f} times, or {(taken - plain) * 1e9:.0f} ns more")


if __name__ == "__main__":
    main()
