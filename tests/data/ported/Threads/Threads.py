from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import ClassVar, Protocol

from shim.java import (
    Array,
    div,
    implementing,
    int32,
    java_errors,
    joined,
    nonnull,
    run,
    synchronized,
    to_string,
)
from shim.java.lang import (
    Class,
    Error,
    IllegalStateException,
    Integer,
    Object,
    String,
    Thread,
    ThreadLocal,
)
from shim.java.lang import Exception as JavaException
from shim.java.util import ArrayList, Arrays, Collections, List, Map
from shim.java.util.concurrent import (
    ArrayBlockingQueue,
    BlockingQueue,
    CompletableFuture,
    ConcurrentHashMap,
    CopyOnWriteArrayList,
    CountDownLatch,
    Executors,
    FutureTask,
    LinkedBlockingQueue,
    Semaphore,
    ThreadFactory,
    TimeUnit,
)
from shim.java.util.concurrent.atomic import LongAdder
from shim.java.util.concurrent.locks import ReentrantLock, ReentrantReadWriteLock


class Threads:
    """Threads whose output does not depend on their timing."""

    NOTES: ClassVar[ThreadLocal[List[str]]] = ThreadLocal.withInitial(ArrayList)
    SOON = 20
    LATE = 60_000
    counted: ClassVar[int] = 0

    @staticmethod
    def show(*values: object) -> None:
        values2 = Array(values)
        print(Arrays.toString(values2))

    class Waiting(Protocol):
        def __call__(self) -> None: ...

    @staticmethod
    def outcome(action: Threads.Waiting) -> str:
        try:
            with java_errors():
                action()
                return "done"
        except JavaException as error:
            return Class.getSimpleName(type(error)) + (
                "" if error.getCause() is None else " of " + to_string(error.getCause())
            )

    @staticmethod
    def interrupted(action: Threads.Waiting) -> str | None:
        task = FutureTask(
            lambda: Threads.outcome(action) + to_string(Thread.currentThread().isInterrupted())
        )
        thread = Thread(task, "waiter")
        thread.start()
        Thread.sleep(Threads.SOON)
        thread.interrupt()
        return task.get()

    class Mailbox:
        _letter: int | None = None

        def put(self, value: int) -> None:
            with synchronized(self):
                while self._letter is not None:
                    synchronized.wait(self)
                self._letter = value
                synchronized.notifyAll(self)

        def take(self) -> int:
            with synchronized(self):
                while self._letter is None:
                    synchronized.wait(self)
                value = nonnull(self._letter)
                self._letter = None
                synchronized.notify(self)
                return value

    @staticmethod
    def threads() -> None:
        box = Threads.Mailbox()

        class _Thread(Thread, Object):
            def run(self) -> None:
                Threads.NOTES.get().add("sender")

                def run() -> None:
                    for i in range(1, 21):
                        box.put(i)

                Threads.outcome(run)

        sender = _Thread()
        Threads.show(
            sender.getName(), sender.isAlive(), sender.isDaemon(), Thread.currentThread().getName()
        )
        sender.start()
        sum_ = 0
        for _ in range(20):
            sum_ = int32(sum_ + box.take())
        sender.join()
        Threads.NOTES.get().add("main")
        Threads.show(
            sum_,
            sender.isAlive(),
            Threads.NOTES.get(),
            Threads.outcome(sender.start),
            Threads.outcome(lambda *, target=box: synchronized.notify(target)),
        )
        Threads.NOTES.remove()

        def run() -> None:
            raise IllegalStateException("lost")

        failing = Thread(run)
        failing.setUncaughtExceptionHandler(
            implementing(
                Thread.UncaughtExceptionHandler,
                uncaughtException=lambda thread, error: Threads.show(
                    thread.getName(), error, Threads.NOTES.get()
                ),
            )
        )
        failing.start()
        failing.join(Threads.LATE)
        main = Thread.currentThread()
        Threads.show(
            Threads.interrupted(lambda: Thread.sleep(Threads.LATE)),
            Threads.interrupted(box.take),
            Threads.interrupted(main.join),
        )
        Threads.show(
            Threads.interrupted(CountDownLatch(1).await_),
            Threads.interrupted(LinkedBlockingQueue().take),
        )
        Threads.show(
            Threads.interrupted(Semaphore(0).acquire), Threads.interrupted(CompletableFuture().get)
        )

    @staticmethod
    def locks() -> None:
        lock = ReentrantLock()
        raised = lock.newCondition()
        lock.lock()
        lock.lock()
        Threads.show(
            lock.getHoldCount(),
            CompletableFuture.supplyAsync(lock.tryLock).get(),
            Threads.interrupted(lock.lockInterruptibly),
        )

        def run() -> None:
            lock.lock()
            Threads.counted = 1
            raised.signal()
            lock.unlock()

        Thread(run).start()
        while Threads.counted == 0:
            raised.await_()
        Threads.show(
            raised.await_(Threads.SOON, TimeUnit.MILLISECONDS),
            raised.awaitNanos(1000) <= 0,
            lock.getHoldCount(),
        )
        lock.unlock()
        lock.unlock()
        Threads.show(
            lock.isLocked(),
            lock.isHeldByCurrentThread(),
            Threads.outcome(lock.unlock),
            Threads.outcome(raised.signalAll),
        )
        shared = ReentrantReadWriteLock()
        shared.readLock().lock()

        def get() -> bool:
            isTaken = shared.readLock().tryLock()
            shared.readLock().unlock()
            return isTaken

        Threads.show(
            shared.writeLock().tryLock(Threads.SOON, TimeUnit.MILLISECONDS),
            CompletableFuture.supplyAsync(get).get(),
            shared.getReadLockCount(),
        )
        shared.readLock().unlock()
        shared.writeLock().lock()
        Threads.show(
            shared.isWriteLocked(),
            shared.readLock().tryLock(),
            CompletableFuture.supplyAsync(shared.readLock().tryLock).get(),
        )

    @staticmethod
    def pools() -> None:
        pool = Executors.newFixedThreadPool(4)
        counts: Map[int, int] = ConcurrentHashMap()
        total = LongAdder()
        belt: BlockingQueue[int] = ArrayBlockingQueue(2)
        tasks: List[Callable[[], int]] = ArrayList()
        for t in range(8):
            number = t

            def call(*, number=number) -> int:
                for i in range(500):
                    counts.merge(i % 7, 1, lambda a, b: Integer.sum(nonnull(a), nonnull(b)))
                    total.add(1 if counts.values().stream().count() > 0 else 0)
                    with synchronized(Threads):
                        Threads.counted = int32(Threads.counted + 1)
                return number

            tasks.add(call)
        for each in pool.invokeAll(tasks):
            print(to_string(each.get()), end="")

        def run() -> None:
            def run() -> None:
                for i in range(9):
                    belt.put(i)

            Threads.outcome(run)

        feeding = pool.submit(Executors.callable(run))
        for _ in range(9):
            print(to_string(belt.take()), end="")

        def adding() -> None:
            [].append(1)

        Threads.show(
            counts,
            total,
            Threads.counted,
            feeding.get(),
            pool.submit(Executors.callable(adding)).get(),
            pool.submit(adding, "given").get(),
        )
        Threads.show(
            belt.poll(Threads.SOON, TimeUnit.MILLISECONDS),
            Threads.outcome(
                pool.submit(lambda: div(1, int32(Threads.counted - Threads.counted))).get
            ),
        )
        sleeping = pool.submit(lambda: Threads.outcome(lambda: Thread.sleep(Threads.LATE)))
        Threads.show(
            Threads.outcome(lambda: sleeping.get(Threads.SOON, TimeUnit.MILLISECONDS)),
            sleeping.cancel(True),
            sleeping.cancel(True),
            Threads.outcome(sleeping.get),
        )
        pool.shutdown()
        Threads.show(
            Threads.outcome(lambda: pool.execute(adding)),
            pool.awaitTermination(Threads.LATE, TimeUnit.MILLISECONDS),
            pool.isTerminated(),
        )

        single = Executors.newSingleThreadExecutor()
        started = CountDownLatch(1)

        def call2() -> str:
            started.countDown()
            return joined(
                Threads.outcome(lambda: Thread.sleep(Threads.LATE))
                + Thread.currentThread().getName()
            )

        first = single.submit(call2)
        single.execute(adding)
        started.await_()
        Threads.show(len(single.shutdownNow()), first.get())

        cached = Executors.newCachedThreadPool(
            implementing(ThreadFactory, newThread=lambda task: Thread(task, "mine"))
        )
        together = CountDownLatch(5)

        def meeting() -> str:
            together.countDown()
            together.await_()
            return Thread.currentThread().getName()

        Threads.show(cached.invokeAll(Collections.nCopies(5, meeting)).get(4).get())
        two = CompletableFuture.supplyAsync(lambda: 2, cached)
        Threads.show(
            two.thenCompose(lambda x: CompletableFuture.supplyAsync(lambda: int32(nonnull(x) * 3)))
            .thenCombine(two, lambda a, b: Integer.sum(nonnull(a), nonnull(b)))
            .thenApplyAsync(lambda x: int32(-nonnull(x)))
            .join()
        )
        Threads.show(
            Threads.outcome(
                two.thenCompose(lambda x: CompletableFuture.failedFuture(Error("inner"))).join
            ),
            CompletableFuture.anyOf(CompletableFuture(), two).get(),
        )
        cached.shutdown()

    @staticmethod
    def schedules() -> None:
        timer = Executors.newSingleThreadScheduledExecutor()
        order: List[str] = CopyOnWriteArrayList()
        ticks = CountDownLatch(3)
        later = timer.schedule(lambda: order.add("later"), 10 * Threads.SOON, TimeUnit.MILLISECONDS)
        timer.execute(lambda: order.add("now"))
        ticking = timer.scheduleAtFixedRate(ticks.countDown, 0, 5, TimeUnit.MILLISECONDS)
        failing = timer.scheduleWithFixedDelay(lambda: order.get(9), 0, 5, TimeUnit.MILLISECONDS)
        ticks.await_()
        timer.shutdown()
        Threads.show(
            later.get(),
            order,
            Threads.outcome(ticking.get),
            String.split(Threads.outcome(failing.get), " ")[0],
            timer.awaitTermination(1, TimeUnit.MINUTES),
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        Threads.threads()
        Threads.locks()
        Threads.pools()
        Threads.schedules()
        main = Thread.currentThread()
        daemon = Thread(lambda: Threads.outcome(lambda: Thread.sleep(Threads.LATE)))
        daemon.setDaemon(True)
        daemon.start()
        Thread(lambda: Threads.show("after main", Threads.outcome(main.join))).start()


if __name__ == "__main__":
    run(Threads.main)
