import os

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from support import arrivals, probes, schemas

import shim
from shim._cli.main import cli
from shim._runtime.codec import examining, prover
from shim._runtime.wire import upb

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
prover.warm_up_size = 0  # or the path that a test takes would depend on the tests before it


collect_ignore = ["cli/test_unix_manners.py"] if os.name == "nt" else []


def pytest_runtest_setup(item):
    if os.name == "nt" and item.get_closest_marker("unix"):
        pytest.skip("it needs Unix")


def pytest_addoption(parser):
    parser.addoption("--tensorflow", action="store_true", help="also run beside TensorFlow")
    parser.addoption("--beam", action="store_true", help="also run on Apache Beam")
    parser.addoption("--quick", action="store_true", help="only what needs no JVM and no browser")


def pytest_configure(config):
    if config.getoption("--quick"):  # so that a test which needs Java after all fails here too
        os.environ["JAVA_HOME"] = os.devnull


def pytest_collection_modifyitems(config, items):
    def is_quick(item):
        values = getattr(getattr(item, "callspec", None), "params", {}).values()
        has_zoo = any(isinstance(value, str) and value.startswith("zoo") for value in values)
        needs_tools = has_zoo or {"shim_java", "protoc", "npm"} & set(item.fixturenames)
        return not (needs_tools or item.get_closest_marker("slow"))

    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=[item for item in items if not is_quick(item)])
        items[:] = filter(is_quick, items)


def pytest_terminal_summary(terminalreporter):
    skipped = [
        r for r in terminalreporter.stats.get("skipped", []) if "no real Java" in str(r.longrepr)
    ]
    if skipped:
        title = f"{len(skipped)} TESTS WERE SKIPPED: NOTHING WAS CHECKED AGAINST LIVE JAVA"
        terminalreporter.section(title, sep="!", red=True, bold=True)
        terminalreporter.write_line(skipped[0].longrepr[2])


@pytest.fixture(params=["fast path", "pure"])
def either_path(request, monkeypatch):
    """Runs a test with the scanner or upb proving even the smallest input, and again with none."""
    monkeypatch.setattr(upb, "wanted", request.param == "fast path")
    monkeypatch.setattr(examining, "min_size", 1 if upb.wanted else 1 << 31)
    if upb.wanted:
        monkeypatch.setattr(prover, "min_retry_size", 1)


@pytest.fixture(scope="session")
def protoc():
    """The pinned protoc. Like the jars, it is required under CI and skipped elsewhere."""
    from shim.jvm import _jars

    try:
        return _jars.obtain(_jars.protoc_artifact())
    except shim.jvm.JavaUnavailable as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(f"no real Java tools: {error}")


@pytest.fixture(scope="session")
def proto_folder(tmp_path_factory, protoc):
    return schemas.write(tmp_path_factory.mktemp("protos"))


@pytest.fixture(scope="session")
def zoo(proto_folder):
    """Our own schema, which has every feature of protobuf."""
    return schemas.load(proto_folder)


@pytest.fixture(scope="session")
def probe(tmp_path_factory, protoc):
    return probes.load(tmp_path_factory.mktemp("probe"))


def schema_named(request):
    name, _, release = request.param.partition(" ")
    if name != "zoo":
        return shim.load(name)
    return schemas.load(request.getfixturevalue("proto_folder"), release or "4.x")


@pytest.fixture(params=["1.1.0", "0.5.0", "zoo"])
def schema(request):
    return schema_named(request)


@pytest.fixture(
    params=["1.2.0", "1.1.0", "0.5.0", "zoo", "zoo 3.25", "zoo 3.21", "zoo 3.19", "zoo 3.18"]
)
def each_release(request):
    """For tests of what releases differ on."""
    return schema_named(request)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in an empty folder. Any exception but an exit fails the test."""
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, stdin=None):
        return CliRunner().invoke(cli, list(map(str, arguments)), stdin, catch_exceptions=False)

    return invoke


@pytest.fixture
def entry_options(protoc, save):
    return ["--proto", save(arrivals.LEDGER, "ledger.proto"), "-t", "Entry"]


@pytest.fixture
def save(tmp_path):
    def write(content, name="input"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write
