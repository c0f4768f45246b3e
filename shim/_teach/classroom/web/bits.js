// Opens a tag, a length or a value into its bits.
import { counted, hex, make } from "./dom.js";

const WIRE_TYPES = ["a varint", "eight bytes", "a length, then that many bytes", "a group", "a group's end", "four bytes"];
const MOST_BYTES = 10;

const binary = (byte) => byte.toString(2).padStart(8, "0");
const numberOf = (bytes) => bytes.reduceRight((sum, byte) => (sum << 7n) | BigInt(byte & 127), 0n);
const piece = (kind, bits, caption) => make("span", `piece ${kind}`, make("b", "", bits), make("small", "", caption));
const octet = (byte, ...pieces) => make("span", "octet", piece("whole", hex(byte), "hex"), ...pieces);

function varintOctet(byte, index, isTag) {
  const bits = binary(byte);
  const flag = piece("flag", bits[0], byte & 128 ? "more" : "last");
  if (!isTag) return octet(byte, flag, piece("value", bits.slice(1), String(byte & 127)));
  if (index) return octet(byte, flag, piece("tag", bits.slice(1), "field"));
  return octet(byte, flag, piece("tag", bits.slice(1, 5), "field"), piece("length", bits.slice(5), "type"));
}

function sum(bytes) {
  if (bytes.length === 1) return `${bytes[0]}`;
  if (bytes.length > 4) return `The groups of seven bits, lowest first, make ${numberOf(bytes)}`;
  const terms = bytes.map((byte, index) => (byte & 127) + (index ? ` × ${128 ** index}` : ""));
  return `${terms.join(" + ")} = ${numberOf(bytes)}`;
}

function ofVarint(bytes, { type, value }) {
  if (type.startsWith("sint")) return `${sum(bytes)}, which in zigzag stands for ${value}.`;
  if (value.startsWith("-")) return `${sum(bytes)}, which is ${value} in two's complement.`;
  return value === String(numberOf(bytes)) ? `${sum(bytes)}.` : `${sum(bytes)}, which is ${value}.`;
}

function ofPayload(_, { type, value, tagEnd, body, end, isOpen }) {
  const size = counted(end - body, "byte");
  if (isOpen === false) return `${size}. Open the field to see what they mean.`;
  if (type === "string") return `${size} of UTF-8: ${value}`;
  return tagEnd === body && value !== null ? `${size}, the lowest first: ${value}` : `${size}: ${value ?? "the group's end"}`;
}

/** `role` says which part of the node the `bytes` are: its tag, length or value. */
export function bitsOf(node, role, bytes) {
  const isVarint = role !== "value" || node.isVarint;
  const shown = bytes.slice(0, isVarint ? MOST_BYTES : 4);
  const octets = shown.map((byte, index) =>
    isVarint ? varintOctet(byte, index, role === "tag") : octet(byte, piece("value", binary(byte), String(byte))),
  );
  const wireType = bytes[0] & 7;
  const words = {
    tag: () => `${numberOf(bytes)} = field ${node.number} × 8 + wire type ${wireType} (${WIRE_TYPES[wireType]}).`,
    length: () => `${sum(bytes)}: that many bytes follow.`,
    value: () => (node.isVarint ? ofVarint : ofPayload)(bytes, node),
  }[role]();
  return [
    make("p", "", make("b", "", `The ${role} of ${node.name}. `), words),
    make("div", "octets", ...octets, shown.length < bytes.length && "…"),
  ];
}
