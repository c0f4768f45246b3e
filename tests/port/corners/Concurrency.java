import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

/** The members that wait or start threads, in uses whose result does not depend on timing. */
public class Concurrency {
  interface Step { Object run() throws Exception; }
  interface Action { void run() throws Exception; }
  static final TimeUnit MS = TimeUnit.MILLISECONDS;

  static String outcome(Step step) {
    try {
      return String.valueOf(step.run());
    } catch (Exception e) {
      Throwable cause = e.getCause();
      return e.getClass().getSimpleName() + (cause == null ? "" : " from " + cause.getClass().getSimpleName());
    }
  }

  static void show(Step... steps) {
    for (Step step : steps) System.out.print(outcome(step) + "; ");
    System.out.println();
  }

  static Step done(Action action) { return () -> { action.run(); return "done"; }; }

  static String elsewhere(Step step) throws Exception {
    String[] said = new String[1];
    Thread other = new Thread(() -> said[0] = outcome(step));
    other.start();
    other.join();
    return said[0];
  }

  static Step interrupted(Step step) {
    return () -> { Thread.currentThread().interrupt(); return outcome(step) + Thread.interrupted(); };
  }

  static int failing() { throw new IllegalStateException(); }

  static void locks() throws Exception {
    ReentrantLock lock = new ReentrantLock();
    Condition ready = lock.newCondition();
    show(lock::isLocked, lock::getHoldCount, done(lock::unlock), done(ready::signal), () -> ready.await(1, MS));
    show(lock::tryLock, () -> lock.tryLock(1, MS), done(lock::lockInterruptibly), lock::getHoldCount, lock::isLocked, lock::isHeldByCurrentThread);
    show(() -> elsewhere(lock::tryLock), () -> elsewhere(() -> lock.tryLock(2, MS)), () -> elsewhere(lock::getHoldCount), () -> elsewhere(lock::isHeldByCurrentThread));
    show(() -> ready.await(1, MS), () -> ready.awaitNanos(1000) <= 0, lock::getHoldCount, interrupted(done(ready::await)));
    show(() -> elsewhere(interrupted(done(lock::lockInterruptibly))));
    boolean[] flag = {false};
    Thread waker = new Thread(() -> { lock.lock(); flag[0] = true; ready.signalAll(); lock.unlock(); });
    waker.start();
    while (!flag[0]) ready.await();
    for (int i = 0; i < 3; i++) lock.unlock();
    waker.join();
    ReentrantReadWriteLock pair = new ReentrantReadWriteLock();
    Lock read = pair.readLock(), write = pair.writeLock();
    show(read::tryLock, read::tryLock, pair::getReadLockCount, write::tryLock, pair::isWriteLocked, done(write::unlock));
    show(() -> elsewhere(() -> { boolean has = read.tryLock(); read.unlock(); return has; }), done(read::unlock), done(read::unlock), done(read::unlock));
    show(write::tryLock, pair::isWriteLocked, () -> elsewhere(read::tryLock), () -> elsewhere(() -> write.tryLock(1, MS)), read::tryLock, read::newCondition);
  }

  static void counts() {
    CountDownLatch latch = new CountDownLatch(2);
    show(() -> new CountDownLatch(-1) == null, () -> new CountDownLatch(0).await(0, MS), latch::getCount, done(latch::countDown), () -> latch.await(1, MS));
    show(interrupted(done(latch::await)), done(latch::countDown), done(latch::countDown), latch::getCount, done(latch::await));
    Semaphore permits = new Semaphore(3);
    show(done(permits::acquire), done(() -> permits.acquire(2)), () -> permits.tryAcquire(1, MS), done(() -> permits.acquire(-1)));
    show(done(() -> permits.release(2)), () -> permits.tryAcquire(3, 1, MS), () -> permits.tryAcquire(2, 1, MS), permits::availablePermits);
    show(done(() -> MS.sleep(1)), done(() -> MS.sleep(-1)), done(() -> Thread.sleep(-1)), interrupted(done(() -> Thread.sleep(1))));
  }

  static void queues() throws Exception {
    LinkedBlockingDeque<String> two = new LinkedBlockingDeque<>(2);
    show(done(() -> two.put("b")), done(() -> two.putFirst("a")), () -> two.offer("c", 1, MS), two::toString, two::takeLast);
    show(done(() -> two.putLast("d")), two::takeFirst, two::take, () -> two.poll(1, MS), interrupted(two::take));
    BlockingQueue<Integer> one = new ArrayBlockingQueue<>(1);
    new Thread(() -> outcome(done(() -> { for (int i = 0; i < 4; i++) one.put(i); }))).start();
    show(one::take, one::take, () -> one.poll(1, TimeUnit.MINUTES), one::take, one::remainingCapacity);
  }

  static void pools() throws Exception {
    ExecutorService pool = Executors.newSingleThreadExecutor();
    show(() -> pool.submit(() -> 1).get(), () -> pool.submit(() -> { }).get(), () -> pool.submit(() -> { }, "given").get());
    show(() -> pool.submit(Concurrency::failing).get(), () -> pool.submit(() -> Thread.currentThread().getName() + Thread.currentThread().isDaemon()).get());
    List<Future<Integer>> both = pool.invokeAll(List.<Callable<Integer>>of(() -> 2, Concurrency::failing));
    show(both.get(0)::isDone, both.get(0)::get, both.get(1)::get, () -> both.get(0).cancel(true), both.get(0)::isCancelled);
    CountDownLatch started = new CountDownLatch(1), never = new CountDownLatch(1);
    Future<String> blocked = pool.submit(() -> { started.countDown(); return outcome(done(never::await)); });
    Future<Integer> dropped = pool.submit(() -> 3), left = pool.submit(() -> 4);
    started.await();
    show(() -> blocked.get(1, MS), blocked::isDone, () -> dropped.cancel(false), dropped::isCancelled, dropped::isDone, dropped::get);
    show(pool::isShutdown, () -> pool.awaitTermination(1, MS), () -> pool.shutdownNow().size(), blocked::get, left::isDone);
    show(() -> pool.awaitTermination(1, TimeUnit.MINUTES), pool::isShutdown, pool::isTerminated, () -> pool.submit(() -> 5) == null);
    show(() -> Executors.newFixedThreadPool(0) == null, () -> Executors.newScheduledThreadPool(-1) == null);
    for (ExecutorService wide : List.of(Executors.newCachedThreadPool(), Executors.newFixedThreadPool(3, Executors.defaultThreadFactory()))) {
      CountDownLatch together = new CountDownLatch(3);
      Callable<Boolean> meeting = () -> { together.countDown(); return together.await(1, TimeUnit.MINUTES); };
      for (Future<Boolean> each : wide.invokeAll(List.of(meeting, meeting, meeting))) show(each::get);
      CountDownLatch running = new CountDownLatch(1), stopped = new CountDownLatch(1);
      Future<?> endless = wide.submit(() -> { running.countDown(); outcome(done(never::await)); stopped.countDown(); });
      running.await();
      show(() -> endless.cancel(true), done(stopped::await), done(wide::shutdown), () -> wide.awaitTermination(1, TimeUnit.MINUTES));
    }
    FutureTask<Integer> task = new FutureTask<>(new AtomicInteger()::incrementAndGet);
    show(task::isDone, done(task::run), done(task::run), task::get, () -> Executors.callable(() -> { }, 7).call());
  }

  static void schedules() throws Exception {
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    ScheduledFuture<String> far = timer.schedule(() -> "far", 90, TimeUnit.MINUTES);
    show(() -> timer.schedule(() -> "near", 2, MS).get(), () -> far.getDelay(TimeUnit.HOURS), () -> far.cancel(false), () -> timer.submit(() -> 1).get());
    AtomicInteger ticks = new AtomicInteger();
    Runnable thrice = () -> { if (ticks.incrementAndGet() % 3 == 0) failing(); };
    show(() -> timer.scheduleAtFixedRate(thrice, 0, 1, MS).get(), ticks::get, () -> timer.scheduleWithFixedDelay(thrice, 1, 1, MS).get(), ticks::get);
    show(() -> timer.scheduleAtFixedRate(thrice, 0, 0, MS) == null, () -> timer.scheduleWithFixedDelay(thrice, 0, -1, MS) == null);
    ScheduledFuture<?> hourly = timer.scheduleAtFixedRate(thrice, 1, 1, TimeUnit.HOURS);
    show(done(timer::shutdown), () -> timer.awaitTermination(1, TimeUnit.MINUTES), hourly::isCancelled, ticks::get);
  }

  static void stages() {
    Executor here = Runnable::run;
    for (int way = 0; way < 3; way++) {
      CompletableFuture<Integer> first = new CompletableFuture<>(), two = CompletableFuture.completedFuture(2);
      List<String> order = new ArrayList<>();
      List<CompletableFuture<?>> all = List.of(
          first, first.thenApply(n -> n + 1), first.thenApply(n -> failing()), first.thenAccept(n -> order.add("accepts " + n)),
          first.thenRun(() -> order.add("runs")), first.thenCompose(n -> two.thenApply(m -> n * m)),
          first.thenCompose(n -> CompletableFuture.failedFuture(new Exception())), first.thenCombine(two, (n, m) -> n - m),
          first.exceptionally(e -> e.getClass().getName().length()), first.handle((n, e) -> n + " " + (e == null)),
          first.whenComplete((n, e) -> order.add("sees " + n)), first.whenComplete((n, e) -> { throw new ArithmeticException(); }),
          first.thenApplyAsync(n -> -n, here), first.thenAcceptAsync(n -> { }, here),
          CompletableFuture.allOf(first, two), CompletableFuture.anyOf(first, new CompletableFuture<>()));
      show(first::isDone, () -> first.getNow(0), () -> first.get(1, MS));
      boolean isFirst = way == 0 ? first.complete(5) : way == 1 ? first.completeExceptionally(new IllegalArgumentException()) : first.cancel(true);
      show(() -> isFirst, () -> first.complete(6), () -> first.cancel(false), order::toString);
      for (CompletableFuture<?> each : all) show(each::get, each::join, () -> each.getNow(null), each::isCancelled, each::isCompletedExceptionally);
    }
    show(() -> CompletableFuture.supplyAsync(() -> Thread.currentThread().isDaemon()).get() != null, () -> CompletableFuture.runAsync(Concurrency::failing, here).join());
    show(() -> CompletableFuture.allOf().isDone(), () -> CompletableFuture.runAsync(() -> { }).get());
  }

  static void threads() throws Exception {
    ThreadLocal<Integer> own = ThreadLocal.withInitial(() -> 1);
    show(own::get, done(() -> own.set(2)), () -> elsewhere(own::get), own::get, done(own::remove), own::get, new ThreadLocal<String>()::get);
    Thread named = new Thread(() -> failing(), "named");
    List<String> seen = new ArrayList<>();
    named.setUncaughtExceptionHandler((thread, error) -> seen.add(thread.getName() + " " + error));
    show(named::isAlive, named::isDaemon, done(() -> named.setDaemon(true)), named::isDaemon, done(() -> named.setName("renamed")), done(named::join));
    show(done(named::start), done(named::join), done(named::start), named::isAlive, seen::toString, () -> Thread.currentThread().getName());
    Object monitor = new Object();
    show(done(monitor::notify), done(() -> monitor.wait(1)), done(() -> { synchronized (monitor) { monitor.wait(1); monitor.notifyAll(); } }));
    show(interrupted(() -> Thread.currentThread().isInterrupted()), interrupted(done(() -> { synchronized (monitor) { monitor.wait(); } })));
  }

  public static void main(String[] args) throws Exception {
    locks();
    counts();
    queues();
    pools();
    schedules();
    stages();
    threads();
  }
}
