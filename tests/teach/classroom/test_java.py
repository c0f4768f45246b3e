"""The classroom's Java against real javac and Java: the same output, or both refuse."""

import re
import shutil
from pathlib import Path
from random import Random

import pytest
from support import effort
from support.builder_programs import Generator, in_real_java

from shim._spelling.code import builder_code
from shim._spelling.languages import Java
from shim._teach.classroom import checking, lessons
from shim._teach.classroom.folders import record_beside
from shim._teach.classroom.java.library import classes
from shim._teach.classroom.names import Names
from shim.conformance._generate.messages import random_message

NAMES = Names("1.1.0")
CASES = Path(__file__).with_name("java_cases.txt").read_text(encoding="utf-8").split("\n\n")
COURSE = lessons.read_lessons(lessons.BUILT_IN)
FILES = {name: content for lesson in COURSE for name, content in lesson.contents().items()}


def run_of(code):
    return record_beside(FILES, code, NAMES, "java")


def in_classroom(code):
    run = run_of(code)
    text = run.error["text"] if run.error else ""
    assert "The classroom" not in text, f"{text}\n{code}"
    thrown = re.match(r"(?:java|com)\.[\w.]*?(\w+)(?::| |$)", text)
    return (
        ("refused", text)
        if text and not thrown
        else ("ran", run.output + (thrown[1] if thrown else ""))
    )


def assert_alike(folder, programs):
    shutil.copytree(lessons.BUILT_IN, folder, dirs_exist_ok=True)
    found = list(zip(map(in_classroom, programs), in_real_java(folder, programs), strict=True))
    for code, (ours, javas) in zip(programs, found, strict=True):
        assert ours == javas or ours[0] == javas[0] == "refused", f"{ours}\n{javas}\n{code}"
    return found


def test_the_cases_and_javacs_words(shim_java, tmp_path):
    found = assert_alike(tmp_path, [code.replace("args.length", '"".length()') for code in CASES])
    refusals = [(ours[1], javas[1]) for ours, javas in found if ours[0] == "refused"]
    alike = [ours for ours, javas in refusals if ours.split()[:2] == javas.split()[:2]]
    assert "incompatible types: possible lossy conversion from long to int" in alike
    assert len(refusals) > 30 and len(alike) > len(refusals) * 0.6


def test_generated_programs(shim_java, tmp_path):
    programs = [Generator(Random(seed)).program() for seed in range(effort(150, 600))]
    kinds = [ours[0] for ours, _ in assert_alike(tmp_path, programs)]
    assert min(kinds.count("ran"), kinds.count("refused")) > len(programs) / 10


def test_every_block_of_every_lesson(shim_java, tmp_path):
    parts = [part for lesson in COURSE for part in lesson.parts if not isinstance(part, str)]
    blocks = [
        getattr(part, role)
        for part in parts
        for role in ("code", "start", "solution")
        if getattr(part, role, None)
    ]
    assert all(set(block) == {"java", "python"} for block in blocks)
    show = "System.out.println(HexFormat.of().formatHex(answer.toByteArray()));"
    programs = [x["java"] + show * bool(re.search(r"\banswer =", x["java"])) for x in blocks]
    with_imports = [run_of(code).java for code in programs]
    assert {ours[0] for ours, _ in assert_alike(tmp_path, with_imports)} == {"ran"}


def test_the_java_pane_runs_when_it_is_pasted_back(shim_java, tmp_path):
    caught = """
node = NodeDef.newBuilder().setName("a")
for wrong in (None, 7):
    try:
        node.setOp(wrong)
    except Exception:
        pass
try:
    node.mergeFrom(b"\\x12")
except ValueError:
    answer = node.build()"""
    runs = [record_beside({}, caught, NAMES)]
    runs += [
        checking.run_in(x, code, NAMES, language) for x in COURSE for language, code in x.programs()
    ]
    for run in runs:
        again = run_of(run.java)
        assert again.error is None, run.java
        assert run.steps[-1].message.toByteArray() in [x.message.toByteArray() for x in again.steps]
    assert assert_alike(tmp_path, [runs[0].java])[0][0] == ("ran", "")


@pytest.mark.parametrize("name", ["NodeDef", "Example", "TensorProto", "ConfigProto", "Event"])
def test_the_code_for_any_message_runs(name):
    for seed in range(8):
        message = random_message(NAMES.find(name), Random(seed), 2)
        run = run_of(builder_code([message], Java()))
        assert (
            run.error is None and run.steps[-1].message.toByteArray() == message.toByteArray()
        ) or run.unrecorded, run.error


def test_the_library_is_as_javac_has_it(shim_java, tmp_path):
    """Each member is called with its own parameters' types, and gives its own result's."""
    stand_ins = {
        "M": "SaverDef",
        "B": "SaverDef.Builder",
        "Message": "SaverDef",
        "Message.Builder": "SaverDef.Builder",
    }
    stand_ins |= {"MessageOrBuilder": "SaverDef", "Class<Message>": "Class<SaverDef>"}

    def spelled(type, names):
        if type.is_array:
            return spelled(type.arguments[0], names) + "[]"
        inner = ",".join(spelled(each, names) for each in type.arguments)
        known = classes().get(type.name)
        name = names.get(type.name) or (
            f"{known.package}.{type.name}"
            if known
            else "SaverDef"
            if type.is_variable
            else type.name
        )
        return name + f"<{inner}>" * bool(inner)

    methods = []
    for name, known in classes().items():
        own = {"Enum": "DataType", "Any": "Any"}.get(name)
        names = stand_ins | ({name: own, "M": own} if own else {})
        owner = spelled(known.type, names)
        for member in known.members:
            parameters = [
                f"{spelled(x, names)} p{i}" for i, x in enumerate(member.parameters or ())
            ]
            arguments = f"({', '.join(x.split()[-1] for x in parameters)})" * (
                member.parameters is not None
            )
            holder = owner.partition("<")[0] if member.is_static else "self"
            use = (
                f"new {owner}{arguments}"
                if member.name == "new"
                else f"{holder}.{member.name}{arguments}"
            )
            result, thrown = (
                spelled(member.result, names),
                "".join(f" throws {spelled(x, names)}" for x in member.throws),
            )
            body = f"{'' if result == 'void' else 'return'} {use};"
            methods.append(
                f"static {result} m{len(methods)}({', '.join([f'{owner} self', *parameters])}){thrown} {{ {body} }}"
            )
    program = "class Main { public static void main(String[] a) {}\n" + "\n".join(methods) + "}"
    assert in_real_java(tmp_path, [program]) == [("ran", "")] and len(methods) > 250


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("List.of(1).forEach(x -> {});", "lambdas"),
        ("switch (1) { default: }", "switch"),
        ("record R(int a) {}", "record declarations"),
        (
            "class A { int size; public static void main(String[] a) {} }",
            "fields that are not static",
        ),
        ('"a".strip();', "String.strip"),
        ("import java.time.Instant;\nInstant.now();", "java.time.Instant"),
        ('boolean same = "a" == "b";', "== for two objects"),
    ],
)
def test_what_lies_outside_is_refused_by_name(code, name):
    text = run_of(code).error["text"]
    assert f"does not have {name}" in text and "shim port" in text


def test_an_overload_that_the_classroom_lacks_is_pointed_to():
    text = run_of('"abc".indexOf("b", 1);').error["text"]
    assert "String,int" in text and "(int) or (String)" in text and "shim port" in text


@pytest.mark.parametrize(
    ("code", "name"),
    [("SaverDef s\xa0= null;", "no-break space"), ("String s = \u201ca\u201d;", "quotation mark")],
)
def test_a_character_from_a_web_page_is_named(code, name):
    text = run_of(code).error["text"]
    assert text.startswith("illegal character") and name in text


def test_a_map_field_with_long_keys_does_not_find_an_int(shim_java, tmp_path):
    code = """var b = GraphDebugInfo.newBuilder(); var trace = GraphDebugInfo.StackTrace.getDefaultInstance();
    var m = b.putTracesById(1, trace).getTracesByIdMap(); b.putTracesById(2, trace);
    System.out.print(m.get(1) + " " + m.get(1L) + " " + m.keySet().contains(2) + " " + m);"""
    assert assert_alike(tmp_path, [code])[0][0][0] == "ran"


def test_calls_and_errors_are_at_the_javas_own_places():
    code = 'var b = NodeDef.newBuilder()\r\n  .setName("😀").setOp("x")\n  .addInput(null);'
    run = run_of(code)
    assert [step.label for step in run.steps][-1] == 'NodeDef.Builder.setOp("x")'
    assert run.steps[-1].place == {"line": 2, "start": 17, "endLine": 2, "end": 27}
    assert run.error["line"] == 3 and "NullPointerException" in run.error["text"]


def test_code_in_the_other_language_is_recognised():
    assert run_of("b = NodeDef.newBuilder()\nb.setName('a')").likely_language == "python"
    assert run_of("var b = NodeDef.newBuilder()\nb.build();").likely_language is None
    assert record_beside({}, "var b = NodeDef.newBuilder();", NAMES).likely_language == "java"


def test_a_map_whose_order_java_does_not_fix_is_pointed_out():
    [warning] = run_of(
        'ConfigProto.newBuilder().putAllDeviceCount(Map.of("a", 1, "b", 2)).build();'
    ).warnings
    assert "another order on each run" in warning["text"]
