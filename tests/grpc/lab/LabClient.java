import com.google.common.util.concurrent.*;
import io.grpc.*;
import io.grpc.stub.*;
import java.io.File;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import lab.*;

/** Prints a line for each case: its name, a tab, and what happened. */
public class LabClient {
  static ManagedChannel channel;
  static DeskGrpc.DeskBlockingStub desk;
  static DeskGrpc.DeskStub async;
  static final List<ManagedChannel> opened = new ArrayList<>();

  static class Recorder implements StreamObserver<Note> {
    final BlockingQueue<String> events = new LinkedBlockingQueue<>();

    public void onNext(Note note) {
      events.add(shown(note));
    }

    public void onError(Throwable error) {
      events.add("end " + Notes.shown(error));
    }

    public void onCompleted() {
      events.add("end");
    }

    String next() throws InterruptedException {
      return events.poll(20, TimeUnit.SECONDS);
    }

    String rest() throws InterruptedException {
      String event = next();
      return event.startsWith("end") ? event : event + " " + rest();
    }
  }

  static String shown(Note note) {
    return note.getText() + "/" + note.getCount() + "/" + note.getLoad().size();
  }

  static String result(Callable<Object> action) {
    try {
      Object result = action.call();
      return result instanceof Note note ? shown(note) : String.valueOf(result);
    } catch (Exception error) {
      return Notes.shown(error);
    }
  }

  static void check(String name, Callable<Object> action) {
    System.out.println(name + "\t" + result(action).replace("\n", "\\n"));
  }

  static String seen() {
    return " | " + desk.ask(Notes.of("seen")).getText();
  }

  static String drained(Iterator<Note> notes) {
    StringBuilder text = new StringBuilder();
    return result(() -> {
      while (notes.hasNext()) text.append(shown(notes.next())).append(' ');
      return notes.next();
    }) + " after " + text + result(notes::hasNext);
  }

  static ManagedChannel built(ManagedChannelBuilder<?> builder) {
    opened.add(builder.build());
    return opened.get(opened.size() - 1);
  }

  static ManagedChannelBuilder<?> to(int port) {
    return ManagedChannelBuilder.forAddress("127.0.0.1", port).usePlaintext();
  }

  static int portOf(String kind) {
    return desk.ask(Notes.of(kind)).getCount();
  }

  static Note ping(ManagedChannelBuilder<?> builder) {
    return DeskGrpc.newBlockingStub(built(builder)).ask(Notes.of("hi"));
  }

  static Metadata from(String who) {
    Metadata headers = new Metadata();
    headers.put(Notes.WHO, who);
    return headers;
  }

  static void unary(int port) {
    check("request bytes", () -> desk.ask(Note.newBuilder().putMarks("z", 0).putMarks("a", -1).setText("é").build()));
    check("empty", () -> desk.ask(Note.getDefaultInstance()));
    for (String text : List.of("missing", "odd words", "plain error", "wrapped", "throw", "throw status", "none", "two", "unreadable"))
      check(text, () -> desk.ask(Notes.of(text)));
    for (int code = 1; code <= 17; code++) {
      Note note = Notes.of("code", code);
      check("code " + code, () -> desk.ask(note));
    }
    check("calls after the end", () -> shown(desk.ask(Notes.of("late"))) + seen() + seen());
    check("close handler", () -> shown(desk.ask(Notes.of("closing"))) + seen());
    check("unreadable request", () -> desk.ask(Notes.unreadable()));
    check("not implemented", () -> desk.absent(Notes.of("")));
    check("no such service", () -> ElsewhereGrpc.newBlockingStub(channel).ask(Notes.of("")));
    check("keywords", () -> shown(desk.import_(Notes.of(""))) + shown(desk.lambda(Notes.of(""))));
    check("overload", () -> (desk.getChannel() == channel) + result(() -> desk.getChannel(Notes.of(""))));
    check("deadline", () -> result(() -> desk.withDeadlineAfter(500, TimeUnit.MILLISECONDS).ask(Notes.of("hang"))).replaceAll("(after).*", "$1") + seen());
    check("an answer cancels the handler's calls", () -> shown(desk.ask(Notes.of("relay and leave", port))) + seen() + desk.ask(Notes.of("ended")).getText());
    check("a cancellation reaches them", () -> {
      var future = DeskGrpc.newFutureStub(channel).ask(Notes.of("relay wait", port));
      return seen() + future.cancel(true) + seen() + desk.ask(Notes.of("ended")).getText();
    });
    check("a deadline reaches them", () -> {
      result(() -> desk.withDeadlineAfter(900, TimeUnit.MILLISECONDS).ask(Notes.of("relay hang", port)));
      // The caller's timer and the handler's ring together, and either may be first.
      return seen() + desk.ask(Notes.of("ended")).getText().matches("DEADLINE_EXCEEDED|CANCELLED");
    });
    check("headers past the limit", () -> {
      Metadata large = new Metadata();
      large.put(Metadata.Key.of("large", Metadata.ASCII_STRING_MARSHALLER), "x".repeat(8300));
      var stub = DeskGrpc.newBlockingStub(built(to(port).intercept(MetadataUtils.newAttachHeadersInterceptor(large))));
      int refused = 0;
      for (int i = 0; i < 20; i++) refused += result(() -> stub.ask(Notes.of(""))).contains("StatusRuntimeException") ? 1 : 0;
      return refused;
    });
    check("deadline passed", () -> result(() -> desk.withDeadlineAfter(-1, TimeUnit.SECONDS).ask(Notes.of(""))).replaceAll("-1\\..*", ""));
    check("far deadline", () -> desk.withDeadlineAfter(Long.MAX_VALUE, TimeUnit.DAYS).ask(Notes.of("")));
    check("gzip", () -> shown(desk.withCompression("gzip").ask(Notes.heavy(90000))) + shown(desk.ask(Notes.of("gzip", 90000))));
    check("no such compressor", () -> desk.withCompression("zstd").ask(Notes.of("")));
    check("reply at the limit", () -> desk.ask(Notes.of("heavy", 4194299)));
    check("reply past the limit", () -> desk.ask(Notes.of("heavy", 4194300)));
    check("raised limit", () -> DeskGrpc.newBlockingStub(built(to(port).maxInboundMessageSize(9000000))).ask(Notes.of("heavy", 5000000)));
    check("request past the limit", () -> DeskGrpc.newBlockingStub(built(to(portOf("small")))).ask(Notes.heavy(99)));
    check("headers", () -> {
      Metadata more = from("second");
      more.put(Notes.RAW, new byte[] {-128, 10});
      more.put(Notes.WHO, "line\nbreak");
      more.put(Notes.WHO, "é");
      return shown(desk.withInterceptors(MetadataUtils.newAttachHeadersInterceptor(from("first")), MetadataUtils.newAttachHeadersInterceptor(more)).ask(Notes.of(""))) + seen();
    });
    check("refused", () -> result(() -> ping(to(port).intercept(MetadataUtils.newAttachHeadersInterceptor(from("nobody"))))) + seen());
    check("captured", () -> {
      AtomicReference<Metadata> headers = new AtomicReference<>(), trailers = new AtomicReference<>();
      result(() -> desk.withInterceptors(MetadataUtils.newCaptureMetadataInterceptor(headers, trailers)).ask(Notes.of("missing")));
      return Notes.shown(trailers.get());
    });
  }

  static void futures() {
    var stub = DeskGrpc.newFutureStub(channel);
    check("future", () -> stub.ask(Notes.of("a")).get());
    check("future fails", () -> stub.ask(Notes.of("missing")).get(20, TimeUnit.SECONDS));
    check("futures", () -> Futures.allAsList(stub.ask(Notes.of("a")), stub.ask(Notes.of("b"))).get().stream().map(LabClient::shown).toList());
    check("future cancelled", () -> {
      ListenableFuture<Note> future = stub.ask(Notes.of("wait"));
      String before = seen() + result(() -> future.get(1, TimeUnit.MILLISECONDS)).split(" ")[0];
      return before + future.cancel(true) + future.cancel(true) + future.isDone() + result(future::get) + seen();
    });
    check("callback", () -> {
      SettableFuture<String> told = SettableFuture.create();
      Futures.addCallback(stub.ask(Notes.of("missing")), new FutureCallback<Note>() {
        public void onSuccess(Note note) { told.set(shown(note)); }
        public void onFailure(Throwable error) { told.set(Notes.shown(error)); }
      }, MoreExecutors.directExecutor());
      return told.get();
    });
  }

  static void streams() {
    for (String text : List.of("", "missing", "throw", "unreadable")) {
      check("iterator " + text, () -> drained(desk.spell(Notes.of(text, 2))));
      check("observer " + text, () -> {
        Recorder recorder = new Recorder();
        async.spell(Notes.of(text, 2), recorder);
        return recorder.rest();
      });
      check("async unary " + text, () -> {
        Recorder recorder = new Recorder();
        async.ask(Notes.of(text), recorder);
        return recorder.rest();
      });
      check("gather " + text, () -> {
        Recorder recorder = new Recorder();
        StreamObserver<Note> requests = async.gather(recorder);
        requests.onNext(Notes.of("a"));
        requests.onNext(Notes.of(text));
        requests.onCompleted();
        return recorder.rest() + result(() -> { requests.onNext(Notes.of("")); return ""; }) + result(() -> { requests.onCompleted(); return ""; });
      });
    }
    check("no replies", () -> drained(desk.spell(Notes.of(""))));
    check("paced", () -> drained(desk.spell(Notes.of("paced", 300))).length());
    check("stream not implemented", () -> {
      Recorder recorder = new Recorder();
      async.absentStream(recorder).onNext(Notes.of(""));
      return recorder.rest();
    });
    for (int round : new int[] {0, 1, 2, 3}) check("chat " + round, () -> {
      boolean cancels = round > 0;
      Recorder recorder = new Recorder();
      StreamObserver<Note> requests = async.chat(recorder);
      requests.onNext(Notes.of("tell"));
      String first = recorder.next();
      if (cancels) requests.onError(new RuntimeException()); else requests.onCompleted();
      return first + recorder.rest() + seen() + (cancels ? seen() : "") + result(() -> { requests.onNext(Notes.of("")); return ""; });
    });
    check("observer throws", () -> {
      Recorder recorder = new Recorder() {
        @Override public void onNext(Note note) { throw new IllegalStateException(); }
      };
      async.spell(Notes.of("hang", 1), recorder);
      return recorder.rest();
    });
    check("on request", () -> {
      Recorder recorder = new Recorder();
      AtomicReference<ClientCallStreamObserver<Note>> call = new AtomicReference<>();
      async.spell(Notes.of("hang", 3), new ClientResponseObserver<Note, Note>() {
        public void beforeStart(ClientCallStreamObserver<Note> stream) {
          call.set(stream);
          stream.disableAutoRequestWithInitial(1);
        }
        public void onNext(Note note) { recorder.onNext(note); }
        public void onError(Throwable error) { recorder.onError(error); }
        public void onCompleted() { recorder.onCompleted(); }
      });
      String first = recorder.next() + recorder.events.poll(200, TimeUnit.MILLISECONDS);
      call.get().request(2);
      first += recorder.next() + recorder.next();
      call.get().cancel("enough", null);
      return first + recorder.rest();
    });
  }

  static void security(String keys) throws Exception {
    File roots = new File(keys, "ca.pem");
    ChannelCredentials trusting = TlsChannelCredentials.newBuilder().trustManager(roots).build();
    ChannelCredentials known = TlsChannelCredentials.newBuilder().trustManager(roots)
        .keyManager(new File(keys, "client.pem"), new File(keys, "client.key")).build();
    int tls = portOf("tls"), mutual = portOf("mutual"), plain = portOf("plain");
    check("tls", () -> ping(Grpc.newChannelBuilder("127.0.0.1:" + tls, trusting)));
    check("tls by name", () -> ping(Grpc.newChannelBuilder("127.0.0.1:" + tls, trusting).overrideAuthority("desk.test")));
    check("tls other name", () -> ping(Grpc.newChannelBuilder("127.0.0.1:" + tls, trusting).overrideAuthority("other.test")));
    check("tls untrusted", () -> ping(Grpc.newChannelBuilderForAddress("127.0.0.1", tls, TlsChannelCredentials.create())));
    check("tls is the default", () -> ping(ManagedChannelBuilder.forTarget("127.0.0.1:" + plain)));
    check("tls not used", () -> ping(to(tls)));
    check("mutual", () -> ping(Grpc.newChannelBuilder("127.0.0.1:" + mutual, known)));
    check("mutual refused", () -> ping(Grpc.newChannelBuilder("127.0.0.1:" + mutual, trusting)));
    check("insecure", () -> ping(Grpc.newChannelBuilder("127.0.0.1:" + plain, InsecureChannelCredentials.create())));
  }

  static void endings(int port) {
    check("channel shutdown", () -> {
      ManagedChannel own = built(to(port));
      Recorder recorder = new Recorder();
      StreamObserver<Note> requests = DeskGrpc.newStub(own).chat(recorder);
      requests.onNext(Notes.of("a"));
      String text = recorder.next() + own.shutdown().isShutdown() + own.awaitTermination(50, TimeUnit.MILLISECONDS);
      text += result(() -> DeskGrpc.newBlockingStub(own).ask(Notes.of(""))) + drained(DeskGrpc.newBlockingStub(own).spell(Notes.of("")));
      requests.onNext(Notes.of("b"));
      requests.onCompleted();
      return text + recorder.rest() + own.awaitTermination(20, TimeUnit.SECONDS) + own.isTerminated();
    });
    check("channel cut", () -> {
      ManagedChannel own = built(to(port));
      Iterator<Note> notes = DeskGrpc.newBlockingStub(own).spell(Notes.of("hang", 1));
      return shown(notes.next()) + own.shutdownNow().isShutdown() + drained(notes) + own.awaitTermination(20, TimeUnit.SECONDS);
    });
    int other = portOf("plain");
    Recorder recorder = new Recorder();
    StreamObserver<Note> requests = DeskGrpc.newStub(built(to(other))).chat(recorder);
    check("server shutdown", () -> {
      requests.onNext(Notes.of("a"));
      String text = recorder.next() + desk.ask(Notes.of("stop")).getText();
      requests.onNext(Notes.of("b"));
      return text + recorder.next();
    });
    check("server cut", () -> desk.ask(Notes.of("cut")).getText() + " " + recorder.rest());
    check("server down", () -> ping(to(other)));
    check("server gone midway", () -> {
      Iterator<Note> notes = desk.spell(Notes.of("hang", 1));
      notes.next();
      result(() -> desk.ask(Notes.of("exit")));
      return notes.hasNext();
    });
  }

  public static void main(String[] args) throws Exception {
    int port = Integer.parseInt(args[1]);
    channel = built(to(port));
    desk = DeskGrpc.newBlockingStub(channel);
    async = DeskGrpc.newStub(channel);
    unary(port);
    futures();
    streams();
    security(args[0]);
    endings(port);
    for (ManagedChannel each : opened) each.shutdownNow();
  }
}
