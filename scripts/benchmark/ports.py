"""Three ported programs beside their Java, and beside an earlier commit's port if one is named."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from shim.jvm import _jars
from shim.jvm._compiler import find_javac

ROOT = Path(__file__).parents[2]
SOURCES = sorted((Path(__file__).parent / "ported").glob("*.java"))
ROUNDS = 7
Runner = tuple[list[object], dict[str, str]]  # a command with `{}` for the program; its environment


def java(folder: Path) -> Runner:
    class_path = os.pathsep.join(map(str, [folder, *_jars.class_path("1.1.0")]))
    javac = Path(find_javac())
    subprocess.run([javac, "-cp", class_path, "-d", folder, *SOURCES], check=True)
    return [javac.with_name("java"), "-cp", class_path, "{}"], dict(os.environ)


def port(tree: Path, out: Path) -> Runner:
    environment = os.environ | {"PYTHONPATH": str(tree)}
    command = [sys.executable, "-m", "shim", "port", *SOURCES, "-o", out]
    subprocess.run(command, cwd=tree, env=environment, check=True, capture_output=True)
    return [sys.executable, out / "{}.py"], environment


def checkout(commit: str, folder: Path) -> Path:
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", commit], cwd=folder, check=True)
    return folder


def timed(runner: Runner, program: str) -> tuple[bytes, float]:
    """Its output, and the seconds of its work, which it writes to standard error."""
    command = [str(word).replace("{}", program) for word in runner[0]]
    done = subprocess.run(command, env=runner[1], check=True, capture_output=True)
    return done.stdout, int(done.stderr) / 1e9


def main(folder: Path, commits: list[str]) -> None:
    runners = {"port": port(ROOT, folder / "now"), "Java": java(folder)}
    for commit in commits:
        runners[commit] = port(checkout(commit, folder / commit), folder / f"{commit}-out")
    for source in SOURCES:
        rounds = [[timed(each, source.stem) for each in runners.values()] for _ in range(ROUNDS)]
        if len({output for turns in rounds for output, _ in turns}) > 1:
            sys.exit(f"{source.stem}: the outputs differ")
        ratios = (
            f"{median(turns[0][1] / turns[index][1] for turns in rounds):.2f} times {name}"
            for index, name in enumerate(runners)
            if index
        )
        print(f"{source.stem}: {median(turns[0][1] for turns in rounds):.2f} s,", ", ".join(ratios))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name), sys.argv[1:])
