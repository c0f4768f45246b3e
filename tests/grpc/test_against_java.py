"""One client and one server, in Java and ported, in each pairing. Java with Java is the truth."""

import os
import re
import subprocess
import sys
from pathlib import Path

import trustme
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    load_pem_private_key,
)
from support.porting import outputs

from shim._port import porting, saving
from shim._port.front.sources import read_sources
from shim._port.targets import Given, targets
from shim.jvm._compiler import find_javac

LAB = Path(__file__).with_name("lab")
JAVAS_OWN_FAULT = r"Stream \d+ sent too many headers"
HANDSHAKES = (
    "tls other name",
    "tls untrusted",
    "tls is the default",
    "tls not used",
    "mutual refused",
)
# Where grpcio cannot match Java's words, only the code is compared. The docs list these.
OTHER_WORDS = {
    "client": HANDSHAKES,
    "server": ("none", "two", "request past the limit", *HANDSHAKES),
    "both": HANDSHAKES,
}


def write_keys(folder):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    for name in ("server", "client"):
        issued = authority.issue_cert("127.0.0.1", "desk.test")
        issued.cert_chain_pems[0].write_to_path(folder / f"{name}.pem")
        key = load_pem_private_key(issued.private_key_pem.bytes(), None)
        as_java_wants = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        (folder / f"{name}.key").write_bytes(as_java_wants)


def conversation(folder, client, server):
    environment = os.environ | {"PYTHONPATH": str(folder / "out")}
    options = {"env": environment, "encoding": "utf-8", "stdout": subprocess.PIPE}
    with subprocess.Popen([*server, "LabServer", folder], stdin=subprocess.PIPE, **options) as lab:
        port = lab.stdout.readline().strip()
        done = subprocess.run([*client, "LabClient", folder, port], timeout=90, **options)
    assert done.returncode == 0
    return dict(line.split("\t") for line in done.stdout.splitlines())


def with_javas_server(folder, client, java):
    """Java's server now and then drops a connection for a fault of its own, with Java's client too.

    Netty then says so in these words. Nothing else is tried again, and never our own server.
    """
    for _ in range(6):
        lines = conversation(folder, client, java)
        if not any(re.search(JAVAS_OWN_FAULT, text) for text in lines.values()):
            break
    return lines


def comparable(lines, side):
    # Java has either wording, by whether the dead server's system resets or closes the socket.
    gone = lines["server gone midway"].replace("io exception", "Network closed for unknown reason")
    lines = lines | {"server gone midway": gone}
    if side == "server":  # grpcio sends an empty description for none
        lines = {name: text.replace(":  [", " [") for name, text in lines.items()}
        # and its timer may ring before the client's own
        words = ("Deadline Exceeded []", "CallOptions deadline exceeded after")
        lines = {name: text.replace(*words) for name, text in lines.items()}
    if (
        side != "client"
    ):  # and at `shutdownNow` it closes the connection, where Java resets the call
        lines = lines | {"server cut": re.sub("(CANCELLED|UNAVAILABLE).*", "", lines["server cut"])}
    return lines | {
        name: re.match(r".*?Exception \w+", lines[name])[0] for name in OTHER_WORDS[side]
    }


def test_each_pairing_does_what_java_does(shim_java, tmp_path):
    sources = read_sources([str(LAB)])
    ported = porting.port(
        sources, targets(Given(None, [LAB / "lab.proto"], sources=sources)), tmp_path
    )
    assert [failure.reasons for failure in ported.translation.failures] == []
    saving.save(ported, tmp_path / "out")
    ported.compilation.generate()
    write_keys(tmp_path)
    class_path = os.pathsep.join(map(str, [ported.compilation.classes, *ported.target.class_path]))
    java = [Path(find_javac()).with_name("java"), "-XX:TieredStopAtLevel=1", "-cp", class_path]
    java += ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]
    ours = [sys.executable, "-m"]

    expected = with_javas_server(tmp_path, java, java)
    assert len(expected) > 80 and "NOT_FOUND: no such model [a,b,[0, -1]]" in expected["missing"]
    pairings = {"client": (ours, java), "server": (java, ours), "both": (ours, ours)}
    for side, commands in pairings.items():
        found = (with_javas_server if side == "client" else conversation)(tmp_path, *commands)
        assert comparable(found, side) == comparable(expected, side), side


def test_what_needs_no_connection(shim_java, tmp_path):
    sources = read_sources([str(LAB.with_name("Local.java"))])
    ported = porting.port(sources, targets(Given("1.1.0", sources=sources)), tmp_path)
    assert [failure.reasons for failure in ported.translation.failures] == []
    java, ours = outputs(ported, tmp_path, "Local")
    assert ours.splitlines() == java.splitlines()
