"""Text and JSON for parsers: as printed, and then tampered with."""

import re

from shim.com.google.protobuf.util import JsonFormat
from shim.conformance._generate.messages import random_message
from shim.java.lang import Throwable

WORDS = r"""{ } [ ] < > : , ; - + . / # = " ' \ [] {} 0 -0 1 -1 08 0x1F 1.5 1e2 1e400 .5 5. 1f 1_0
    4294967295 4294967296 -2147483649 18446744073709551615 9223372036854775808 nan -inf NaN Infinity
    true t False null "" "1" "1.0" "true" "a" 'b' "\377" "\u00e9" "\x" "é" "QQ==" "-_8" "1.5s"
    "1970-01-01T00:00:00Z" nope key value [1,2] ["a"] [null] {"a":1} //c /*c*/ [a.b] DT_FLOAT"""
BEYOND_ASCII = [
    '"\U0001f600"',
    r'"\ud83d"',
    r'"\ude00\ud83d"',
    "\U0001f600",
    "\u0661",
    "\U0001d7cf",
]
TOKENS = [*WORDS.split(), *BEYOND_ASCII, "\n", "\r", "\r\n", "\t"]


def printed(side, syntax, rng):
    """A random message in that syntax."""
    while True:
        message = random_message(side.cls, rng, 2)
        try:
            return str(message) if syntax == "text" else JsonFormat.printer().print(message)
        except Throwable:  # an Any of no known type, or a time out of range
            if rng.random() < 0.2:
                return "{}"


def mutated_text(text, rng):
    tokens = re.findall(r'"(?:[^"\\]|\\.)*"|[\w.+-]+|\s+|.', text) or [""]
    for _ in range(rng.choice([1, 1, 2])):
        values = [i + 2 for i, token in enumerate(tokens[:-2]) if token == ":"]
        at = rng.choice(values) if values and rng.random() < 0.6 else rng.randrange(len(tokens))
        other = rng.choice(TOKENS if rng.random() < 0.85 else tokens)
        tokens[at] = rng.choice([other, other, other, "", other + tokens[at], tokens[at] + other])
    return "".join(tokens)
