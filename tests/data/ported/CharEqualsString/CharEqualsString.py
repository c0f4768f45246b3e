from __future__ import annotations

from collections.abc import Sequence

from shim.com.google.protobuf import ByteString
from shim.java import foreign, run, to_string
from shim.java.lang import Character, String
from shim.java.util import Objects


class CharEqualsString:
    @staticmethod
    def main(args: Sequence[str]) -> None:
        letter = Character.boxed("a")
        print(to_string(Objects.equals(letter, "a")))
        print(to_string(ByteString.copyFromUtf8("ab").equals(foreign(String.getBytes("ab")))))


if __name__ == "__main__":
    run(CharEqualsString.main)
