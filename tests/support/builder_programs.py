"""Random builder code in Java, some of which javac refuses; and what real Java makes of any code."""

import os
import re
import subprocess
from pathlib import Path

from shim.jvm import _jars
from shim.jvm._compiler import find_javac
from support import run_java

LITERALS = {
    "int": "0 1 -7 300 1_000 0x7fff_ffff 0b101 017 -2147483648 0xFFFFFFFF Integer.MAX_VALUE".split(),
    "long": "7L -1L 1L<<40 9_000_000_000L Long.MIN_VALUE 0x8000000000000000L".split(),
    "float": "0.5f -0.0f 1e10f .1F 3f Float.NaN Float.MIN_VALUE".split(),
    "double": "0.1 -2.5 1e300 1d Double.POSITIVE_INFINITY Math.PI".split(),
    "char": r"'a' '\n' '\u00e9'".split(),
    "byte": ["(byte) 0x80", "(byte) 3"],
    "short": ["(short) 70000"],
    "boolean": ["true", "false"],
    "String": ['"loss"', '""', r'"é\t\"\101"', '"😀"'],
}
NUMBERS = list(LITERALS)[:7]
# Reals go through their bits, since Java leaves the sign of a computed NaN to the processor.
SETTERS = {
    "int": ["b.addIntVal({})", "b.setVersionNumber({})", "b.addUint32Val({})", "b.setDtypeValue({})", "b.addAllIntVal(List.of({}, 2))", "b.setIntVal(0, {})"],
    "long": ["b.addInt64Val({})", "b.addUint64Val({})", "b.getTensorShapeBuilder().addDimBuilder().setSize({})", "b.addAllInt64Val(Arrays.asList({}, 2L))"],
    "float": ["b.addFloatVal(Float.intBitsToFloat(Float.floatToIntBits({})))"],
    "double": ["b.addDoubleVal(Double.longBitsToDouble(Double.doubleToLongBits({})))"],
    "boolean": ["b.addBoolVal({})"],
    "byte": ["b.setTensorContent(ByteString.copyFrom(new byte[] {{{}, 1}}))"],
    "String": ["b.addStringVal(ByteString.copyFrom({}.getBytes(StandardCharsets.UTF_8)))", "b.getTensorShapeBuilder().addDim(TensorShapeProto.Dim.newBuilder().setName({}))"],
}  # fmt: skip
IMPORTS = "".join(
    f"import {package}.*;\n"
    for package in "java.io java.nio java.nio.charset java.nio.file java.util com.google.protobuf "
    "com.google.protobuf.util org.tensorflow.proto".split()
)


class Generator:
    def __init__(self, rng):
        self.rng, self.variables, self.count = rng, [], 0

    def value(self, type, depth=2):
        """Now and then of another type than was asked for."""
        rng = self.rng
        type = rng.choice(list(LITERALS)) if rng.random() < 0.012 else type
        known = [name for name, each in self.variables if each == type]
        if not depth or rng.random() < 0.3:
            return f"({rng.choice(LITERALS[type] + known * 3)})"
        one = lambda *types: self.value(rng.choice(types), depth - 1)  # noqa: E731
        if rng.random() < 0.15:
            return f"({one('boolean')} ? {one(type)} : {one(type)})"
        if type == "String":
            return f"({one('String')} + {one('String', 'int', 'long', 'char', 'boolean', 'byte')})"
        if type == "boolean":
            if rng.random() < 0.4:
                return f"(!{one(type)} {rng.choice(['&&', '||', '^', '=='])} {one(type)})"
            return f"({one(*NUMBERS)} {rng.choice(['<', '>=', '==', '!='])} {one(*NUMBERS)})"
        if type in ("byte", "short", "char") or rng.random() < 0.25:
            return f"(({type}) {one(*NUMBERS)})"
        signs = "+ - * / %".split() + "& | ^ << >> >>>".split() * (type in ("int", "long"))
        return f"({rng.choice(['', '-'])}{one(type)} {rng.choice(signs)} {one(type, 'int', 'char', 'byte')})"

    def block(self, depth, *declared):
        outer, self.variables = self.variables, [*self.variables, *declared]
        text = "\n".join(self.statement(depth - 1) for _ in range(self.rng.randint(1, 3)))
        self.variables = outer
        return f"{{\n{text}\n}}"

    def statement(self, depth):
        rng, kind = self.rng, self.rng.randrange(12 if depth else 8)
        type, self.count = rng.choice(list(LITERALS)), self.count + 1
        name, numbers = (
            f"v{self.count}",
            [n for n, t in self.variables if t in NUMBERS and n[0] == "v"],
        )
        if kind < 2:
            text = f"{rng.choice([type, type, 'var'])} {name} = {self.value(type)};"
            self.variables.append((name, type))
            return text
        if kind == 2 and numbers:
            change = rng.choice(
                ["++", "--", f" += {self.value('double')}", f" *= {self.value('long')}"]
            )
            return f"{rng.choice(numbers)}{change};"
        if kind < 8:
            type = rng.choice(list(SETTERS))
            return rng.choice(SETTERS[type]).format(self.value(type)) + ";"
        if kind == 8:
            return f"if ({self.value('boolean')}) {self.block(depth)} else {self.block(depth)}"
        if kind == 9:
            index = f"i{self.count}"
            jump = f"if ({self.value('boolean')}) {rng.choice(['break', 'continue'])};"
            return f"for (int {index} = 0; {index} < 3; {index}++) {{ {jump} {self.block(depth, (index, 'int'))} }}"
        if kind == 10:
            return f"for (long {name} : new int[] {{1, {self.value('int')}}}) {self.block(depth, (name, 'long'))}"
        caught = rng.choice(
            ["ArithmeticException", "IndexOutOfBoundsException", "RuntimeException"]
        )
        return f"try {self.block(depth)} catch ({caught} {name}) {self.block(depth)} finally {self.block(depth)}"

    def program(self):
        body = "\n".join(self.statement(2) for _ in range(5))
        show = "System.out.println(HexFormat.of().formatHex(b.build().toByteArray()));"
        return f"TensorProto.Builder b = TensorProto.newBuilder();\n{body}\n{show}"


def as_file(code, name):
    """A class `Main` gets the name. Statements are put into one."""
    imports = "".join(re.findall(r"(?m)^import .*\n", code))
    code = re.sub(r"(?m)^import .*\n", "", code)
    if "class Main" not in code:
        code = f"class Main {{ public static void main(String[] args) throws Exception {{\n{code}\n}} }}"
    return IMPORTS + imports + re.sub(r"\bMain\b", name, code)


def in_real_java(folder, programs):
    """For each, javac's first error, or else what it prints and the class of what it throws."""
    class_path = _jars.class_path("1.1.0")
    files = {f"P{index}": as_file(code, f"P{index}") for index, code in enumerate(programs)}
    results = {}
    while True:  # an error of syntax hides the other kinds, in every file
        for name, text in files.items():
            Path(folder, f"{name}.java").write_text(text, encoding="utf-8")
        options = [
            "-nowarn",
            "-Xmaxerrs",
            "9999",
            "-XDshould-stop.ifError=FLOW",
            "-encoding",
            "UTF-8",
        ]
        command = [find_javac(), *options, "-cp", os.pathsep.join(map(str, class_path))]
        said = subprocess.run(
            [*command, *(f"{name}.java" for name in files)],
            cwd=folder,
            capture_output=True,
            encoding="utf-8",
        ).stderr
        errors = dict(reversed(re.findall(r"(?m)^(P\d+)\.java:\d+: error: (.*)", said)))
        results |= {name: ("refused", words) for name, words in errors.items()}
        files = {name: text for name, text in files.items() if name not in errors}
        if not (errors and files):
            break
    calls = "\n".join(
        f'try {{ {name}.main(a); System.out.print("\\0"); }} catch (Throwable e) {{ System.out.print(e.getClass().getSimpleName() + "\\0"); }}'
        for name in files
    )
    runner = f"class All {{ public static void main(String[] a) {{ {calls} }} }}"
    printed = run_java(folder, {"All": runner}, "All", class_path).split("\0")
    results |= {name: ("ran", text) for name, text in zip(files, printed, strict=False)}
    return [results[f"P{index}"] for index in range(len(programs))]
