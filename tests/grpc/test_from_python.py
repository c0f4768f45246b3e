"""gRPC as one writes it by hand: beside grpcio, generated, typed, and under load."""

import pickle
import re
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from types import SimpleNamespace

import grpc
import pytest
from support import ROOT, python

import shim
from shim._grpc.failures import status_of
from shim.io.grpc import (
    Grpc,
    ManagedChannelBuilder,
    Metadata,
    ServerBuilder,
    Status,
    StatusRuntimeException,
    TlsChannelCredentials,
)
from shim.io.grpc.stub import MetadataUtils, StreamObserver
from shim.java import synchronized
from shim.java.io import IOException
from shim.java.util.concurrent import TimeUnit
from shim.java.util.concurrent.atomic import AtomicInteger

PROTO = Path(__file__).with_name("lab") / "lab.proto"


@pytest.fixture(scope="module")
def lab(protoc):
    return shim.load(PROTO)


class Events(StreamObserver):
    def __init__(self):
        self.queue = SimpleQueue()
        self.onNext = self.onError = self.queue.put
        self.onCompleted = lambda: self.queue.put("end")

    def next(self):
        return self.queue.get(timeout=20)


def desk(lab, **handlers):
    def ask(note, replies):
        replies.onNext(note)
        replies.onCompleted()

    service = lab.DeskGrpc.DeskImplBase()
    members = {name: staticmethod(each) for name, each in {"ask": ask, **handlers}.items()}
    return type("Desk", (type(service),), members)()


@contextmanager
def connected(service):
    with ServerBuilder.forPort(0).addService(service).build().start() as server:
        builder = ManagedChannelBuilder.forAddress("127.0.0.1", server.getPort())
        with builder.usePlaintext().build() as channel:
            yield channel


def test_grpcios_own_channel_server_credentials_and_interceptors(lab):
    seen = []

    class OnServer(grpc.ServerInterceptor):
        def intercept_service(self, proceed, details):
            seen.append(dict(details.invocation_metadata)["key-bin"])
            return proceed(details)

    class OnClient(grpc.UnaryUnaryClientInterceptor):
        def intercept_unary_unary(self, proceed, details, request):
            return proceed(details, request.toBuilder().setCount(2).build())

    server = grpc.server(ThreadPoolExecutor(1), interceptors=[OnServer()])
    server.add_generic_rpc_handlers([desk(lab, chat=lambda replies: replies).bindService()])
    target = f"127.0.0.1:{server.add_secure_port('127.0.0.1:0', grpc.local_server_credentials())}"
    server.start()
    (headers := Metadata()).put(
        Metadata.Key.of("key-bin", Metadata.BINARY_BYTE_MARSHALLER), b"\xff"
    )
    attach, note = MetadataUtils.newAttachHeadersInterceptor(headers), lab.Note.getDefaultInstance()
    with (
        grpc.secure_channel(target, grpc.local_channel_credentials()) as theirs,
        Grpc.newChannelBuilder(target, grpc.local_channel_credentials())
        .intercept(OnClient())
        .build() as ours,
    ):
        for channel in (grpc.intercept_channel(theirs, OnClient()), ours):
            stub = lab.DeskGrpc.newBlockingStub(channel).withInterceptors(attach)
            assert stub.ask(note).getCount() == 2
            assert lab.DeskGrpc.newFutureStub(stub.getChannel()).ask(note).get().getCount() == 2
            with pytest.raises(
                StatusRuntimeException, match="^UNIMPLEMENTED: Method lab.Desk/Absent"
            ):
                stub.absent(note)
            requests = lab.DeskGrpc.newStub(stub.getChannel()).chat(events := Events())
            requests.onNext(note)
            requests.onCompleted()
            assert [events.next(), events.next()] == [note, "end"]
    with pytest.raises(StatusRuntimeException, match="Channel shutdown invoked"):
        lab.DeskGrpc.newBlockingStub(theirs).ask(note)
    server.stop(None)
    assert seen == [b"\xff"] * 8


def test_the_wire_has_javas_bytes(shim_java, lab):
    def make():
        return lab.Note.newBuilder().putMarks("z", 0).putMarks("a", 0).build()

    shim_java.assert_matches_java(make)
    arrived = []
    handler = grpc.unary_unary_rpc_method_handler(lambda data, _: arrived.append(data) or data)
    server = grpc.server(
        ThreadPoolExecutor(1), [grpc.method_handlers_generic_handler("lab.Desk", {"Ask": handler})]
    )
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    with grpc.insecure_channel(f"127.0.0.1:{port}") as channel:
        assert lab.DeskGrpc.newBlockingStub(channel).ask(make()) == make()
    server.stop(None)
    assert arrived == [make().toByteArray()]


def settled(counter):
    before = None
    while before != counter.get():
        before = counter.get()
        time.sleep(0.4)
    return before


@pytest.mark.parametrize("sender", ["server", "client"])
def test_a_slow_reader_holds_the_writer_back_and_misses_nothing(lab, sender):
    total, sent, may_read = 1500, AtomicInteger(), threading.Event()
    note = lab.Note.newBuilder().setLoad(bytes(100_000)).build()

    def pour(into):
        for _ in range(total):
            into.onNext(note)
            sent.incrementAndGet()
        into.onCompleted()

    class Slow(StreamObserver):
        def __init__(self, replies):
            self.replies, self.count = replies, 0

        def onNext(self, _):
            self.count += may_read.wait(20)

        def onCompleted(self):
            self.replies.onNext(lab.Note.newBuilder().setCount(self.count).build())
            self.replies.onCompleted()

    events = Events()
    with connected(desk(lab, spell=lambda _, replies: pour(replies), gather=Slow)) as channel:
        if sender == "server":
            lab.DeskGrpc.newStub(channel).spell(note, Slow(events))
        else:
            threading.Thread(
                target=pour, args=[lab.DeskGrpc.newStub(channel).gather(events)]
            ).start()
        assert settled(sent) < total / 3
        may_read.set()
        assert events.next().getCount() == total


def test_a_client_may_send_much_from_its_callback_to_a_server_that_echoes(lab):
    note, events = lab.Note.newBuilder().setLoad(bytes(1 << 20)).build(), Events()
    sizes = []

    def on_next(reply):
        sizes.append(reply.getLoad().size())
        if len(sizes) == 1:
            for _ in range(60):
                requests.onNext(note)
            requests.onCompleted()

    events.onNext = on_next
    with connected(desk(lab, chat=lambda replies: replies)) as channel:
        requests = lab.DeskGrpc.newStub(channel).chat(events)
        requests.onNext(note)
        assert events.next() == "end" and sizes == [1 << 20] * 61


def test_a_deadline_reaches_a_reader_that_has_asked_for_nothing(lab):
    events = Events()
    events.beforeStart = lambda stream: stream.disableAutoRequestWithInitial(0)
    with connected(desk(lab, spell=lambda note, replies: replies.onNext(note))) as channel:
        stub = lab.DeskGrpc.newStub(channel).withDeadlineAfter(1, TimeUnit.SECONDS)
        stub.spell(lab.Note.getDefaultInstance(), events)
        assert events.next().getStatus().getCode() == Status.Code.DEADLINE_EXCEEDED


def test_an_interceptor_that_raises_ends_the_call(lab):
    class Broken(grpc.UnaryUnaryClientInterceptor):
        def intercept_unary_unary(self, proceed, details, request):
            raise KeyError("token")

    with connected(desk(lab)) as channel:
        stub = lab.DeskGrpc.newStub(channel).withInterceptors(Broken())
        stub.ask(lab.Note.getDefaultInstance(), events := Events())
        assert isinstance(events.next().getStatus().getCause(), KeyError)


def test_handlers_in_grpcios_style_are_told_so(lab, caplog):
    def yields(note, replies):
        yield note

    with pytest.raises(TypeError, match="Desk.spell must be a plain method"):
        desk(lab, spell=yields).bindService()
    service = desk(
        lab,
        ask=lambda note, _: note,
        Spell=yields,
        absent=lambda _, replies: replies.onError(Status.NOT_FOUND),
    )
    with connected(service) as channel:
        stub = lab.DeskGrpc.newBlockingStub(channel).withDeadlineAfter(20, TimeUnit.SECONDS)
        for call in (stub.ask, stub.absent):
            with pytest.raises(StatusRuntimeException, match="^UNKNOWN"):
                call(lab.Note.getDefaultInstance())
    for words in ("Name it spell", "result is ignored", "Call asException()"):
        assert words in caplog.text


def test_no_thread_outlives_shutdown_and_an_open_call_does_not_keep_the_process():
    program = f"""
import os, threading, time, shim
os.environ["GRPC_VERBOSITY"] = "ERROR"  # or grpcio may note that the server went away
from shim.io.grpc import *
from shim.java.util.concurrent import TimeUnit
lab = shim.load({str(PROTO)!r})
class Quiet:
    onNext = onError = onCompleted = lambda *_: None
class Desk(lab.DeskGrpc.DeskImplBase):
    def chat(self, replies):
        replies.onNext(lab.Note.getDefaultInstance())
        return Quiet()
def opened():
    server = ServerBuilder.forPort(0).addService(Desk()).build().start()
    channel = ManagedChannelBuilder.forAddress("127.0.0.1", server.getPort()).usePlaintext().build()
    arrived = threading.Semaphore(0)
    (observer := Quiet()).onNext = lambda _: arrived.release()
    for _ in range(20):
        lab.DeskGrpc.newStub(channel).chat(observer)
        lab.DeskGrpc.newFutureStub(channel).ask(lab.Note.getDefaultInstance())
        arrived.acquire()
    return channel, server
for order in (1, -1):
    for end in opened()[::order]:
        assert end.shutdownNow().awaitTermination(20, TimeUnit.SECONDS)
    assert not [t for t in threading.enumerate() if t.name == "shim-grpc"]
    for thread in set(threading.enumerate()) - {{threading.current_thread()}}:
        thread.join(5)  # grpcio's own have been told to end
    print(threading.active_count())
[end.shutdown() for end in opened()]
"""
    done = python("-c", program, timeout=60)
    assert (done.stdout.split(), done.stderr) == (["1", "1"], "")


def test_a_reset_at_the_deadline_has_javas_words_for_a_deadline():
    """Which side notices first is a race, so grpcio's words here are recorded."""
    words = "Stream removed (RST_STREAM (Received RST_STREAM with error code 8))"
    error = SimpleNamespace(code=lambda: grpc.StatusCode.DEADLINE_EXCEEDED, details=lambda: words)
    status = status_of(error, SimpleNamespace(is_cut=False), 0.5)
    assert status.getDescription().startswith("CallOptions deadline exceeded after 0.5")


def test_many_calls_at_once_each_get_their_own_reply(lab):
    with connected(desk(lab)) as channel:
        stub = lab.DeskGrpc.newFutureStub(channel)
        futures = [stub.ask(lab.Note.newBuilder().setCount(n).build()) for n in range(300)]
        assert [f.get(20, TimeUnit.SECONDS).getCount() for f in futures] == list(range(300))


def test_synchronized_and_atomics_lose_no_update():
    total, atomic = [0], AtomicInteger()

    def add(_):
        with synchronized(total), synchronized(total):
            before = total[0]
            time.sleep(0.001)
            total[0] = before + 1
        atomic.updateAndGet(lambda old: time.sleep(0.001) or old + 1)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(add, range(40)))
    assert (total, atomic.get()) == ([40], 40)


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        ("stub.ask(Note.newBuilder())", TypeError, "expected Note, got Note.Builder; call build()"),
        ("stub.Ask(note)", AttributeError, "Call ask."),
        ("stub.chat(note)", AttributeError, "Call chat on the stub from newStub"),
        ("stub.ask(note, timeout=1)", TypeError, "DeskBlockingStub.ask(request)"),
        ("stub.withDeadlineAfter(1, 's')", TypeError, "TimeUnit.SECONDS"),
        ("Desk.newStub(channel).ask(note, print)", TypeError, "must be a StreamObserver"),
        ("Desk.newStub(ManagedChannelBuilder.forTarget('a'))", TypeError, "Call build()"),
        (
            "ManagedChannelBuilder.forTarget('grpc://localhost:1').build()",
            ValueError,
            "as in localhost:1",
        ),
        ("ServerBuilder.forPort(0).addService(Desk.DeskImplBase)", TypeError, "an instance"),
        ("Metadata().put('key', 'value')", TypeError, "Metadata.Key.of('key'"),
        ("TlsChannelCredentials.newBuilder().trustManager(PROTO)", IOException, "no certificate"),
    ],
)
def test_mistakes_are_named(lab, mistake, error, words):
    with ManagedChannelBuilder.forAddress("127.0.0.1", 1).build() as channel:
        names = {"Desk": lab.DeskGrpc, "Note": lab.Note, "channel": channel}
        names |= {
            "stub": lab.DeskGrpc.newBlockingStub(channel),
            "note": lab.Note.getDefaultInstance(),
        }
        names |= {"TlsChannelCredentials": TlsChannelCredentials}
        with pytest.raises(error, match=re.escape(words)):
            eval(mistake, globals() | names)


def test_classes_and_errors_can_be_pickled(lab):
    for cls in (lab.DeskGrpc, lab["lab.Desk"].DeskImplBase):
        assert pickle.loads(pickle.dumps(cls)) is cls
    error = pickle.loads(
        pickle.dumps(Status.NOT_FOUND.withDescription("a").asRuntimeException(Metadata()))
    )
    assert (str(error), error.getStatus().getCode()) == ("NOT_FOUND: a", Status.Code.NOT_FOUND)


def test_a_service_hides_no_type(protoc, save):
    text = 'syntax = "proto3"; option java_multiple_files = true; package p;'
    schema = shim.load(
        save(text + "message AGrpc { message B {} } service A {} service B {}", "s.proto")
    )
    assert schema.AGrpc.getDescriptor().getName() == "AGrpc" and schema.B is schema.AGrpc.B
    assert schema.BGrpc.SERVICE_NAME == "p.B"


TYPED = """
from lab import DeskGrpc, Note
from lab.DeskGrpc import DeskImplBase
from shim.io.grpc import ManagedChannelBuilder, Metadata, ServerBuilder, Status
from shim.io.grpc.stub import StreamObserver
from shim.java.util.concurrent import TimeUnit

class Desk(DeskImplBase):
    def ask(self, note: Note, replies: StreamObserver[Note]) -> None:
        replies.onError(Status.NOT_FOUND.asException())
        replies.onNext("a")  # refused

port: int = ServerBuilder.forPort(0).addService(Desk()).build().start().getPort()
channel = ManagedChannelBuilder.forAddress("a", port).usePlaintext().maxInboundMessageSize(1).build()
stub, note = DeskGrpc.newBlockingStub(channel).withDeadlineAfter(1, TimeUnit.DAYS), Note.getDefaultInstance()
texts: list[str] = [each.getText() for each in stub.spell(stub.lambda_(note))]
DeskGrpc.newStub(channel).chat(StreamObserver[Note]()).onNext(note)
value: bytes | None = Metadata().get(Metadata.Key.of("a-bin", Metadata.BINARY_BYTE_MARSHALLER))
count: str = DeskGrpc.newFutureStub(channel).ask(note).get().getCount()  # refused
stub.chat(note)  # refused
stub.ask(note.toBuilder())  # refused
DeskGrpc.newStub("a:1")  # refused
"""


def test_generated_packages_are_typed_and_need_grpcio_only_to_call(run, protoc, tmp_path):
    assert run("generate", PROTO, "-o", "out").exit_code == 0
    (program := tmp_path / "out" / "program.py").write_text(TYPED)
    found = python("-m", "mypy", "--cache-dir", tmp_path, program, cwd=ROOT, check=False).stdout
    refused = [
        f"program.py:{n}" for n, line in enumerate(TYPED.splitlines(), 1) if "refused" in line
    ]
    assert re.findall(r"(\w+\.pyi?:\d+): error", found) == refused, found

    without = "import sys; sys.modules['grpc'] = None\n"
    without += "from lab import DeskGrpc; from shim.io.grpc import *\n"
    without += "print(DeskGrpc.DeskStub.ask.__doc__); ManagedChannelBuilder.forTarget('a').build()"
    done = python("-c", without, cwd=tmp_path / "out", check=False)
    assert done.stdout == "One note for one.\n" and "pip install grpcio" in done.stderr
    assert (
        "spell(request: Note) -> Iterator[Note]" in run("api", "DeskGrpc", "--proto", PROTO).stdout
    )


@pytest.mark.slow
def test_a_burst_of_calls_is_answered(lab):
    with connected(desk(lab)) as channel:
        stub, note = lab.DeskGrpc.newFutureStub(channel), lab.Note.getDefaultInstance()
        futures = [stub.ask(note) for _ in range(5000)]
        assert [future.get() for future in futures] == [note] * 5000


def test_a_handlers_deadline_is_its_calls_too(lab):
    left, inner = SimpleQueue(), desk(lab, ask=lambda _, r: left.put(r._context.time_remaining()))
    with connected(inner) as onward:
        relay = desk(lab, ask=lambda note, _: lab.DeskGrpc.newBlockingStub(onward).ask(note))
        with connected(relay) as channel:
            stub = lab.DeskGrpc.newFutureStub(channel).withDeadlineAfter(100, TimeUnit.SECONDS)
            stub.ask(lab.Note.getDefaultInstance())
            assert 50 < left.get(timeout=20) < 102


@pytest.mark.slow
def test_a_peer_that_answers_no_ping_is_given_up(lab):
    """It says its HTTP/2 settings, takes ours, and is silent from then on."""
    with socket.create_server(("127.0.0.1", 0)) as silent:
        builder = ManagedChannelBuilder.forAddress(*silent.getsockname()).usePlaintext()
        builder.keepAliveTime(1, TimeUnit.SECONDS).keepAliveTimeout(1, TimeUnit.SECONDS)
        with builder.build() as channel:
            stub = lab.DeskGrpc.newFutureStub(channel).withDeadlineAfter(15, TimeUnit.SECONDS)
            future = stub.ask(lab.Note.getDefaultInstance())
            with silent.accept()[0] as peer:
                peer.recv(4096)
                peer.sendall(bytes.fromhex("000000040000000000" + "000000040100000000"))
                with pytest.raises(Exception, match="UNAVAILABLE"):
                    future.get()
