"""A small schema with one field of each sort, and ways to spell its bytes by hand."""

import shim

from .troubles import varint

PROBE = """edition = "2023";
package probe;
option java_multiple_files = true;
import "google/protobuf/any.proto";
import "google/protobuf/duration.proto";
import "google/protobuf/field_mask.proto";
import "google/protobuf/struct.proto";
import "google/protobuf/timestamp.proto";
import "google/protobuf/wrappers.proto";
enum Kind { KIND_NONE = 0; KIND_DEBIT = 1; KIND_CREDIT = 2; }
message Probe {
  string name = 1 [features.field_presence = IMPLICIT];
  int32 count = 2 [features.field_presence = IMPLICIT];
  Probe child = 3;
  repeated int32 numbers = 4;
  repeated Probe children = 5;
  map<string, int32> counts = 6;
  oneof choice { int32 left = 7; string right = 8; Probe middle = 9; }
  float rate = 10 [features.field_presence = IMPLICIT];
  bytes body = 11;
  google.protobuf.Any held = 12;
  map<int32, Probe> by_id = 13;
  repeated string words = 14;
  Probe grouped = 15 [features.message_encoding = DELIMITED];
  Kind kind = 16;
  repeated float rates = 17;
  repeated bytes bodies = 18;
  string raw_text = 19 [features.utf8_validation = NONE];
  uint64 big = 20;
  bool flag = 21;
  Known known = 22;
  double ratio = 23;
  extensions 100 to 199;
}
message Known {
  google.protobuf.Timestamp at = 1;
  google.protobuf.Duration took = 2;
  google.protobuf.FieldMask mask = 3;
  google.protobuf.ListValue list = 4;
  google.protobuf.Value value = 5;
  google.protobuf.Int32Value boxed = 6;
  Nothing nothing = 7;
}
message Nothing {}
message Small { int32 id = 1; string label = 2; }
extend Probe { int32 weight = 100; }
"""


def load(folder, text=PROBE, name="probe.proto"):
    (folder / name).write_text(text)
    return shim.load(folder / name)


def number(field, value):
    return varint(field << 3) + varint(value % 2**64)


def sized(field, *parts):
    body = b"".join(part.encode() if isinstance(part, str) else part for part in parts)
    return varint(field << 3 | 2) + varint(len(body)) + body


def fixed(field, digits):
    data = bytes.fromhex(digits)
    return varint(field << 3 | (5 if len(data) == 4 else 1)) + data


def group(field, *parts):
    return varint(field << 3 | 3) + b"".join(parts) + varint(field << 3 | 4)


def packed_any(field, type, data):
    return sized(field, sized(1, f"type.googleapis.com/{type}"), sized(2, data))
