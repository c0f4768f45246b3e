"""Files of kinds that public bug reports have, with their schemas."""

from . import DATA

ARRIVALS = DATA / "arrivals"
ENTRY = (ARRIVALS / "entry.bin").read_bytes()  # 125000 cents, DEBIT
LEDGER = """syntax = "proto3";
package acme.ledger;
option java_package = "com.acme.ledger";
option java_multiple_files = true;
import "google/protobuf/timestamp.proto";
import "google/protobuf/any.proto";
enum Kind { KIND_UNSPECIFIED = 0; DEBIT = 1; CREDIT = 2; }
message Line { string sku = 1; int32 qty = 2; double price = 3; }
message Entry {
  string id = 1;
  oneof party { string account = 2; int64 wallet = 9; }
  int64 cents = 3;
  Kind kind = 4;
  map<string, string> tags = 5;
  repeated Line lines = 6;
  google.protobuf.Timestamp at = 7;
  repeated sint32 deltas = 8;
  google.protobuf.Any extra = 10;
  bytes nonce = 11;
  float rate = 12;
}
message Signed { bytes body = 1; bytes signature = 2; }
"""
TRAIN = """syntax = "proto2";
package cfg;
option java_multiple_files = true;
message Pipeline { optional Train train = 1; optional Input input = 2; optional Input eval = 3; }
message Train { optional int32 batch = 1; optional string checkpoint = 2; optional float rate = 3; }
message Input { repeated string path = 1; optional bool shuffle = 2; }
"""
WRITE = """syntax = "proto3";
package rw;
option java_multiple_files = true;
message WriteRequest { repeated Series timeseries = 1; }
message Series { repeated Label labels = 1; repeated Sample samples = 2; }
message Label { string name = 1; string value = 2; }
message Sample { double value = 1; int64 timestamp = 2; }
"""
LEDGER_2 = LEDGER.replace("DEBIT = 1; CREDIT = 2", "DEBIT = 2; CREDIT = 1").replace(
    "int64 cents", "sint64 cents"
)
