import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

/** Threads whose output does not depend on their timing. */
public class Threads {
  static final ThreadLocal<List<String>> NOTES = ThreadLocal.withInitial(ArrayList::new);
  static final long SOON = 20, LATE = 60_000;
  static int counted;

  static void show(Object... values) { System.out.println(Arrays.toString(values)); }

  interface Waiting { void run() throws Exception; }

  static String outcome(Waiting action) {
    try {
      action.run();
      return "done";
    } catch (Exception error) {
      return error.getClass().getSimpleName() + (error.getCause() == null ? "" : " of " + error.getCause());
    }
  }

  static String interrupted(Waiting action) throws Exception {
    FutureTask<String> task = new FutureTask<>(() -> outcome(action) + Thread.currentThread().isInterrupted());
    Thread thread = new Thread(task, "waiter");
    thread.start();
    Thread.sleep(SOON);
    thread.interrupt();
    return task.get();
  }

  static class Mailbox {
    private Integer letter;

    synchronized void put(int value) throws InterruptedException {
      while (letter != null) wait();
      letter = value;
      notifyAll();
    }

    synchronized int take() throws InterruptedException {
      while (letter == null) wait();
      int value = letter;
      letter = null;
      notify();
      return value;
    }
  }

  static void threads() throws Exception {
    Mailbox box = new Mailbox();
    Thread sender = new Thread() {
      @Override public void run() {
        NOTES.get().add("sender");
        outcome(() -> { for (int i = 1; i <= 20; i++) box.put(i); });
      }
    };
    show(sender.getName(), sender.isAlive(), sender.isDaemon(), Thread.currentThread().getName());
    sender.start();
    int sum = 0;
    for (int i = 0; i < 20; i++) sum += box.take();
    sender.join();
    NOTES.get().add("main");
    show(sum, sender.isAlive(), NOTES.get(), outcome(sender::start), outcome(box::notify));
    NOTES.remove();
    Thread failing = new Thread(() -> { throw new IllegalStateException("lost"); });
    failing.setUncaughtExceptionHandler((thread, error) -> show(thread.getName(), error, NOTES.get()));
    failing.start();
    failing.join(LATE);
    Thread main = Thread.currentThread();
    show(interrupted(() -> Thread.sleep(LATE)), interrupted(box::take), interrupted(main::join));
    show(interrupted(new CountDownLatch(1)::await), interrupted(new LinkedBlockingQueue<>()::take));
    show(interrupted(new Semaphore(0)::acquire), interrupted(new CompletableFuture<>()::get));
  }

  static void locks() throws Exception {
    ReentrantLock lock = new ReentrantLock();
    Condition raised = lock.newCondition();
    lock.lock();
    lock.lock();
    show(lock.getHoldCount(), CompletableFuture.supplyAsync(lock::tryLock).get(), interrupted(lock::lockInterruptibly));
    new Thread(() -> { lock.lock(); counted = 1; raised.signal(); lock.unlock(); }).start();
    while (counted == 0) raised.await();
    show(raised.await(SOON, TimeUnit.MILLISECONDS), raised.awaitNanos(1000) <= 0, lock.getHoldCount());
    lock.unlock();
    lock.unlock();
    show(lock.isLocked(), lock.isHeldByCurrentThread(), outcome(lock::unlock), outcome(raised::signalAll));
    ReentrantReadWriteLock shared = new ReentrantReadWriteLock();
    shared.readLock().lock();
    show(shared.writeLock().tryLock(SOON, TimeUnit.MILLISECONDS), CompletableFuture.supplyAsync(() -> {
      boolean isTaken = shared.readLock().tryLock();
      shared.readLock().unlock();
      return isTaken;
    }).get(), shared.getReadLockCount());
    shared.readLock().unlock();
    shared.writeLock().lock();
    show(shared.isWriteLocked(), shared.readLock().tryLock(), CompletableFuture.supplyAsync(shared.readLock()::tryLock).get());
  }

  static void pools() throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(4);
    Map<Integer, Integer> counts = new ConcurrentHashMap<>();
    LongAdder total = new LongAdder();
    BlockingQueue<Integer> belt = new ArrayBlockingQueue<>(2);
    List<Callable<Integer>> tasks = new ArrayList<>();
    for (int t = 0; t < 8; t++) {
      int number = t;
      tasks.add(() -> {
        for (int i = 0; i < 500; i++) {
          counts.merge(i % 7, 1, Integer::sum);
          total.add(counts.values().stream().count() > 0 ? 1 : 0);
          synchronized (Threads.class) { counted++; }
        }
        return number;
      });
    }
    for (Future<Integer> each : pool.invokeAll(tasks)) System.out.print(each.get());
    Future<?> feeding = pool.submit(() -> { outcome(() -> { for (int i = 0; i < 9; i++) belt.put(i); }); });
    for (int i = 0; i < 9; i++) System.out.print(belt.take());
    Runnable adding = () -> new ArrayList<>().add(1);
    show(counts, total, counted, feeding.get(), pool.submit(adding).get(), pool.submit(adding, "given").get());
    show(belt.poll(SOON, TimeUnit.MILLISECONDS), outcome(pool.submit(() -> 1 / (counted - counted))::get));
    Future<String> sleeping = pool.submit(() -> outcome(() -> Thread.sleep(LATE)));
    show(outcome(() -> sleeping.get(SOON, TimeUnit.MILLISECONDS)), sleeping.cancel(true), sleeping.cancel(true), outcome(sleeping::get));
    pool.shutdown();
    show(outcome(() -> pool.execute(adding)), pool.awaitTermination(LATE, TimeUnit.MILLISECONDS), pool.isTerminated());

    ExecutorService single = Executors.newSingleThreadExecutor();
    CountDownLatch started = new CountDownLatch(1);
    Future<String> first = single.submit(() -> { started.countDown(); return outcome(() -> Thread.sleep(LATE)) + Thread.currentThread().getName(); });
    single.execute(adding);
    started.await();
    show(single.shutdownNow().size(), first.get());

    ExecutorService cached = Executors.newCachedThreadPool(task -> new Thread(task, "mine"));
    CountDownLatch together = new CountDownLatch(5);
    Callable<String> meeting = () -> { together.countDown(); together.await(); return Thread.currentThread().getName(); };
    show(cached.invokeAll(Collections.nCopies(5, meeting)).get(4).get());
    CompletableFuture<Integer> two = CompletableFuture.supplyAsync(() -> 2, cached);
    show(two.thenCompose(x -> CompletableFuture.supplyAsync(() -> x * 3)).thenCombine(two, Integer::sum).thenApplyAsync(x -> -x).join());
    show(outcome(two.thenCompose(x -> CompletableFuture.failedFuture(new Error("inner")))::join), CompletableFuture.anyOf(new CompletableFuture<>(), two).get());
    cached.shutdown();
  }

  static void schedules() throws Exception {
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    List<String> order = new CopyOnWriteArrayList<>();
    CountDownLatch ticks = new CountDownLatch(3);
    ScheduledFuture<Boolean> later = timer.schedule(() -> order.add("later"), 10 * SOON, TimeUnit.MILLISECONDS);
    timer.execute(() -> order.add("now"));
    ScheduledFuture<?> ticking = timer.scheduleAtFixedRate(ticks::countDown, 0, 5, TimeUnit.MILLISECONDS);
    ScheduledFuture<?> failing = timer.scheduleWithFixedDelay(() -> order.get(9), 0, 5, TimeUnit.MILLISECONDS);
    ticks.await();
    timer.shutdown();
    show(later.get(), order, outcome(ticking::get), outcome(failing::get).split(" ")[0], timer.awaitTermination(1, TimeUnit.MINUTES));
  }

  public static void main(String[] args) throws Exception {
    threads();
    locks();
    pools();
    schedules();
    Thread main = Thread.currentThread(), daemon = new Thread(() -> outcome(() -> Thread.sleep(LATE)));
    daemon.setDaemon(true);
    daemon.start();
    new Thread(() -> show("after main", outcome(main::join))).start();
  }
}
