"""Files behind a URL arrive whole or not at all, and their secrets are printed nowhere."""

import base64
import errno
import http.server
import io
import os
import socket
import struct
import sys
import threading
import time
import zlib
from functools import partial
from pathlib import Path

import pytest
from support.troubles import tfrecord, zipped

from shim import DebugTensorWatch as Watch
from shim._urls import shown
from shim.conformance import check_dataset
from shim.conformance._files import web

RECORD = tfrecord(b"\n\x01a")
TYPED = ["-t", "DebugTensorWatch"]
SIGNED = "?X-Sig=s3cr3t%2fa%2Fb%7E+c%3D&scope=a/b@2*"
SORTING = b'<a href="?C=N;O=D">Name</a><a href="/">Up</a><a href="../">Up</a><a href="#top">Top</a>'


class Handler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def answer(self, status, body=b"", **headers):
        self.send_response(status, "OK" if status == 200 else self.path)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body)

    def list_directory(self, path):
        page = super().list_directory(path).read()
        return io.BytesIO(SORTING + page[len(SORTING) :])

    def do_GET(self):
        self.server.requests.append((self.path, self.headers["Authorization"]))
        match self.path.partition("?")[0].rpartition("/")[2].split("-"):
            case ["status", code]:
                self.answer(int(code))
            case ["echo", kind]:
                page = {"text": "No route for {}", "html": "<html><title>{}</title></html>"}[kind]
                self.answer(200, page.format(self.path).encode())
            case ["garbage"]:
                self.wfile.write(f"GET {self.path}\r\n\r\n".encode())
            case [""] if self.path == "/old/":
                self.answer(301, Location="/new/")
            case [""] if self.path == "/new/":
                links = ("/new/whole?id=1", "/new/whole?id=2", "index.html?C=N")
                self.answer(200, "".join(f'<a href="{link}">' for link in links).encode())
            case ["loop"]:
                self.answer(302, Location=self.path)
            case ["moved"]:
                self.answer(308, Location="/whole" + SIGNED)
            case ["whole"]:
                self.answer(200, RECORD * 5, Content_Length=len(RECORD) * 5)
            case ["unsized"]:
                self.answer(200, RECORD * 5)
            case ["short"]:
                self.answer(200, RECORD * 5, Content_Length=len(RECORD) * 9)
            case ["chunks"]:
                self.answer(
                    200, b"%x\r\n%s\r\n" % (len(RECORD), RECORD), Transfer_Encoding="chunked"
                )
            case ["encoded", cut]:
                self.answer(200, zipped(RECORD * 5)[: -int(cut) or None], Content_Encoding="gzip")
            case ["coded", coding, *_]:
                plain = RECORD * 5
                bodies = {"deflate": zlib.compress(plain), "gzip": zipped(plain), "zlib": b""}
                body, name = bodies.get(coding, plain), coding.replace("zlib", "deflate")
                self.answer(200, body, Content_Encoding=name, Content_Length=len(body))
            case ["away", scheme]:
                self.answer(302, Location=f"{scheme}://localhost:{self.server.server_port}/whole")
            case ["reset"]:
                self.answer(200, RECORD * 5)
                self.connection.setsockopt(
                    socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0)
                )
                socket.close(self.connection.detach())
            case ["slow", pause]:
                self.answer(200, Content_Length=len(RECORD) * 5)
                for _ in range(5):
                    time.sleep(float(pause))
                    self.wfile.write(RECORD)
            case _:
                super().do_GET()


@pytest.fixture
def server(run, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    os.makedirs("data/.hidden"), os.makedirs("data/_temporary")
    for name in ("t-00000-of-00002", "t-00001-of-00002", ".hidden/t", "_temporary/t"):
        Path("data", name).write_bytes(RECORD * 5)
    Path("data/_SUCCESS").touch(), Path("data/x_$folder$").touch()
    with http.server.ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(Handler, directory=os.getcwd())
    ) as running:
        running.requests, running.url = [], f"http://127.0.0.1:{running.server_port}"
        running.handle_error = lambda *_: None
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


def checked(*urls):
    return check_dataset(urls, Watch, jvm=False)


@pytest.mark.parametrize(
    "spec",
    ["data/", "data/t@2", "data/t@*", "data/t-*", "data/**", "**/t-*", "d*/*", "data/t@2?sig=1"],
)
def test_a_dataset_on_the_web(server, spec):
    report = checked(f"{server.url}/{spec}")
    assert (report.counts, report.errors) == ({"identical": 10}, [])
    os.remove("data/t-00001-of-00002")
    assert [error["reason"] for error in checked(f"{server.url}/{spec}").errors] == [
        "this shard is missing"
    ]


def test_a_dataset_in_a_store(server):
    import fsspec

    for path in Path("data").rglob("*"):
        if path.is_file():
            fsspec.filesystem("memory").pipe(f"/bucket/{path.as_posix()}", path.read_bytes())
    for spec in ("data", "data/", "data/t@2", "data/t-*", "**", "*/t-*"):
        report = checked(f"memory://bucket/{spec}")
        assert [each.path for each in report.files] == [
            f"memory://bucket/data/t-0000{n}-of-00002" for n in (0, 1)
        ]
    assert "Protocol not known: nosuch" in checked("nosuch://a/b").errors[0]["reason"]


def test_a_store_without_fsspec_names_the_extra(monkeypatch):
    for name in [name for name in sys.modules if name.partition(".")[0] == "fsspec"]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setattr(sys, "path", [x for x in sys.path if not Path(x, "fsspec").exists()])
    assert "install protoshim's extra `remote`" in checked("memory://a/b").errors[0]["reason"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("short", "ended after 95 of 171 bytes"),
        ("chunks", "broke off"),
        pytest.param("reset", "broke off", marks=pytest.mark.unix),
        ("encoded-8", "cut short"),
        ("status-404", "not found"),
        ("status-403", "403 Forbidden"),
        ("status-500", "500 Internal Server Error"),
        ("status-206", "206"),
        ("loop", "redirects in a loop"),
        ("status-410", "it was not found (HTTP 410)"),
        ("garbage", "the server's answer is not HTTP"),
        ("coded-br", "its Content-Encoding is br, which is not read here"),
        ("coded-zlib", "the download is not whole: it has a Content-Encoding, and no bytes"),
        ("away-ftp", "the server redirects to something other than a web address"),
    ],
)
def test_a_failed_download_says_why_and_costs_no_other(server, run, name, words):
    report = checked(f"{server.url}/{name}", f"{server.url}/whole")
    assert report.counts == {"identical": 5} and words in report.errors[0]["reason"]
    result = run("convert", f"{server.url}/{name}", *TYPED, "--to", "json", "-o", "out")
    assert (result.exit_code, os.path.exists("out")) == (2, False)


@pytest.mark.parametrize("name", ["deflate", "identity", "gzip", "gzip-x.tfrecord.gz"])
def test_each_content_encoding(server, name):
    (report,) = checked(f"{server.url}/coded-{name}").files
    assert (report.counts, report.warnings) == ({"identical": 5}, [])


def test_a_login_does_not_follow_to_another_host(server):
    assert checked(server.url.replace("//", "//token@") + "/away-http").counts == {"identical": 5}
    assert server.requests == [("/away-http", "Basic dG9rZW46"), ("/whole", None)]


@pytest.mark.unix
def test_a_server_that_is_gone_gives_the_systems_words(server):
    server.shutdown(), server.server_close()
    assert checked(f"{server.url}/whole").errors[0]["reason"] == os.strerror(errno.ECONNREFUSED)


def test_an_index_has_a_limit(server, monkeypatch):
    monkeypatch.setattr(web, "MAX_INDEX_SIZE", 10)
    [error] = checked(f"{server.url}/data/").errors
    assert error["reason"] == "its index is larger than 64 MiB, which is the limit"


def test_an_answer_with_no_length(server):
    assert checked(f"{server.url}/encoded-0").files[0].warnings == []
    (report,) = checked(f"{server.url}/unsized").files
    assert report.counts == {"identical": 5} and "no length" in report.warnings[0]


def test_only_silence_times_out(server, monkeypatch):
    monkeypatch.setattr(web, "SILENCE_SECONDS", 1)
    assert checked(f"{server.url}/slow-0.3").counts == {"identical": 5}
    assert "silent" in checked(f"{server.url}/slow-3").errors[0]["reason"]


def test_a_signed_url_is_sent_as_it_is_given(server):
    assert checked(f"{server.url}/a%2Fb%7e/whole{SIGNED}").counts == {"identical": 5}
    assert checked(server.url.replace("//", "//me:p%40ss@") + "/moved").counts == {"identical": 5}
    login = "Basic " + base64.b64encode(b"me:p@ss").decode()
    assert server.requests == [
        (f"/a%2Fb%7e/whole{SIGNED}", None),
        ("/moved", login),
        (f"/whole{SIGNED}", login),
    ]


def test_the_proxy_variables(server, monkeypatch):
    monkeypatch.setenv("http_proxy", server.url)
    checked(f"{server.url}/whole")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    checked(f"{server.url}/whole")
    assert [path for path, _ in server.requests] == [f"{server.url}/whole", "/whole"]


@pytest.mark.parametrize(
    "name",
    ["whole", "short", "status-403", "loop", "unsized", "data/", "data/x@2", "data/_SUCCESS"],
)
@pytest.mark.parametrize("password", ["hunter2", "hun/ter2", "hun@ter2#"])
def test_secrets_appear_nowhere(server, run, name, password):
    url = server.url.replace("//", f"//me:{password}@") + f"/{name}{SIGNED}"
    commands = [
        ["check", url, "--no-jvm", *TYPED, "--junit", "r.xml"],
        ["check", url, "--no-jvm", *TYPED, "--json", "--junit", "r.xml"],
        ["check", url, "--no-jvm", "--junit", "r.xml"],
        ["check", "data", f"--proto={url}", "--junit", "r.xml"],
        ["diff", url, url, *TYPED, "--json", "--junit", "r.xml"],
        ["diff", url, url, url, "--junit", "r.xml"],
        ["convert", url, "data", *TYPED, "--to", "json"],
        ["explain", url],
        [url],
    ]
    for command in commands:
        printed = run(*command).output + Path("r.xml").read_text()
        assert "ter2" not in printed and "s3cr3t" not in printed, printed


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://token@host/a", "https://host/a"),
        ("https://host:8080/a@b", "https://host:8080/a@b"),
        ("https://host/a:b@c?x=1", "https://host/a:b@c?..."),
        ("s3://key:se/cret@bucket/part-?", "s3://bucket/part-?"),
        ("abfs://container@account/a?sig=x", "abfs://container@account/a?..."),
        ("zip://a::https://me:pw@host/b.zip?sig=x", "zip://a::https://host/b.zip?..."),
        ("data/a:b@c?d=e", "data/a:b@c?d=e"),
    ],
)
def test_what_is_shown_of_a_url(url, expected):
    assert shown(url) == expected


@pytest.mark.parametrize("name", ["echo-text", "echo-html", "garbage"])
def test_a_server_that_quotes_the_request(server, run, name):
    for options in ([], ["--json"]):
        result = run("check", f"{server.url}/{name}{SIGNED}", *TYPED, "--no-jvm", *options)
        assert result.exit_code and "s3cr3t" not in result.output


@pytest.mark.parametrize("start", ["http:/", "https//", ""])
def test_a_mistyped_url_keeps_its_secrets(run, start):
    result = run("check", f"{start}ann:s3cr3t@127.0.0.1/a.pb?sig=s3cr3t", *TYPED, "--no-jvm")
    assert result.exit_code == 2 and "a.pb" in result.output and "s3cr3t" not in result.output


def test_an_index_that_moved_and_whose_links_differ_by_query(server):
    report = checked(f"{server.url}/old/")
    assert (report.counts, report.errors) == ({"identical": 10}, [])
