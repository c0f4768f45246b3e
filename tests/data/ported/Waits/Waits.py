from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from shim.java import implementing, int32, java_errors, joined, run, to_string
from shim.java.lang import (
    Class,
    IllegalStateException,
    Integer,
    Math,
    NullPointerException,
    Runtime,
    String,
    System,
    Thread,
    ThreadLocal,
)
from shim.java.lang import Exception as JavaException
from shim.java.util import List
from shim.java.util.concurrent import (
    CancellationException,
    CompletableFuture,
    CountDownLatch,
    Executor,
    Executors,
    LinkedBlockingDeque,
    Semaphore,
    ThreadFactory,
    TimeUnit,
)
from shim.java.util.concurrent.locks import ReentrantLock, ReentrantReadWriteLock
from shim.java.util.logging import Level, Logger
from shim.java.util.stream import Stream


class Waits:
    """Which thread runs what, and each wait that ends by itself, by its timeout or by an
    interrupt.
    """

    class Case(Protocol):
        def __call__(self) -> object: ...

    @staticmethod
    def show(label: object, each: Waits.Case) -> None:
        try:
            with java_errors():
                print(f"{to_string(label)}: {to_string(each())}")
        except JavaException as e:
            print(
                f"{to_string(label)}: {Class.getName(type(e))}"
                + ("" if isinstance(e, NullPointerException) else " " + to_string(e.getMessage()))
            )

    MS = TimeUnit.MILLISECONDS

    @staticmethod
    def here() -> str:
        return String.replaceAll(Thread.currentThread().getName(), "pool-\\d+", "pool") + to_string(
            Thread.currentThread().isDaemon()
        )

    @staticmethod
    def elsewhere(each: Waits.Case) -> None:
        thread = Thread(lambda: Waits.show("elsewhere", each))
        thread.start()
        thread.join()

    @staticmethod
    def futures() -> None:
        log: list[str] = []

        def execute(task: Callable[[], None]) -> None:
            log.append("executed")
            task()

        noting = implementing(Executor, execute=execute)
        start: CompletableFuture[int] = CompletableFuture()
        failed: CompletableFuture[int] = CompletableFuture()
        cancelled: CompletableFuture[int] = CompletableFuture()
        (
            start.thenApplyAsync(lambda n: int32(n + 1), noting)
            .thenAcceptAsync(lambda n: log.append(f"got {n}"), noting)
            .thenRun(lambda: log.append("ran"))
        )
        start.thenAccept(lambda n: log.append(f"second {n}"))
        any_ = CompletableFuture.anyOf(failed, start)
        Waits.show(
            "early",
            lambda: (
                f"{start.getNow(-1)} {to_string(start.isDone())}"
                f"{to_string(start.isCancelled())}"
                f"{to_string(start.isCompletedExceptionally())}"
                f"{to_string(CompletableFuture.allOf().isDone())}"
            ),
        )
        Waits.show("timeout", lambda: start.get(1, Waits.MS))
        Waits.show(
            "complete",
            lambda: (
                f"{to_string(start.complete(1))} "
                f"{to_string(start.complete(2))}"
                f"{to_string(start.cancel(True))}{start.getNow(-1)}"
                f"{to_string(any_.join())}{to_string(log)}"
            ),
        )
        Waits.show(
            "async",
            lambda: (
                to_string(CompletableFuture.runAsync(lambda: log.clear(), noting).join())
                + " "
                + to_string(
                    CompletableFuture.supplyAsync(
                        lambda: Thread.currentThread().getName() == "main"
                    ).get()
                )
            ),
        )
        Waits.show(
            "failed",
            lambda: (
                f"{to_string(failed.completeExceptionally(IllegalStateException('s')))}"
                f" {to_string(failed.isCancelled())}"
                f"{to_string(failed.isCompletedExceptionally())}"
                f"{failed.exceptionally(lambda e: String.length(e.getMessage())).join()}"
                + failed.thenApply(lambda n: str(n)).exceptionally(lambda e: e.toString()).join()
                + f"{start.exceptionally(lambda e: 0).join()}"
            ),
        )
        Waits.show("get", lambda: failed.thenApply(lambda n: n).get())
        Waits.show(
            "cancel",
            lambda: (
                f"{to_string(cancelled.cancel(False))} "
                f"{to_string(cancelled.cancel(False))}"
                f"{to_string(cancelled.isCancelled())}"
                f"{to_string(cancelled.thenApply(lambda n: n).isCancelled())}"
            ),
        )

        def get() -> object:
            try:
                return cancelled.join()
            except CancellationException:
                return "cancelled"

        Waits.show("joined", get)

    @staticmethod
    def pools() -> None:
        named = implementing(ThreadFactory, newThread=lambda task: Thread(task, "mine"))
        for pool in [
            Executors.newFixedThreadPool(1),
            Executors.newFixedThreadPool(1, named),
            Executors.newCachedThreadPool(named),
            Executors.newSingleThreadExecutor(named),
            Executors.newScheduledThreadPool(0, named),
            Executors.newSingleThreadScheduledExecutor(named),
            Executors.newCachedThreadPool(Executors.defaultThreadFactory()),
        ]:
            Waits.show(
                "pool",
                lambda *, pool=pool: joined(
                    f"{pool.submit(Waits.here).get()}"
                    f"{pool.submit(lambda: None, 'result').get()}"
                    f"{to_string(pool.isShutdown())}"
                    f"{to_string(pool.isTerminated())}"
                    f"{to_string(pool.awaitTermination(1, Waits.MS))}"
                ),
            )
            Waits.show(
                "all",
                lambda *, pool=pool: (
                    pool.invokeAll(List.of(lambda: 1, lambda: Integer.parseInt("x"))).get(1).get()
                ),
            )
            pool.shutdown()
            print(
                f"{to_string(pool.isShutdown())} "
                f"{to_string(pool.awaitTermination(30, TimeUnit.SECONDS))}"
                f"{to_string(pool.isTerminated())}"
            )
        Waits.show("none", lambda: Executors.newFixedThreadPool(0))
        Waits.show("negative", lambda: Executors.newScheduledThreadPool(-1))
        timer = Executors.newScheduledThreadPool(1)
        rate = CountDownLatch(3)
        delay = CountDownLatch(3)
        fixed = timer.scheduleAtFixedRate(rate.countDown, 0, 1, Waits.MS)
        paused = timer.scheduleWithFixedDelay(delay.countDown, 1, 1, Waits.MS)
        far = timer.schedule(lambda: "far", 90, TimeUnit.MINUTES)
        near = timer.schedule(lambda: "near", -1, Waits.MS)
        Waits.show("period", lambda: timer.scheduleAtFixedRate(lambda: None, 0, 0, Waits.MS))
        Waits.show(
            "timer",
            lambda: (
                f"{to_string(rate.await_(30, TimeUnit.SECONDS))} "
                f"{to_string(delay.await_(30, TimeUnit.SECONDS))}{near.get()}"
                f"{far.getDelay(TimeUnit.HOURS)}{to_string(fixed.isDone())}"
                f"{to_string(far.isDone())}"
            ),
        )
        timer.shutdown()
        while not (fixed.isDone() and paused.isDone()):
            Thread.sleep(1)
        Waits.show(
            "left",
            lambda: (
                f"{len(timer.shutdownNow())} "
                f"{to_string(timer.awaitTermination(30, TimeUnit.SECONDS))}"
                f"{to_string(fixed.isCancelled())}"
                f"{to_string(paused.isCancelled())}"
            ),
        )
        Waits.show(
            "callable",
            lambda: joined(
                to_string(Executors.callable(lambda: None)())
                + Executors.callable(lambda: None, "r")()
            ),
        )

    @staticmethod
    def locks() -> None:
        lock = ReentrantLock()
        never = lock.newCondition()
        lock.lock()
        lock.lockInterruptibly()
        Waits.show(
            "held",
            lambda: (
                f"{lock.getHoldCount()} {to_string(lock.isLocked())}"
                f"{to_string(lock.isHeldByCurrentThread())}"
                f"{to_string(never.await_(1, Waits.MS))}"
                f"{to_string(never.awaitNanos(1000) <= 0)}"
            ),
        )
        Waits.elsewhere(
            lambda: (
                f"{lock.getHoldCount()} {to_string(lock.isLocked())}"
                f"{to_string(lock.isHeldByCurrentThread())}"
                f"{to_string(lock.tryLock())}"
                f"{to_string(lock.tryLock(1, Waits.MS))}"
            )
        )
        lock.unlock()
        lock.unlock()
        both = ReentrantReadWriteLock()
        both.readLock().lock()
        Waits.elsewhere(
            lambda: (
                f"{to_string(both.writeLock().tryLock(1, Waits.MS))} "
                f"{to_string(both.readLock().tryLock())}"
                f"{both.getReadLockCount()}{to_string(both.isWriteLocked())}"
                f"{to_string(lock.isLocked())}"
            )
        )
        permits = Semaphore(3)
        permits.acquire()
        Waits.show(
            "permits",
            lambda: (
                f"{to_string(permits.tryAcquire(3, 1, Waits.MS))} "
                f"{to_string(permits.tryAcquire(2, 1, Waits.MS))}"
                f"{to_string(permits.tryAcquire(1, Waits.MS))}"
                f"{permits.availablePermits()}"
            ),
        )
        permits.release(2)
        permits.acquire(2)

        def get() -> object:
            permits.acquire(-1)
            return 0

        Waits.show("negative", get)
        latch = CountDownLatch(1)
        Waits.show("latch", lambda: f"{to_string(latch.await_(1, Waits.MS))} {latch.getCount()}")
        latch.countDown()
        latch.countDown()
        Waits.show(
            "open",
            lambda: (
                f"{to_string(latch.await_(0, Waits.MS))} {latch.getCount()}"
                f"{CountDownLatch(0).getCount()}"
            ),
        )
        Waits.show("below", lambda: CountDownLatch(-1))
        deque: LinkedBlockingDeque[int] = LinkedBlockingDeque(3)
        deque.put(1)
        deque.putFirst(0)
        deque.putLast(2)
        Waits.show(
            "deque",
            lambda: (
                f"{to_string(deque.offer(3, 1, Waits.MS))} {deque.takeLast()}"
                f"{deque.takeFirst()}{to_string(deque.poll(1, Waits.MS))}"
                f"{to_string(deque.poll(1, Waits.MS))}"
            ),
        )

        def get2() -> object:
            Thread.sleep(1)
            return 0

        def get3() -> object:
            Waits.MS.sleep(1)
            return 0

        def get4() -> object:
            Waits.MS.sleep(0)
            return Thread.interrupted()

        for wait in [
            lambda: deque.take(),
            lambda: latch.await_(1, Waits.MS),
            get2,
            get3,
            get4,
            lambda: lock.tryLock(1, Waits.MS),
            lambda: CompletableFuture().get(),
        ]:
            Thread.currentThread().interrupt()
            Waits.show("interrupted", wait)
            print(to_string(Thread.currentThread().isInterrupted()))

    @staticmethod
    def threads() -> None:
        own = ThreadLocal.withInitial(lambda: "initial")
        bare: ThreadLocal[str] = ThreadLocal()
        own.set("main")
        Waits.elsewhere(
            lambda: joined(
                f"{to_string(own.get())}{to_string(bare.get())}"
                f"{to_string(Thread.currentThread().isDaemon())}"
            )
        )
        own.remove()

        def run() -> None:
            raise IllegalStateException(Waits.here())

        failing = Thread(run, "first")
        failing.setName("renamed")
        failing.setDaemon(True)
        failing.setUncaughtExceptionHandler(
            implementing(
                Thread.UncaughtExceptionHandler,
                uncaughtException=lambda thread, error: print(
                    joined(f"{thread.getName()}{to_string(error)}{to_string(Thread().isDaemon())}")
                ),
            )
        )
        failing.start()
        failing.join()

        def get() -> object:
            failing.start()
            return 0

        Waits.show("again", get)

        def get2() -> object:
            Thread.sleep(-1)
            return 0

        Waits.show("negative", get2)
        chance = Math.random()
        print(
            joined(
                f"{to_string(own.get())}{Waits.here()}"
                f"{to_string(failing.getId() != Thread.currentThread().getId())}"
                f"{Thread.MIN_PRIORITY}{Thread.NORM_PRIORITY}"
                f"{Thread.MAX_PRIORITY}{to_string(chance >= 0 and chance < 1)}"
                f"{to_string(Runtime.getRuntime().availableProcessors() > 0)}"
            )
        )
        Runtime.getRuntime().addShutdownHook(Thread(lambda: print("hook")))
        logger = Logger.getLogger("named")
        levels = [
            Level.SEVERE,
            Level.WARNING,
            Level.INFO,
            Level.CONFIG,
            Level.FINE,
            Level.FINER,
            Level.FINEST,
            Level.ALL,
            Level.OFF,
        ]
        for level in levels:
            logger.setLevel(level)
            print(
                f"{level.getName()}{level.intValue()}"
                f"{Stream(levels).filter(logger.isLoggable).count()}"
            )
        logger.setLevel(None)
        print(
            f"{logger.getName()}"
            f"{to_string(logger is Logger.getLogger('named'))}"
            f"{to_string(logger.isLoggable(Level.INFO))}"
            f"{to_string(logger.isLoggable(Level.CONFIG))}"
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        Waits.futures()
        Waits.pools()
        Waits.locks()
        Waits.threads()
        System.exit(0)


if __name__ == "__main__":
    run(Waits.main)
