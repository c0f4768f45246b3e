"""A copy of the project, in which tests run and a file can be changed for a while."""

import os
import shutil
import signal
import subprocess
import sysconfig
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import cache_from_source
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / "mutation"
# A fault may change a test's name, and pytest runs nothing if one that it is given is not there.
CHOOSING_PLUGIN = """\
from pathlib import Path

def pytest_collection_modifyitems(config, items):
    chosen = Path(config.rootpath, "chosen").read_text().split("\\n")
    order = {name: at for at, name in enumerate(chosen)}
    if "::" in chosen[0]:
        items[:] = sorted((x for x in items if x.nodeid in order), key=lambda x: order[x.nodeid])
"""


class Copy:
    def __init__(self, name: str) -> None:
        self.folder = WORK / name
        shutil.rmtree(self.folder, ignore_errors=True)
        left_out = shutil.ignore_patterns(".*", "build", "__pycache__")
        shutil.copytree(ROOT, self.folder, ignore=left_out)
        (self.folder / "choosing.py").write_text(CHOOSING_PLUGIN)
        self._python = self._own_python()

    def _own_python(self) -> Path:
        """One that imports this copy even where a test sets `PYTHONPATH`, as it does for a port."""
        venv.create(place := self.folder / ".venv", symlinks=True)
        [packages] = place.glob("lib/*/site-packages")
        ours = sysconfig.get_path("purelib")
        (packages / "copy.pth").write_text(
            f"{self.folder}\nimport site; site.addsitedir({ours!r})\n"
        )
        return place / "bin" / "python"

    def python(
        self, *arguments: str, timeout: float | None = None, **variables: str
    ) -> subprocess.CompletedProcess[str]:
        environment = os.environ | {"PYTHONPATH": str(self.folder), "CI": "1"} | variables
        with subprocess.Popen(
            [self._python, *arguments],
            cwd=self.folder,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        ) as process:
            try:
                printed, _ = process.communicate(timeout=timeout)
            except BaseException:  # a port that a test has started may be what hangs
                os.killpg(process.pid, signal.SIGKILL)
                raise
        return subprocess.CompletedProcess(process.args, process.returncode, printed)

    def pytest(
        self, tests: list[str], *options: str, timeout: float | None = None, **variables: str
    ) -> subprocess.CompletedProcess[str]:
        (self.folder / "chosen").write_text("\n".join(tests))
        files = dict.fromkeys(test.partition("::")[0] for test in tests)
        arguments = ["-m", "pytest", "-q", "--tb=no", "-p", "choosing", *options, *files]
        return self.python(*arguments, timeout=timeout, **variables)

    @contextmanager
    def changed(self, sources: dict[str, str]) -> Iterator[None]:
        originals = {name: (self.folder / name).read_text() for name in sources}
        for name, source in sources.items():
            _write(self.folder / name, source)
        try:
            yield
        finally:
            for name, original in originals.items():
                _write(self.folder / name, original)


def _write(path: Path, source: str) -> None:
    """Python would take the old bytecode for a file of the same size and second."""
    path.write_text(source)
    Path(cache_from_source(str(path))).unlink(missing_ok=True)
