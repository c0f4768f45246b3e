import io.grpc.*;
import io.grpc.stub.*;
import java.io.File;
import java.util.HexFormat;
import java.util.concurrent.*;
import lab.*;

/** Prints its port, and serves until its standard input ends. It can open further servers. */
public class LabServer extends DeskGrpc.DeskImplBase {
  static final BlockingQueue<String> seen = new LinkedBlockingQueue<>();
  static String keys;
  static Server extra;

  static class Gate implements ServerInterceptor {
    @Override
    public <Q, R> ServerCall.Listener<Q> interceptCall(ServerCall<Q, R> call, Metadata headers, ServerCallHandler<Q, R> next) {
      if (headers.containsKey(Notes.WHO)) seen.add(call.getMethodDescriptor().getFullMethodName() + Notes.shown(headers));
      if (!"nobody".equals(headers.get(Notes.WHO))) return next.startCall(call, headers);
      call.close(Status.UNAUTHENTICATED.withDescription("who?"), new Metadata());
      return new ServerCall.Listener<Q>() {};
    }
  }

  static Server open(String kind) throws Exception {
    File chain = new File(keys, "server.pem"), key = new File(keys, "server.key");
    ServerCredentials credentials = switch (kind) {
      case "tls" -> TlsServerCredentials.create(chain, key);
      case "mutual" -> TlsServerCredentials.newBuilder().keyManager(chain, key)
          .trustManager(new File(keys, "ca.pem")).clientAuth(TlsServerCredentials.ClientAuth.REQUIRE).build();
      default -> InsecureServerCredentials.create();
    };
    ServerBuilder<?> builder = Grpc.newServerBuilderForPort(0, credentials);
    if (kind.equals("small")) builder.maxInboundMessageSize(100);
    return builder.addService(ServerInterceptors.intercept(new LabServer(), new Gate())).build().start();
  }

  static final BlockingQueue<String> ended = new LinkedBlockingQueue<>();
  static io.grpc.ManagedChannel itself;

  static synchronized DeskGrpc.DeskBlockingStub onward(Note note) {
    if (itself == null) itself = io.grpc.ManagedChannelBuilder.forAddress("127.0.0.1", note.getCount()).usePlaintext().build();
    return DeskGrpc.newBlockingStub(itself);
  }

  static void reply(StreamObserver<Note> replies, Note note) {
    replies.onNext(note);
    replies.onCompleted();
  }

  static void attempt(Runnable action) {
    try {
      action.run();
      seen.add("nothing thrown");
    } catch (RuntimeException error) {
      seen.add(Notes.shown(error));
    }
  }

  static StatusRuntimeException notFound() {
    Metadata trailers = new Metadata();
    trailers.put(Notes.WHO, "a");
    trailers.put(Notes.WHO, "b");
    trailers.put(Notes.RAW, new byte[] {0, -1});
    return Status.NOT_FOUND.withDescription("no such model").asRuntimeException(trailers);
  }

  @Override
  public void ask(Note note, StreamObserver<Note> replies) {
    try {
      answer(note, (ServerCallStreamObserver<Note>) replies);
    } catch (RuntimeException error) {
      throw error;
    } catch (Exception error) {
      replies.onError(error);
    }
  }

  void answer(Note note, ServerCallStreamObserver<Note> replies) throws Exception {
    switch (note.getText()) {
      case "seen" -> reply(replies, Notes.of(String.valueOf(seen.poll(20, TimeUnit.SECONDS))));
      case "tls", "mutual", "small", "plain" -> reply(replies, Notes.of("", (extra = open(note.getText())).getPort()));
      case "stop" -> reply(replies, Notes.of("" + extra.shutdown().isShutdown()));
      case "cut" -> reply(replies, Notes.of("" + extra.shutdownNow().awaitTermination(20, TimeUnit.SECONDS)));
      case "exit" -> System.exit(0);
      case "missing" -> replies.onError(notFound());
      case "code" -> replies.onError(Status.fromCodeValue(note.getCount()).asException());
      case "odd words" -> replies.onError(Status.ABORTED.withDescription("é 100% \n 😀").asException());
      case "plain error" -> replies.onError(new IllegalStateException("secret"));
      case "wrapped" -> replies.onError(new RuntimeException(notFound()));
      case "throw" -> throw new IllegalStateException("secret");
      case "throw status" -> throw notFound();
      case "hang" -> replies.setOnCancelHandler(() -> seen.add("cancelled " + replies.isCancelled()));
      case "wait" -> {
        replies.setOnCancelHandler(() -> seen.add("cancelled"));
        seen.add("waiting");
      }
      case "relay hang", "relay wait" -> {
        Note inner = Notes.of(note.getText().substring(6));
        try {
          onward(note).ask(inner);
        } catch (StatusRuntimeException error) {
          ended.add(error.getStatus().getCode().name());
        }
      }
      case "relay and leave" -> {
        var future = DeskGrpc.newFutureStub(onward(note).getChannel()).ask(Notes.of("wait"));
        reply(replies, Notes.of(seen.poll(20, TimeUnit.SECONDS)));
        future.addListener(() -> {
          try {
            future.get();
          } catch (Exception error) {
            ended.add(error.getMessage());
          }
        }, com.google.common.util.concurrent.MoreExecutors.directExecutor());
      }
      case "ended" -> reply(replies, Notes.of(String.valueOf(ended.poll(20, TimeUnit.SECONDS))));
      case "none" -> replies.onCompleted();
      case "two" -> {
        replies.onNext(note);
        reply(replies, note);
      }
      case "late" -> {
        reply(replies, note);
        attempt(() -> replies.onNext(note));
        attempt(replies::onCompleted);
      }
      case "closing" -> {
        replies.setOnCloseHandler(() -> seen.add("closed " + replies.isCancelled()));
        reply(replies, note);
      }
      case "unreadable" -> reply(replies, Notes.unreadable());
      case "heavy" -> reply(replies, Notes.heavy(note.getCount()));
      case "gzip" -> {
        replies.setCompression("gzip");
        reply(replies, Notes.heavy(note.getCount()));
      }
      default -> {
        byte[] bytes = note.toByteArray();
        reply(replies, Notes.of(bytes.length > 200 ? "" : HexFormat.of().formatHex(bytes), bytes.length));
      }
    }
  }

  @Override
  public void spell(Note note, StreamObserver<Note> plain) {
    var replies = (ServerCallStreamObserver<Note>) plain;
    if (note.getText().equals("paced")) {
      int[] sent = {0};
      replies.setOnReadyHandler(() -> {
        while (replies.isReady() && sent[0] < note.getCount()) {
          replies.onNext(Notes.heavy(20000));
          if (++sent[0] == note.getCount()) replies.onCompleted();
        }
      });
      return;
    }
    for (int i = 0; i < note.getCount(); i++) replies.onNext(Notes.of("n", i));
    switch (note.getText()) {
      case "missing" -> replies.onError(notFound());
      case "throw" -> throw new IllegalStateException();
      case "hang" -> {}
      case "unreadable" -> reply(replies, Notes.unreadable());
      default -> replies.onCompleted();
    }
  }

  @Override
  public StreamObserver<Note> gather(StreamObserver<Note> replies) {
    return new StreamObserver<>() {
      final Note.Builder all = Note.newBuilder();

      public void onNext(Note note) {
        if (note.getText().equals("missing")) replies.onError(notFound());
        if (note.getText().equals("throw")) throw new IllegalStateException();
        all.setText(all.getText() + note.getText()).setCount(all.getCount() + 1);
      }

      public void onError(Throwable error) {}

      public void onCompleted() {
        if (!all.getText().contains("missing") && !all.getText().contains("throw")) reply(replies, all.build());
      }
    };
  }

  @Override
  public StreamObserver<Note> chat(StreamObserver<Note> replies) {
    return new StreamObserver<>() {
      boolean tells;

      public void onNext(Note note) {
        tells |= note.getText().equals("tell");
        replies.onNext(note);
      }

      public void onError(Throwable error) {
        if (!tells) return;
        seen.add(Notes.shown(error));
        attempt(() -> replies.onNext(Notes.of("")));
      }

      public void onCompleted() {
        if (tells) seen.add("completed");
        replies.onCompleted();
      }
    };
  }

  @Override
  public void import_(Note note, StreamObserver<Note> replies) {
    reply(replies, Notes.of("import"));
  }

  @Override
  public void lambda(Note note, StreamObserver<Note> replies) {
    reply(replies, Notes.of("lambda"));
  }

  public static void main(String[] args) throws Exception {
    keys = args[0];
    System.out.println(open("plain").getPort());
    System.in.read();
  }
}
