"""Maven's settings decide where a jar comes from."""

import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from shim.jvm import JavaUnavailable, _jars, _maven_settings

ARTIFACT = _jars.Artifact("com.acme:thing:1", hashlib.sha256(b"a jar").hexdigest())


@pytest.fixture
def settings(tmp_path, monkeypatch):
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    for name, value in (("HOME", tmp_path), ("SHIM_CACHE", tmp_path / "cache"), ("PATH", "")):
        monkeypatch.setenv(name, str(value))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("SHIM_JARS", raising=False)
    (tmp_path / ".m2").mkdir()

    def write(*mirrors):
        listed = "".join(
            f"<mirror><id>{index}</id><mirrorOf>{of}</mirrorOf><url>\n {url}\n</url></mirror>"
            for index, (of, url) in enumerate(mirrors)
        )
        (tmp_path / ".m2" / "settings.xml").write_text(
            f'<settings xmlns="urn:any"><!-- ours --><mirrors>{listed}</mirrors></settings>'
        )

    return write


@pytest.fixture
def repository(tmp_path):
    folder = tmp_path / "repository" / "com" / "acme" / "thing" / "1"
    folder.mkdir(parents=True)
    (folder / "thing-1.jar").write_bytes(b"a jar")
    return tmp_path / "repository"


@pytest.fixture
def server(repository):
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=repository)) as s:
        threading.Thread(target=s.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{s.server_port}/"
        s.shutdown()


@pytest.mark.parametrize(
    ("patterns", "chosen"),
    [
        (["*"], "0"),
        (["external:*"], "0"),
        (["snapshots, central"], "0"),
        (["*", "central"], "1"),
        (["*,!central", "external:*"], "1"),
        (["external:http:*", "snapshots"], None),
    ],
)
def test_the_mirror_is_chosen_by_mavens_rules(settings, patterns, chosen):
    settings(*((pattern, index) for index, pattern in enumerate(patterns)))
    assert _maven_settings.central_mirror() == chosen


def test_a_jar_comes_from_the_mirror(settings, server, monkeypatch):
    monkeypatch.setenv("MIRROR", server)
    settings(("*", "${env.MIRROR}"))
    assert _jars.obtain(ARTIFACT).read_bytes() == b"a jar"
    with pytest.raises(JavaUnavailable, match="thing:2 from the mirror in Maven's settings"):
        _jars.obtain(ARTIFACT._replace(coordinates="com.acme:thing:2"))


def test_a_mirror_may_be_a_folder(settings, repository):
    settings(("central", repository.as_uri()))
    assert _jars.obtain(ARTIFACT).read_bytes() == b"a jar"


def test_broken_settings_are_named(settings, tmp_path):
    (tmp_path / ".m2" / "settings.xml").write_text("<settings>")
    with pytest.raises(JavaUnavailable, match="settings.xml, are not XML"):
        _jars.obtain(ARTIFACT)


def test_a_profile_may_redefine_central(settings, server, tmp_path):
    profile = f"<profile><id>p</id><repositories><repository><id>central</id><url>{server}</url></repository></repositories></profile>"
    file = tmp_path / ".m2" / "settings.xml"
    file.write_text(f"<settings><profiles>{profile}</profiles></settings>")
    assert _maven_settings.central_mirror() is None
    file.write_text(
        f"<settings><profiles>{profile}</profiles><activeProfiles><activeProfile>p</activeProfile></activeProfiles></settings>"
    )
    assert _jars.obtain(ARTIFACT).read_bytes() == b"a jar"


def test_offline_only_the_local_repository_serves(settings, server, repository, tmp_path):
    mirror = f"<mirrors><mirror><mirrorOf>*</mirrorOf><url>{server}</url></mirror></mirrors>"
    (tmp_path / ".m2" / "settings.xml").write_text(
        f"<settings><offline>true</offline>{mirror}</settings>"
    )
    with pytest.raises(JavaUnavailable, match="settings say offline"):
        _jars.obtain(ARTIFACT)
    repository.rename(tmp_path / ".m2" / "repository")
    assert _jars.obtain(ARTIFACT).read_bytes() == b"a jar"


def test_a_mirrors_password_is_not_shown(settings, server):
    settings(("*", server.replace("//", "//me:hunter2@")))
    with pytest.raises(JavaUnavailable) as caught:
        _jars.obtain(ARTIFACT._replace(coordinates="com.acme:thing:2"))
    assert "hunter2" not in str(caught.value)
