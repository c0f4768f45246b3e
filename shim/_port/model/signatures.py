"""What is declared of one method or constructor of a library."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Effect = Literal[
    "reads",  # it changes nothing that was there before it
    "writes",  # it may change its receiver or its arguments, or call a function
    "world",  # files, standard streams, the network, other threads, the clock or chance
]
Trait = Literal[
    # Nulls
    "nonnull",  # it gives no null of its own, though it may give back one that was put in
    "checks",  # it never gives null, and keeps none
    "passes",  # its last argument may come back, and is not kept
    "pads",  # it gives an array that may end in nulls
    "hands-null",  # it calls its function with a null for the last argument
    "hands-nulls",  # or for any of them
    "fills",  # it puts its last argument into the array that is its first
    "field",  # it gives a field's own value or elements, among which is no null
    # Ranges
    "size",
    "index",  # or -1
    "least",  # of its arguments
    "greatest",
    "below",  # from 0 up to its argument
    # Arguments
    "seeks",  # it compares its first `Object` with the elements, or with the keys
    "seeks-value",
    "compares",  # it is an `equals`
    "prints",  # it turns its operands into text
    "raw",  # it only reads its `byte[]`, so Python's bytes will do
    "copies",  # it only goes through its collection, at once, so Python's own will do
    "sorts",  # the same, and the collection's order does not show
    "orders",  # it rearranges its list, which may be Python's own
    "rounds",  # it rounds its `float` by itself
    "no-varargs",  # ours has only the form without any
    "wraps",  # its result is a view of the array that it is given
    # Results
    "plain",  # ours gives Python's bytes, list, buffer or file, which the port must wrap
    "fresh",  # it gives a new object that shares nothing
    "total",  # it throws for no constant but null
    "unboxes",
    "hashes",  # it makes a table whose order follows its keys' hash codes
    "inexact",  # Java allows it an error of one ulp
]


@dataclass(frozen=True)
class Signature:
    """Each default is the cautious one."""

    effect: Effect = "world"
    traits: frozenset[str] = frozenset()
    idioms: tuple[str, ...] = ()  # the rules of `library/idioms.py` that may write the call
    python: str = ""  # our name for it, where that is not Java's
    refuses_null: tuple[int, ...] = ()  # arguments for which Java throws and ours might not
    changed_in: int = 0  # the first JDK after 17 on which it may give something else

    def has(self, trait: Trait) -> bool:
        return trait in self.traits
