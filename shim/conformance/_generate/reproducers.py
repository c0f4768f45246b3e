"""A Java program that shows Java's side of one input."""

from __future__ import annotations

from ..._runtime.api import MessageSpec, naming

_LONGEST_LITERAL = 60000


def _literal(digits: str) -> str:
    starts = range(0, len(digits), _LONGEST_LITERAL)
    chunks = ", ".join(f'"{digits[at : at + _LONGEST_LITERAL]}"' for at in starts)
    return f'String.join("", {chunks})' if starts[1:] else chunks or '""'


def java_reproducer(spec: MessageSpec, data: bytes, prints_json: bool) -> str:
    lines, argument = ["var hex = java.util.HexFormat.of();"], ""
    lines.append(f"byte[] input = hex.parseHex({_literal(data.hex())});")
    if extended := [file for file in spec.file.pool.own_closure() if any(file.all_extensions())]:
        lines.append("var registry = com.google.protobuf.ExtensionRegistry.newInstance();")
        lines += (f"{naming.java_name(file)}.registerAllExtensions(registry);" for file in extended)
        argument = ", registry"
    lines.append(f"var message = {naming.java_name(spec)}.parseFrom(input{argument});")
    printed = "hex.formatHex(message.toByteArray())"
    if prints_json:
        lines.append("var types = com.google.protobuf.TypeRegistry.newBuilder()")
        lines.append("    .add(com.google.protobuf.Duration.getDescriptor())")
        lines.append("    .add(message.getDescriptorForType()).build();")
        printer = "com.google.protobuf.util.JsonFormat.printer().usingTypeRegistry(types)"
        lines.append(f"var printer = {printer};")
        printed = "printer.omittingInsignificantWhitespace().print(message)"
    body = "".join(f"    {line}\n" for line in [*lines, f"System.out.println({printed});"])
    main = "public static void main(String[] args) throws Exception"
    return f"public class Repro {{\n  {main} {{\n{body}  }}\n}}\n"
