"""`URI`, by RFC 2396 as Java reads it, and `URL`."""

from __future__ import annotations

import os
import re
from unicodedata import normalize
from urllib.parse import quote, unquote

from ..lang.exceptions import MalformedURLException
from ..lang.objects import JavaObject
from ..lang.throwables import IllegalArgumentException, JavaException
from ..porting.nulls import nonnull
from ..public import public
from .file_streams import FileInputStream
from .streams import BufferedInputStream, InputStream

_PARTS = re.compile(
    r"(?:(?P<scheme>[^:/?#]*):)?(?P<specific>(?://(?P<authority>[^/?#]*))?"
    r"(?P<path>[^?#]*)(?:\?(?P<query>[^#]*))?)(?:#(?P<fragment>.*))?",
    re.DOTALL,
)
_LABEL = r"[a-z\d](?:[a-z\d-]*[a-z\d])?"
_BYTE = r"(?:25[0-5]|2[0-4]\d|[01]?\d?\d)"
_SERVER = re.compile(
    rf"(?:(?P<user>[^@]*)@)?(?P<host>\[[\da-f:.]+\]|{_BYTE}(?:\.{_BYTE}){{3}}"
    rf"|(?:(?:{_LABEL}\.)+(?=[a-z]))?{_LABEL}\.?)(?::(?P<port>\d{{0,9}}))?",
    re.IGNORECASE | re.ASCII,
)
_PORTS = {"http": 80, "https": 443, "ftp": 21} | dict.fromkeys(("file", "jar", "mailto", "jrt"), -1)
_CONTROLS = "".join(map(chr, range(0x21)))
_IN_PATH = "_-!.~'()*,;:$&+=/@"
_ALLOWED = {"authority": f"{_IN_PATH}[]", "path": _IN_PATH}
_ALLOWED |= dict.fromkeys(("query", "fragment", "opaque part"), f"{_IN_PATH}?[]")


@public("java.net")
class URISyntaxException(JavaException, ValueError):
    def __init__(self, input: str, reason: str, index: int = -1) -> None:
        place = f" at index {index}" if index >= 0 else ""
        super().__init__(f"{nonnull(reason)}{place}: {nonnull(input)}")


def _check(text: str, part: str, start: int, end: int) -> None:
    for at in range(start, end):
        if (unit := text[at]) == "%":
            if not re.match(r"[\da-fA-F]{2}", text[at + 1 : end], re.ASCII):
                raise URISyntaxException(text, "Malformed escape pair", at)
        elif not (unit.isalnum() or unit in _ALLOWED[part]) and (unit <= "\xa0" or unit.isspace()):
            place = start if part == "authority" else at
            raise URISyntaxException(text, f"Illegal character in {part}", place)


def _marked(mark: str, part: str | None) -> str:
    return "" if part is None else mark + part


def _normalized(path: str) -> str:
    kept: list[str] = []
    for name in filter(None, path.split("/")):
        if name == ".." and kept and kept[-1] != "..":
            kept.pop()
        elif name != ".":
            kept.append(name)
    is_folder = kept and (path.endswith("/") or path.rpartition("/")[2] != kept[-1])
    start = "/" if path.startswith("/") else "./" * (":" in "".join(kept[:1]))
    return start + "/".join(kept) + "/" * bool(is_folder)


def _decoded(text: str | None) -> str | None:
    return text and unquote(text)


@public("java.net")
class URI(JavaObject):
    def __init__(self, text: str) -> None:
        parts = _PARTS.fullmatch(nonnull(text))
        assert parts
        self._parts, scheme = parts, parts["scheme"]
        if scheme == "":
            raise URISyntaxException(text, "Expected scheme name", 0)
        if scheme and (odd := re.search(r"^[^a-zA-Z]|[^a-zA-Z0-9+.-]", scheme)):
            raise URISyntaxException(text, "Illegal character in scheme name", odd.start())
        if scheme and not parts["specific"]:
            raise URISyntaxException(text, "Expected scheme-specific part", len(scheme) + 1)
        if parts["authority"] == "" and parts.end("authority") == len(text):
            raise URISyntaxException(text, "Expected authority", len(text))
        names = ["specific"] if self.isOpaque() else ["authority", "path", "query"]
        for name in (*names, "fragment"):
            _check(text, "opaque part" if name == "specific" else name, *parts.span(name))

    @staticmethod
    def create(text: str) -> URI:
        try:
            return URI(text)
        except URISyntaxException as error:
            raise IllegalArgumentException(error.getMessage(), error) from error

    def isAbsolute(self) -> bool:
        return self.getScheme() is not None

    def isOpaque(self) -> bool:
        return self.isAbsolute() and not self._parts["specific"].startswith("/")

    def _part(self, name: str) -> str | None:
        return None if self.isOpaque() else self._parts[name]

    def _of_server(self, name: str) -> str | None:
        server = _SERVER.fullmatch(self._part("authority") or "")
        return server[name] if server else None

    def getScheme(self) -> str | None:
        return self._parts["scheme"]

    def getSchemeSpecificPart(self) -> str | None:
        return _decoded(self._parts["specific"])

    def getAuthority(self) -> str | None:
        return _decoded(self._part("authority")) or None

    def getUserInfo(self) -> str | None:
        return _decoded(self._of_server("user"))

    def getHost(self) -> str | None:
        return self._of_server("host")

    def getPort(self) -> int:
        return int(self._of_server("port") or -1)

    def getRawPath(self) -> str | None:
        return self._part("path")

    def getPath(self) -> str | None:
        return _decoded(self.getRawPath())

    def getRawQuery(self) -> str | None:
        return self._part("query")

    def getQuery(self) -> str | None:
        return _decoded(self.getRawQuery())

    def getFragment(self) -> str | None:
        return _decoded(self._parts["fragment"])

    def __str__(self) -> str:
        return self._parts.string

    def _compared(self) -> object:
        """Letter case does not count in the scheme, the host and the escapes."""
        host, text = self.getHost() or "", str(self).removeprefix(self.getScheme() or "")
        text = re.sub(r"%..", lambda found: found[0].lower(), text)
        text = re.sub(r"^(:?)//(?=/)", r"\1", text).replace(host, host.lower(), 1)
        return (self.getScheme() or "").lower(), text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, URI) and self._compared() == other._compared()

    def __hash__(self) -> int:
        return hash(self._compared())

    def _with(self, authority: str | None, path: str, rest: URI) -> URI:
        """With this one's scheme, and the query and the fragment of `rest`."""
        start = (
            _marked("", self.getScheme())
            + ":" * self.isAbsolute()
            + _marked("//", authority or None)
        )
        return URI(
            start + path + _marked("?", rest.getRawQuery()) + _marked("#", rest.getRawFragment())
        )

    def normalize(self) -> URI:
        path = self.getRawPath()
        is_normal = not path or path == _normalized(path)
        return (
            self if is_normal else self._with(self.getRawAuthority(), _normalized(path or ""), self)
        )

    def resolve(self, other: URI | str) -> URI:
        child = URI.create(other) if isinstance(other, str) else other
        if child.isAbsolute() or self.isOpaque():
            return child
        path, base = child.getRawPath() or "", self.getRawPath() or ""
        if str(child).startswith("#"):
            if self.getRawFragment() == child.getRawFragment():
                return self
            rest = URI(_marked("?", self.getRawQuery()) + str(child))
            return self._with(self.getRawAuthority(), base, rest)
        if not (child.getRawAuthority() or path.startswith("/")):
            folder = base[: base.rfind("/") + 1] or "/" * bool(path and self.isAbsolute())
            path = _normalized(folder + path)
        return self._with(child.getRawAuthority() or self.getRawAuthority(), path, child)

    def toASCIIString(self) -> str:
        return re.sub(r"[^\0-\x7f]+", lambda found: quote(found[0]), normalize("NFC", str(self)))

    def toURL(self) -> URL:
        if not self.isAbsolute():
            raise IllegalArgumentException("URI is not absolute")
        return URL(self)

    def getRawAuthority(self) -> str | None:
        return self._part("authority") or None

    def getRawFragment(self) -> str | None:
        return self._parts["fragment"]

    def file_name(self) -> str:
        """For `new File(uri)` and `Path.of(uri)`."""
        faults = {
            "is not absolute": not self.isAbsolute(),
            "is not hierarchical": self.isOpaque(),
            'scheme is not "file"': (self.getScheme() or "").lower() != "file",
            "has an authority component": self.getAuthority(),
            "has a fragment component": self._parts["fragment"],
            "has a query component": self._part("query"),
        }
        if fault := next(filter(faults.get, faults), None):
            raise IllegalArgumentException(f"URI {fault}")
        path = self.getPath() or "/"
        return path[1:] if os.name == "nt" and path[2:3] == ":" else path


def _escaped_path(path: str) -> str:
    whole = "/" + os.path.join(os.getcwd(), path).replace(os.sep, "/").lstrip("/")
    whole += "/" * (os.path.isdir(path) and not whole.endswith("/"))
    return quote(whole, _IN_PATH)


def uri_of_file(path: str) -> URI:
    return URI("file:" + _escaped_path(path))


def uri_of_path(path: str) -> URI:
    return URI("file://" + _escaped_path(path))


@public("java.net")
class URL(JavaObject):
    """Only that of a file can be opened."""

    def __init__(self, source: URI | str | None) -> None:
        if source is None:
            raise MalformedURLException()
        text = re.sub(r"(?i)^url:", "", str(source).strip(_CONTROLS))
        parts = _PARTS.fullmatch(text)
        assert parts
        self._parts, self._protocol = parts, (parts["scheme"] or "").lower()
        if not re.fullmatch(r"[a-z][a-z\d+.-]*", self._protocol):
            raise MalformedURLException(f"no protocol: {source}")
        if self._protocol not in _PORTS:
            raise MalformedURLException(f"unknown protocol: {self._protocol}")
        server = re.fullmatch(r"(?:[^@]*@)?(\[.*\]|[^:]*)(?::(\d{0,9}))?", parts["authority"] or "")
        if not server:
            raise MalformedURLException(f"Invalid authority field: {parts['authority']}")
        self._host, self._port = server[1], int(server[2] or -1)

    def toURI(self) -> URI:
        return URI(str(self))

    def getProtocol(self) -> str:
        return self._protocol

    def getHost(self) -> str:
        return self._host

    def getPort(self) -> int:
        return self._port

    def getDefaultPort(self) -> int:
        return _PORTS[self._protocol]

    def getPath(self) -> str:
        return self._parts["path"]

    def getQuery(self) -> str | None:
        return self._parts["query"]

    def getRef(self) -> str | None:
        return self._parts["fragment"]

    def getFile(self) -> str:
        return self.getPath() + _marked("?", self.getQuery())

    def __str__(self) -> str:
        authority = _marked("//", self._parts["authority"] or None)
        return f"{self._protocol}:{authority}{self.getFile()}{_marked('#', self.getRef())}"

    def _compared(self) -> object:
        """Java also asks the network whether two hosts have one address."""
        port = self._port if self._port >= 0 else self.getDefaultPort()
        return self._protocol, self._host.lower(), port, self.getFile(), self.getRef()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, URL) and self._compared() == other._compared()

    def __hash__(self) -> int:
        return hash(self._compared())

    toExternalForm = __str__

    def openStream(self) -> InputStream:
        if self._protocol != "file":
            raise NotImplementedError(f"cannot port the opening of a URL of {self._protocol}")
        return BufferedInputStream(FileInputStream(URI(f"file:{self.getPath()}").file_name()))
