"""The lessons and what they claim, against live Java; and lesson files as teachers save them."""

import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from support import DATA, run_java

from shim._runtime.api import watching
from shim._teach.classroom import checking, lessons
from shim._teach.classroom.addresses import Addresses
from shim._teach.classroom.lessons import Example, Exercise
from shim._teach.classroom.names import Names
from shim.conformance import InputError
from shim.conformance._sides.mirror import Mirror
from shim.jvm import _jars

COURSE = lessons.read_lessons(lessons.BUILT_IN)
NAMES = Names("1.1.0")
SAMPLE = DATA / "format-1" / "lessons"
each_lesson = pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.path.stem)


def runs_of(lesson):
    programs = (code for language, code in lesson.programs() if language == "python")
    return {code: checking.run_in(lesson, code, NAMES) for code in programs}


@each_lesson
def test_code_runs_as_in_java_and_no_start_passes(shim_java, lesson):
    assert list(checking.problems_of(lesson, NAMES)) == []
    with watching(mirror := Mirror()):
        runs = runs_of(lesson)
    assert mirror.calls >= len(runs)
    assert all(run.steps and not run.warnings for run in runs.values())
    assert any(isinstance(part, Exercise) for part in lesson.parts)


@each_lesson
def test_bytes_and_field_numbers_in_the_prose_are_javas(shim_java, lesson):
    """What an exercise says must hold for its own answer, and the rest for the lesson's code."""
    runs = runs_of(lesson)
    everything = [step.message for run in runs.values() for step in run.steps]
    for part in (part for part in lesson.parts if not isinstance(part, Example)):
        is_prose = isinstance(part, str)
        text = " ".join((part if is_prose else f"{part.text} {part.hint} {part.why}").split())
        messages = everything if is_prose else [runs[part.solution["python"]].answer]
        for claim in re.findall(r"`([0-9a-f]{2}(?: [0-9a-f]{2})*)`", text):
            holders = [m for m in messages if bytes.fromhex(claim) in m.toByteArray()]
            assert holders, claim
            shim_java.assert_matches_java(holders[0])
        for whole in re.findall(r"(?:It is|Only) `([0-9a-f ]+)`", text):
            assert messages[0].toByteArray() == bytes.fromhex(whole)
        for name, number in re.findall(r"`(\w+)` is field (\d+)", text):
            types = [message.getDescriptorForType() for message in messages]
            types += [f.getMessageType() for t in types for f in t.getFields() if is_message(f)]
            assert name in [f.getName() for t in types if (f := t.findFieldByNumber(int(number)))]


def is_message(field):
    return field.getJavaType().name() == "MESSAGE"


def test_what_the_lessons_say_of_tensorflows_files(shim_java):
    dumps, savers = (list(runs_of(lesson).values()) for lesson in COURSE[-2:])
    graphs = [s.message for s in dumps[1].steps if type(s.message).__name__ == "DebuggedGraph"]
    assert dumps[1].answer.getGraphName() == "f"
    assert dumps[1].answer.getOuterContextId() == graphs[0].getGraphId()
    assert savers[0].steps[-1].message.toByteArray()[-7:] == savers[2].answer.toByteArray()


@pytest.mark.skipif(sys.version_info < (3, 11), reason="needs columns, as the browser's Python has")
def test_the_java_that_is_shown_compiles_and_writes_the_same_bytes(shim_java, tmp_path):
    runs = [run for lesson in COURSE for run in runs_of(lesson).values()]
    imports, bodies, expected = set(), [], []
    for run in runs:
        lines = run.java.splitlines()
        imports |= {line for line in lines if line.startswith("import ")}
        body = "\n".join(line for line in lines if not line.startswith("import "))
        if "var answer =" in body:
            body += 'System.out.println("bytes " + HexFormat.of().formatHex(answer.toByteArray()));'
            expected.append(run.answer.toByteArray().hex())
        bodies.append(f"{{\n{body}\n}}")
    main = f"public static void main(String[] a) throws Exception {{ {''.join(bodies)} }}"
    source = "\n".join([*imports, "import java.util.HexFormat;", f"class Shown {{ {main} }}"])
    shutil.copytree(lessons.BUILT_IN, tmp_path, dirs_exist_ok=True)
    printed = run_java(tmp_path, {"Shown": source}, "Shown", _jars.class_path("1.1.0"))
    assert re.findall(r"(?m)^bytes (\w*)", printed) == expected and len(expected) > 20


def test_format_1_opens_whole_and_is_checked_against_java(shim_java, run, parcel_proto):
    [lesson] = lessons.read_lessons(SAMPLE)
    assert (lesson.title, lesson.release) == ("Parcels", "1.2.0")
    assert lesson.files == [SAMPLE / "parcel.bin"]
    _, _, build, fix, predict = lesson.parts
    assert (build.kind, build.title, build.text.strip()) == (
        "build",
        "a heavy one",
        "It weighs 300 grams.",
    )
    assert (build.hint, build.why) == ("See `setGrams`.", "It is `08 ac 02`.")
    assert (build.is_exact, fix.is_exact, predict.start) == (False, True, {})
    done = run("learn", "--check", "--lessons", SAMPLE, "--proto", parcel_proto)
    assert (done.exit_code, done.stdout) == (0, "All 17 lessons run as they do in Java.\n")


def test_check_finds_a_difference_from_java_an_error_and_a_start_that_passes(
    shim_java, save, monkeypatch
):
    code = "answer = SaverDef.newBuilder().setMaxToKeep(1).build()\n"
    text = f"# T\n```python\nSaverDef.nope()\n```\n## Fix: a\n```python start\n{code}```\n"
    text += f"```python solution\n{code}answer.getMaxToKeep()\n```\n"
    lesson = lessons.read_lesson(save(text, "t.md"))
    error, passes = checking.problems_of(lesson, NAMES)
    assert "SaverDef.nope()" in error and "t.md:5: the code that a learner starts with" in passes
    monkeypatch.setattr(NAMES.find("SaverDef"), "getMaxToKeep", lambda self: 2)
    assert "Mismatch" in list(checking.problems_of(lesson, NAMES))[1]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("# ", "#\xa0"),
        lambda text: "\ufeff\n\n" + text + "\n\n",
        lambda text: text.replace("Build:", "BUILD :").replace("```python", "``` Python"),
        lambda text: text.replace("Hint: ", "hint:").replace("format: 1", "Format :  1 \n# so"),
        lambda text: text.replace("Hint:", "**Hint:**").replace("Why:", "*Why*:"),
        lambda text: "---\ntitle: Parcels\ntags: [a]\n---\n" + text,
        lambda text: text.replace("`setGrams`.\n\n>", "`setGrams`.\n>"),
    ],
)
def test_a_lesson_reads_the_same_however_it_is_saved(saved, save, tmp_path):
    shutil.copy(SAMPLE / "parcel.bin", tmp_path)

    def parts(text):
        found = lessons.read_lesson(save(text, "a.md")).parts
        return [replace(p, line=0) if isinstance(p, Exercise) else p for p in found]

    clean = (SAMPLE / "parcels.md").read_text(encoding="utf-8")
    assert parts(saved(clean)) == parts(clean)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("no title", "a.md:1: a lesson needs a title"),
        ("# T\n```lesson\nformat: 3\n```", "it has format 3"),
        ("# T\n```lesson\nfiles: ../secret\n```", "outside the lesson's folder"),
        ("# T\n```lesson\nfiles: gone.bin\n```", "must be a file"),
        ("# T\n```lesson\nrelease: 9\n```", "is not a setting"),
        ("# T\n\n```python\nx = 1\nx = (\n```", "a.md:5: "),
        ("# T\n## Build: a\n```python start\n```", "a.md:2: this exercise needs a solution"),
        ("# T\n## Build: a\n```python\nanswer = 1\n```", "one `python start`"),
        ("# T\n\n- ![a](gone.png)", "a.md:3: gone.png must be a file"),
        ("# T\n![a](https://example.org/a.png)", "nothing from another host"),
        ("# T\n![a](a.md)", "not named as a picture"),
        ("# T".encode("utf-16"), "is not UTF-8"),
        pytest.param("# T" + " " * (1 << 20), "at most 1 MiB", id="large"),
    ],
)
def test_a_faulty_lesson_is_named(text, words, save):
    with pytest.raises(InputError, match=re.escape(words)):
        lessons.read_lesson(save(text, "a.md"))


def test_a_prediction_in_java_alone_needs_no_setting(save):
    text = "# T\n## Predict: p\n```java\nvar answer = SaverDef.newBuilder().build();\n```\n"
    [exercise] = lessons.read_lesson(save(text, "a.md")).parts
    assert list(exercise.solution) == ["java"]


def test_pictures_links_and_every_hint_reach_the_page(save):
    save(b"PNG", "a b.png")
    text = "# T\n![x](a%20b.png) [y][z]\n## Predict: p\n```python\nanswer = b''\n```\n"
    text += "> Hint: one\n\n> Hint 2: two\n\n[z]: #maps\n"
    lesson = lessons.read_lesson(save(text, "a.md"))
    prose, exercise = lesson.parts
    assert lesson.html(prose) == (
        '<p><img src="data:image/png;base64,UE5H" alt="x" /> <a href="#maps">y</a></p>\n'
    )
    assert exercise.hint == "one\n\ntwo"


@pytest.mark.parametrize(
    ("kind", "answer", "words"),
    [
        ("Build", "SaverDef.newBuilder()", "is a builder"),
        ("Build", "SaverDef.newBuilder().build", "is a method"),
        ("Predict", "5", "a message or bytes"),
    ],
)
def test_check_finds_an_exercise_that_no_one_can_pass(shim_java, save, kind, answer, words):
    text = f"# T\n## {kind}: a\n```python solution\nanswer = {answer}\n```\n"
    [problem] = checking.problems_of(lessons.read_lesson(save(text, "t.md")), NAMES)
    assert "t.md:2: no learner can pass" in problem and words in problem


JAVA_ONLY = """# T
```java
SaverDef.newBuilder();
```
## Build: a
```java start
var answer = SaverDef.getDefaultInstance();
```
```java solution
var answer = SaverDef.newBuilder().setSharded(true).build();
```
"""


def test_java_is_code_from_format_2_on_and_was_prose_before(save):
    example, exercise = lessons.read_lesson(save(JAVA_ONLY, "t.md")).parts
    assert list(example.code) == list(exercise.start) == list(exercise.solution) == ["java"]
    [prose] = lessons.read_lesson(save(JAVA_ONLY.partition("## ")[0], "t.md")).parts
    assert prose.startswith("```java")
    [stored] = lessons.read_lessons(DATA / "format-2" / "lessons")
    assert list(checking.problems_of(stored, NAMES, asks_java=False)) == []
    assert [sorted(part.solution) for part in stored.parts[1:]] == [["java"], ["java", "python"]]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (JAVA_ONLY.replace("true", "1"), "int cannot be converted to boolean"),
        (JAVA_ONLY.replace("true", "false"), "the code that a learner starts with passes"),
        (JAVA_ONLY + "```python solution\nanswer = SaverDef.getDefaultInstance()\n```", "two solutions give other answers"),
        ("# T\n## Predict: a\n```python\nimport os\nanswer = os.urandom(8)\n```", "another answer on each run"),
        *(
            (f"# T\n{heading}\n```python\nanswer = b''\n```", "only looks like an exercise")
            for heading in ("### Predict: a", "## Predict - a", "## Predict a", "## **Predict:** a", "## 2. Predict: a")
        ),
    ],
)  # fmt: skip
def test_export_refuses_what_would_stop_a_learner(run, save, text, words):
    done = run("learn", "--export", "site", "--lessons", save(text, "t.md").parent)
    assert done.exit_code == 1 and words in done.stdout and not Path("site").exists()


def test_ids_and_links_survive_any_file_name(tmp_path):
    text = "# {}\n## Some Part\n[a](#some-part) [b](2-Q%26A.md#some-part) [c](#maps) [d](../b/intro.md)"
    names = ["a/01-c++.md", "a/2-Q&A.md", "a/3 intro.md", "a/4-x.md", "a/5-x.md", "b/intro.md"]
    for index, name in enumerate(names):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text.format(f"T{index}"))
    course = [lesson for folder in "ab" for lesson in lessons.read_lessons(tmp_path / folder)]
    addresses = Addresses(course)
    ids = "own-c++ own-Q&A own-intro own-x-t3 own-x-t4 own-intro-b"
    assert list(map(addresses.id_of, course)) == ids.split()
    html = course[0].html(course[0].parts[-1], lambda target: addresses.link(course[0], target))
    assert re.findall('href="(.*?)"', html) == [
        "#own-c%2B%2B/some-part",
        "#own-Q%26A/some-part",
        "#maps",
        "#own-intro-b",
    ]
