import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
import java.util.function.*;
import java.util.logging.*;

/** Which thread runs what, and each wait that ends by itself, by its timeout or by an interrupt. */
public class Waits {
  interface Case { Object get() throws Exception; }

  static void show(Object label, Case each) {
    try {
      System.out.println(label + ": " + each.get());
    } catch (Exception e) {
      System.out.println(label + ": " + e.getClass().getName() + (e instanceof NullPointerException ? "" : " " + e.getMessage()));
    }
  }

  static final TimeUnit MS = TimeUnit.MILLISECONDS;

  static String here() { return Thread.currentThread().getName().replaceAll("pool-\\d+", "pool") + Thread.currentThread().isDaemon(); }

  static void elsewhere(Case each) throws InterruptedException {
    Thread thread = new Thread(() -> show("elsewhere", each));
    thread.start();
    thread.join();
  }

  static void futures() throws Exception {
    List<String> log = new ArrayList<>();
    Executor noting = task -> { log.add("executed"); task.run(); };
    CompletableFuture<Integer> start = new CompletableFuture<>(), failed = new CompletableFuture<>(), cancelled = new CompletableFuture<>();
    start.thenApplyAsync(n -> n + 1, noting).thenAcceptAsync(n -> log.add("got " + n), noting).thenRun(() -> log.add("ran"));
    start.thenAccept(n -> log.add("second " + n));
    CompletableFuture<Object> any = CompletableFuture.anyOf(failed, start);
    show("early", () -> start.getNow(-1) + " " + start.isDone() + start.isCancelled() + start.isCompletedExceptionally() + CompletableFuture.allOf().isDone());
    show("timeout", () -> start.get(1, MS));
    show("complete", () -> start.complete(1) + " " + start.complete(2) + start.cancel(true) + start.getNow(-1) + any.join() + log);
    show("async", () -> CompletableFuture.runAsync(() -> log.clear(), noting).join() + " " + CompletableFuture.supplyAsync(() -> Thread.currentThread().getName().equals("main")).get());
    show("failed", () -> failed.completeExceptionally(new IllegalStateException("s")) + " " + failed.isCancelled() + failed.isCompletedExceptionally()
        + failed.exceptionally(e -> e.getMessage().length()).join() + failed.thenApply(n -> "" + n).exceptionally(e -> e.toString()).join() + start.exceptionally(e -> 0).join());
    show("get", () -> failed.thenApply(n -> n).get());
    show("cancel", () -> cancelled.cancel(false) + " " + cancelled.cancel(false) + cancelled.isCancelled() + cancelled.thenApply(n -> n).isCancelled());
    show("joined", () -> { try { return cancelled.join(); } catch (CancellationException e) { return "cancelled"; } });
  }

  static void pools() throws Exception {
    ThreadFactory named = task -> new Thread(task, "mine");
    for (ExecutorService pool : List.of(Executors.newFixedThreadPool(1), Executors.newFixedThreadPool(1, named), Executors.newCachedThreadPool(named),
        Executors.newSingleThreadExecutor(named), Executors.newScheduledThreadPool(0, named), Executors.newSingleThreadScheduledExecutor(named),
        Executors.newCachedThreadPool(Executors.defaultThreadFactory()))) {
      show("pool", () -> pool.submit(Waits::here).get() + pool.submit(() -> {}, "result").get() + pool.isShutdown() + pool.isTerminated() + pool.awaitTermination(1, MS));
      show("all", () -> pool.invokeAll(List.<Callable<Integer>>of(() -> 1, () -> Integer.parseInt("x"))).get(1).get());
      pool.shutdown();
      System.out.println(pool.isShutdown() + " " + pool.awaitTermination(30, TimeUnit.SECONDS) + pool.isTerminated());
    }
    show("none", () -> Executors.newFixedThreadPool(0));
    show("negative", () -> Executors.newScheduledThreadPool(-1));
    ScheduledExecutorService timer = Executors.newScheduledThreadPool(1);
    CountDownLatch rate = new CountDownLatch(3), delay = new CountDownLatch(3);
    ScheduledFuture<?> fixed = timer.scheduleAtFixedRate(rate::countDown, 0, 1, MS), paused = timer.scheduleWithFixedDelay(delay::countDown, 1, 1, MS);
    ScheduledFuture<String> far = timer.schedule(() -> "far", 90, TimeUnit.MINUTES), near = timer.schedule(() -> "near", -1, MS);
    show("period", () -> timer.scheduleAtFixedRate(() -> {}, 0, 0, MS));
    show("timer", () -> rate.await(30, TimeUnit.SECONDS) + " " + delay.await(30, TimeUnit.SECONDS) + near.get() + far.getDelay(TimeUnit.HOURS) + fixed.isDone() + far.isDone());
    timer.shutdown();
    while (!(fixed.isDone() && paused.isDone())) Thread.sleep(1);
    show("left", () -> timer.shutdownNow().size() + " " + timer.awaitTermination(30, TimeUnit.SECONDS) + fixed.isCancelled() + paused.isCancelled());
    show("callable", () -> Executors.callable(() -> {}).call() + Executors.callable(() -> {}, "r").call());
  }

  static void locks() throws Exception {
    ReentrantLock lock = new ReentrantLock();
    Condition never = lock.newCondition();
    lock.lock();
    lock.lockInterruptibly();
    show("held", () -> lock.getHoldCount() + " " + lock.isLocked() + lock.isHeldByCurrentThread() + never.await(1, MS) + (never.awaitNanos(1000) <= 0));
    elsewhere(() -> lock.getHoldCount() + " " + lock.isLocked() + lock.isHeldByCurrentThread() + lock.tryLock() + lock.tryLock(1, MS));
    lock.unlock();
    lock.unlock();
    ReentrantReadWriteLock both = new ReentrantReadWriteLock();
    both.readLock().lock();
    elsewhere(() -> both.writeLock().tryLock(1, MS) + " " + both.readLock().tryLock() + both.getReadLockCount() + both.isWriteLocked() + lock.isLocked());
    Semaphore permits = new Semaphore(3);
    permits.acquire();
    show("permits", () -> permits.tryAcquire(3, 1, MS) + " " + permits.tryAcquire(2, 1, MS) + permits.tryAcquire(1, MS) + permits.availablePermits());
    permits.release(2);
    permits.acquire(2);
    show("negative", () -> { permits.acquire(-1); return 0; });
    CountDownLatch latch = new CountDownLatch(1);
    show("latch", () -> latch.await(1, MS) + " " + latch.getCount());
    latch.countDown();
    latch.countDown();
    show("open", () -> latch.await(0, MS) + " " + latch.getCount() + new CountDownLatch(0).getCount());
    show("below", () -> new CountDownLatch(-1));
    LinkedBlockingDeque<Integer> deque = new LinkedBlockingDeque<>(3);
    deque.put(1);
    deque.putFirst(0);
    deque.putLast(2);
    show("deque", () -> deque.offer(3, 1, MS) + " " + deque.takeLast() + deque.takeFirst() + deque.poll(1, MS) + deque.poll(1, MS));
    for (Case wait : List.<Case>of(() -> deque.take(), () -> latch.await(1, MS), () -> { Thread.sleep(1); return 0; }, () -> { MS.sleep(1); return 0; },
        () -> { MS.sleep(0); return Thread.interrupted(); }, () -> lock.tryLock(1, MS), () -> new CompletableFuture<>().get())) {
      Thread.currentThread().interrupt();
      show("interrupted", wait);
      System.out.println(Thread.currentThread().isInterrupted());
    }
  }

  static void threads() throws Exception {
    ThreadLocal<String> own = ThreadLocal.withInitial(() -> "initial"), bare = new ThreadLocal<>();
    own.set("main");
    elsewhere(() -> own.get() + bare.get() + Thread.currentThread().isDaemon());
    own.remove();
    Thread failing = new Thread(() -> { throw new IllegalStateException(here()); }, "first");
    failing.setName("renamed");
    failing.setDaemon(true);
    failing.setUncaughtExceptionHandler((thread, error) -> System.out.println(thread.getName() + error + new Thread().isDaemon()));
    failing.start();
    failing.join();
    show("again", () -> { failing.start(); return 0; });
    show("negative", () -> { Thread.sleep(-1); return 0; });
    double chance = Math.random();
    System.out.println(own.get() + here() + (failing.getId() != Thread.currentThread().getId()) + Thread.MIN_PRIORITY + Thread.NORM_PRIORITY + Thread.MAX_PRIORITY
        + (chance >= 0 && chance < 1) + (Runtime.getRuntime().availableProcessors() > 0));
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
    Logger logger = Logger.getLogger("named");
    List<Level> levels = Arrays.asList(Level.SEVERE, Level.WARNING, Level.INFO, Level.CONFIG, Level.FINE, Level.FINER, Level.FINEST, Level.ALL, Level.OFF);
    for (Level level : levels) {
      logger.setLevel(level);
      System.out.println(level.getName() + level.intValue() + levels.stream().filter(logger::isLoggable).count());
    }
    logger.setLevel(null);
    System.out.println(logger.getName() + (logger == Logger.getLogger("named")) + logger.isLoggable(Level.INFO) + logger.isLoggable(Level.CONFIG));
  }

  public static void main(String[] args) throws Exception {
    futures();
    pools();
    locks();
    threads();
    System.exit(0);
  }
}
