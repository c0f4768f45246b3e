"""One run of each command, as a process. `scripts/test --windows` adds these to the quick tests."""

import os
import shutil

import pytest
from support import ROOT, SAMPLES, python

from shim._cli.main import cli

JAVA = """import java.nio.file.*; import java.util.concurrent.*;
public class Tool {
  static int depth(int n) { return n <= 0 || n > 3000 ? 0 : depth(n - 1) + 1; }
  public static void main(String[] args) throws Exception {
    long start = System.nanoTime();
    new CountDownLatch(1).await(200, TimeUnit.MILLISECONDS);
    System.out.println(depth(3000) + " é\\n" + (System.nanoTime() - start > 150_000_000));
    Path file = Files.createDirectories(Path.of("a/b")).resolve("c.txt");
    Files.write(file, java.util.List.of("one", "two"));
    System.out.printf("%s %d %s%n", file, Files.size(file), file.toAbsolutePath().isAbsolute());
  }
}"""
RUNS = {
    "demo": ([], "identical"),
    "port": (["Tool.java", "-o", "out", "--prove"], "2 proved, 0 partly, 0 differs"),
    "check": (["graph.pb", "-t", "GraphDef"], "identical"),
    "diff": (["graph.pb", "graph.pb", "-t", "GraphDef"], "identical"),
    "compat": (["lab.proto", "lab.proto"], "safe"),
    "convert": (["graph.pb", "-t", "GraphDef", "--to", "json"], '"node"'),
    "learn": (["--check"], "lesson"),
    "explain": (["graph.pb", "-t", "GraphDef"], "node"),
    "trace": (["script.py"], "setSharded"),
    "api": (["SaverDef"], "setMaxToKeep"),
    "generate": (["lab.proto", "-o", "out"], "out"),
    "vectors": (["-t", "SaverDef", "-n", "3"], "SaverDef"),
    "fuzz": (["-t", "SaverDef", "-n", "50", "--seed", "1"], "50"),
    "jars": (["--classpath", "1.1.0"], "protobuf-java"),
}


def test_none_is_left_out():
    assert sorted(RUNS) == sorted(cli.list_commands(None))


@pytest.mark.parametrize("command", RUNS)
def test_it_runs(shim_java, tmp_path, command):
    shutil.copy(SAMPLES / "graph.pb", tmp_path)
    shutil.copy(ROOT / "tests/grpc/lab/lab.proto", tmp_path)
    (tmp_path / "Tool.java").write_text(JAVA, encoding="utf-8")
    (tmp_path / "script.py").write_text("import shim; shim.SaverDef.newBuilder().setSharded(True)")
    arguments, expected = RUNS[command]
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    done = python(
        "-m", "shim", command, *arguments, cwd=tmp_path, encoding="utf-8", env=environment
    )
    assert expected in done.stdout + done.stderr
