"""Where one Python method serves several of Java's, each also has a name of its own to override."""

from __future__ import annotations

from collections.abc import Container

_ARRAYS = ("byte[]", "char[]")
_NAMES = {
    ("java.io.InputStream", "java.lang.Readable"): {
        "read()": "read_one",
        "read(CharBuffer)": "read_buffer",
        **{f"read({array})": "read_array" for array in _ARRAYS},
        **{f"read({array}, int, int)": "read_into" for array in _ARRAYS},
    },
    ("java.io.OutputStream", "java.io.Writer"): {
        "write(int)": "write_one",
        "write(String)": "write_text",
        "write(String, int, int)": "write_part",
        **{f"write({array})": "write_array" for array in _ARRAYS},
        **{f"write({array}, int, int)": "write_range" for array in _ARRAYS},
    },
    ("java.lang.Appendable",): {
        "append(char)": "append_char",
        "append(CharSequence)": "append_text",
        "append(CharSequence, int, int)": "append_part",
    },
    ("java.util.Collection", "java.util.Map"): {
        "add(Object)": "add_element",
        "add(int, Object)": "add_at",
        "remove(Object)": "remove_element",
        "remove(int)": "remove_at",
    },
    ("java.util.zip.Checksum",): {
        "update(int)": "update_one",
        "update(byte[], int, int)": "update_range",
    },
}


def overload_name(ancestors: Container[str], method: str) -> str | None:
    """`ancestors` are those of the class that declares `method`, with itself."""
    tables = (names for owners, names in _NAMES.items() if any(x in ancestors for x in owners))
    return next((names[method] for names in tables if method in names), None)
