"""`shim learn`."""

from __future__ import annotations

import errno
import threading
import webbrowser
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import click

from .._loading.loading import load
from .._runtime.api import descriptor_set, pools
from ..conformance._files import CannotRun
from ..jvm._machine import start
from . import output
from .options import EXISTING_FILE, examples, include_option

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
}
_TYPES |= {".wasm": "application/wasm", ".svg": "image/svg+xml"}
_PORT = 8642  # always the same, since a browser keeps a learner's work by address


def _serve(files: dict[str, bytes], port: int, opens: bool) -> None:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = unquote(urlsplit(self.path).path).lstrip("/") or "index.html"
            if name not in files:
                return self.send_error(404)
            self.send_response(200)
            self.send_header(
                "Content-Type", _TYPES.get(Path(name).suffix, "application/octet-stream")
            )
            self.send_header("Content-Length", str(len(files[name])))
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(files[name])

        def log_message(self, format: str, *args: object) -> None:
            """A learner has no use for a line for each file."""

    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise CannotRun(
            f"Port {port} is taken, perhaps by another classroom. Pass --port."
        ) from None
    with server:
        address = f"http://127.0.0.1:{server.server_port}/"
        output.say(f"The classroom is at {address}  (Ctrl-C ends it)")
        if opens:  # a browser in the terminal would not return
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


@click.command(
    epilog=examples(
        "shim learn",
        "shim learn --export site/",
        "shim learn --lessons my_lessons/ --proto shop.proto --check",
    )
)
@click.option(
    "--export",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write it here as a static site, for any web host. Your solutions must pass.",
)
@click.option(
    "--lessons",
    "own",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Add the lessons in this folder.",
)
@click.option(
    "--proto", multiple=True, type=EXISTING_FILE, help="Add the classes of this .proto file."
)
@include_option
@click.option(
    "--release",
    default=pools.DEFAULT_RELEASE,
    type=click.Choice(list(pools.TENSORFLOW)),
    help="The one that learners start with. [default: 1.1.0]",
)
@click.option(
    "--language",
    default="python",
    type=click.Choice(["java", "python"], case_sensitive=False),
    help="The one that learners start with. [default: python]",
)
@click.option("--check", is_flag=True, help="Run the lessons' code here, against live Java.")
@click.option(
    "--port",
    default=_PORT,
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"0 takes a free one. [default: {_PORT}]",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def learn(
    folder: Path | None,
    own: tuple[Path, ...],
    proto: tuple[str, ...],
    include: tuple[str, ...],
    release: str,
    language: str,
    check: bool,
    port: int,
    no_browser: bool,
) -> int:
    """Open a classroom in the browser: type builder calls, and watch the bytes.

    The code runs in the browser, and needs no JVM. The first use fetches Pyodide with npm.
    """
    from .._teach.classroom import checking, lessons, names, site  # slow to load

    course = [lesson for each in (lessons.BUILT_IN, *own) for lesson in lessons.read_lessons(each)]
    schema = descriptor_set(load(proto, include)._pool.own_closure()) if proto else b""
    if check:
        start()
    found = [
        problem
        for lesson in course
        if check or not lesson.is_built_in
        for problem in checking.problems_of(
            lesson,
            names.Names(lesson.release or release, b"" if lesson.is_built_in else schema),
            check,
        )
    ]
    if check and not found:
        output.say(f"All {len(course)} lessons run as they do in Java.")
    if found and (check or folder):
        output.say("\n".join(found + ["Nothing is exported."] * bool(folder)))
        return 1
    if check and not folder:
        return 0
    for problem in found:  # a teacher may want to look at a lesson that is not finished
        output.warn(problem)
    files = site.site_files(course, schema, release, language)
    if folder is None:
        _serve(files, port, not no_browser)
    else:
        site.export(files, folder)
        size = sum(map(len, files.values())) / 1e6
        output.say(
            f"Wrote {folder / 'index.html'} and the rest, {size:.0f} MB. Put them on any web host."
        )
    return 0
