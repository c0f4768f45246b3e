"""Pairs of schemas: one or more for each of buf's WIRE and WIRE_JSON rules, and some that it lacks.

Each row has a rule, a message's old and new body, and the worst effect in binary and with JSON too.
`None` is for a change that does no harm, and so has no witness.
"""

E = "enum E {{ {} }} E e = 1;"
PROTO3 = [
    ("FIELD_WIRE_COMPATIBLE_TYPE", "int64 a = 1;", "sint64 a = 1;", "value", "value"),
    ("FIELD_WIRE_COMPATIBLE_TYPE", "float a = 1;", "double a = 1;", "loss", "rejection"),
    ("FIELD_WIRE_COMPATIBLE_TYPE", "bytes a = 1;", "string a = 1;", "rejection", "rejection"),
    ("FIELD_WIRE_COMPATIBLE_TYPE", "message M { int32 x = 1; } M a = 1;", "message N { string x = 1; } N a = 1;", "loss", "rejection"),
    ("FIELD_WIRE_COMPATIBLE_TYPE", "map<int32, int32> a = 1;", "map<int32, sint32> a = 1;", "value", "value"),
    ("FIELD_WIRE_JSON_COMPATIBLE_TYPE", "enum E { Z = 0; A = 1; } E a = 1;", "int32 a = 1;", None, "rejection"),
    ("FIELD_WIRE_COMPATIBLE_CARDINALITY", "int32 a = 1;", "repeated int32 a = 1;", "loss", "rejection"),
    ("FIELD_WIRE_COMPATIBLE_CARDINALITY", "repeated string a = 1;", "string a = 1;", "loss", "rejection"),
    ("FIELD_WIRE_JSON_COMPATIBLE_CARDINALITY", "map<string, int32> a = 1;", "message P { string key = 1; int32 value = 2; } repeated P a = 1;", "loss", "rejection"),
    ("FIELD_NO_DELETE_UNLESS_NUMBER_RESERVED", "int32 a = 1;", "", "loss", "rejection"),
    ("FIELD_NO_DELETE_UNLESS_NAME_RESERVED", "int32 a = 1;", "reserved 1;", "loss", "rejection"),
    ("FIELD_SAME_NAME", "int32 a = 1;", "int32 b = 1;", None, "rejection"),
    ("FIELD_SAME_NAME", "int32 a = 1; int32 b = 2;", "int32 b = 1; int32 a = 2;", "value", "value"),
    ("FIELD_SAME_JSON_NAME", "int32 a_b = 1;", 'int32 a_b = 1 [json_name = "c"];', None, "rejection"),
    ("FIELD_SAME_ONEOF", "int32 a = 1; int32 b = 2;", "oneof o { int32 a = 1; int32 b = 2; }", "loss", "rejection"),
    ("FIELD_SAME_ONEOF", "oneof o { int32 a = 1; int32 b = 2; }", "oneof o { int32 a = 1; } int32 b = 2;", "loss", "rejection"),
    ("ENUM_VALUE_NO_DELETE_UNLESS_NUMBER_RESERVED", E.format("Z = 0; A = 1;"), E.format("Z = 0;"), "loss", "rejection"),
    ("ENUM_VALUE_NO_DELETE_UNLESS_NAME_RESERVED", E.format("Z = 0; A = 1;"), E.format("Z = 0; reserved 1;"), "loss", "rejection"),
    ("ENUM_VALUE_SAME_NAME", E.format("Z = 0; A = 1;"), E.format("Z = 0; B = 1;"), None, "rejection"),
    ("ENUM_VALUE_SAME_NAME", E.format("Z = 0; A = 1; B = 2;"), E.format("Z = 0; A = 2; B = 1;"), "value", "value"),
    ("RESERVED_MESSAGE_NO_DELETE", "reserved 1;", "int32 a = 1;", "value", "rejection"),
    ("RESERVED_MESSAGE_NO_DELETE", 'reserved 1 to 5; reserved "a";', "reserved 1;", None, None),
    ("RESERVED_ENUM_NO_DELETE", E.format("Z = 0; reserved 1;"), E.format("Z = 0; A = 1;"), "loss", "rejection"),
    ("RESERVED_ENUM_NO_DELETE", E.format("Z = 0; reserved 1;"), E.format("Z = 0;"), None, None),
    ("", "int64 a = 1;", "int32 a = 1;", "value", "rejection"),
    ("", "int32 a = 1;", "uint32 a = 1;", "value", "rejection"),
    ("", "int32 a = 1;", "optional int32 a = 1;", None, None),
    ("", "repeated int32 a = 1;", "repeated int32 a = 1 [packed = false];", None, None),
    ("", "", "int32 a = 1;", None, "rejection"),
    ("", E.format("Z = 0;"), E.format("Z = 0; A = 1;"), None, "rejection"),
    ("", "message M { int32 x = 1; } M a = 1;", "message N { int32 x = 1; } N a = 1;", None, None),
]  # fmt: skip
PROTO2 = [
    ("FIELD_SAME_DEFAULT", "optional int32 a = 1 [default = 3];", "optional int32 a = 1 [default = 4];", "value", "value"),
    ("MESSAGE_SAME_REQUIRED_FIELDS", "", "required int32 a = 1;", "rejection", "rejection"),
    ("MESSAGE_SAME_REQUIRED_FIELDS", "required int32 a = 1;", "optional int32 a = 1;", "rejection", "rejection"),
    ("", "enum E { A = 0; B = 1; } optional E e = 1;", "enum E { B = 1; A = 0; } optional E e = 1;", "value", "value"),
    ("", "enum E { A = 0; } required E e = 1;", "enum E { A = 0; B = 1; } required E e = 1;", "rejection", "rejection"),
    ("", "enum E { A = 0; } repeated E e = 1;", "enum E { A = 0; B = 1; } repeated E e = 1;", None, "rejection"),
    ("", "message M { extensions 5; } extend M { optional int32 x = 5; } optional M m = 1;", "message M { extensions 5; } extend M { optional sint32 x = 5; } optional M m = 1;", "value", "value"),
]  # fmt: skip
BEST_EFFORT = "option features.json_format = LEGACY_BEST_EFFORT;"
EDITIONS = [
    ("MESSAGE_SAME_JSON_FORMAT", "int32 a = 1;", f"{BEST_EFFORT} int32 a = 1;", None, None),
    ("ENUM_SAME_JSON_FORMAT", E.format("Z = 0;"), E.format(f"{BEST_EFFORT} Z = 0;"), None, None),
    ("", "string a = 1 [features.utf8_validation = NONE];", "string a = 1;", "rejection", "rejection"),
]  # fmt: skip
FILES = {
    "three": ('syntax = "proto3";', PROTO3),
    "two": ('syntax = "proto2";', PROTO2),
    "edition": ('edition = "2023";', EDITIONS),
}
# Each has a method's old and new declaration, and the effect on a call.
CALLS = [
    ("RPC_SAME_REQUEST_TYPE", "(A) returns (A);", "(B) returns (A);", "spelling"),
    ("RPC_SAME_RESPONSE_TYPE", "(A) returns (A);", "(A) returns (B);", "spelling"),
    ("RPC_SAME_CLIENT_STREAMING", "(A) returns (A);", "(stream A) returns (A);", "rejection"),
    ("RPC_SAME_SERVER_STREAMING", "(A) returns (stream A);", "(A) returns (A);", "rejection"),
    ("RPC_SAME_IDEMPOTENCY_LEVEL", "(A) returns (A);", "(A) returns (A) { option idempotency_level = IDEMPOTENT; }", "spelling"),
]  # fmt: skip


def write(folder):
    """Gives the folders of the old and of the new schema."""
    for side, name in enumerate(("old", "new"), 1):
        (folder / name).mkdir()
        for stem, (syntax, rows) in FILES.items():
            messages = (f"message M{at} {{ {row[side]} }}" for at, row in enumerate(rows))
            (folder / name / f"{stem}.proto").write_text(
                "\n".join([syntax, f"package {stem};", *messages])
            )
        methods = "\n".join(f"rpc Call{at} {row[side]}" for at, row in enumerate(CALLS))
        (folder / name / "calls.proto").write_text(
            'syntax = "proto3"; package calls; message A { int32 n = 1; } message B { sint32 n = 1; }'
            f"\nservice S {{\n{methods}\n}}"
        )
    return folder / "old", folder / "new"
