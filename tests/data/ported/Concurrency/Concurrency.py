from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol

from shim.java import (
    implementing,
    int32,
    java_errors,
    nonnull,
    run,
    synchronized,
    to_string,
)
from shim.java.lang import (
    ArithmeticException,
    Class,
    IllegalArgumentException,
    IllegalStateException,
    Long,
    Object,
    String,
    Thread,
    ThreadLocal,
    Throwable,
)
from shim.java.lang import Exception as JavaException
from shim.java.util import ArrayList, List
from shim.java.util.concurrent import (
    ArrayBlockingQueue,
    BlockingQueue,
    CompletableFuture,
    CountDownLatch,
    Executor,
    Executors,
    FutureTask,
    LinkedBlockingDeque,
    Semaphore,
    TimeUnit,
)
from shim.java.util.concurrent.atomic import AtomicInteger
from shim.java.util.concurrent.locks import ReentrantLock, ReentrantReadWriteLock


class Concurrency:
    """The members that wait or start threads, in uses whose result does not depend on
    timing.
    """

    class Step(Protocol):
        def __call__(self) -> object: ...

    class Action(Protocol):
        def __call__(self) -> None: ...

    MS = TimeUnit.MILLISECONDS

    @staticmethod
    def outcome(step: Concurrency.Step | None) -> str:
        try:
            with java_errors():
                return to_string(step())
        except JavaException as e:
            cause = e.getCause()
            return Class.getSimpleName(type(e)) + (
                "" if cause is None else " from " + Class.getSimpleName(type(cause))
            )

    @staticmethod
    def show(*steps: Concurrency.Step) -> None:
        for step in steps:
            print(Concurrency.outcome(step) + "; ", end="")
        print()

    @staticmethod
    def done(action: Concurrency.Action) -> Concurrency.Step:
        def run() -> object:
            action()
            return "done"

        return run

    @staticmethod
    def elsewhere(step: Concurrency.Step) -> str | None:
        said: list[str] = [None] * 1

        def run() -> None:
            said[0] = Concurrency.outcome(step)

        other = Thread(run)
        other.start()
        other.join()
        return said[0]

    @staticmethod
    def interrupted(step: Concurrency.Step) -> Concurrency.Step:
        def run() -> object:
            Thread.currentThread().interrupt()
            return Concurrency.outcome(step) + to_string(Thread.interrupted())

        return run

    @staticmethod
    def failing() -> int:
        raise IllegalStateException()

    @staticmethod
    def locks() -> None:
        lock = ReentrantLock()
        ready = lock.newCondition()
        Concurrency.show(
            lock.isLocked,
            lock.getHoldCount,
            Concurrency.done(lock.unlock),
            Concurrency.done(ready.signal),
            lambda: ready.await_(1, Concurrency.MS),
        )
        Concurrency.show(
            lock.tryLock,
            lambda: lock.tryLock(1, Concurrency.MS),
            Concurrency.done(lock.lockInterruptibly),
            lock.getHoldCount,
            lock.isLocked,
            lock.isHeldByCurrentThread,
        )
        Concurrency.show(
            lambda: Concurrency.elsewhere(lock.tryLock),
            lambda: Concurrency.elsewhere(lambda: lock.tryLock(2, Concurrency.MS)),
            lambda: Concurrency.elsewhere(lock.getHoldCount),
            lambda: Concurrency.elsewhere(lock.isHeldByCurrentThread),
        )
        Concurrency.show(
            lambda: ready.await_(1, Concurrency.MS),
            lambda: ready.awaitNanos(1000) <= 0,
            lock.getHoldCount,
            Concurrency.interrupted(Concurrency.done(ready.await_)),
        )
        Concurrency.show(
            lambda: Concurrency.elsewhere(
                Concurrency.interrupted(Concurrency.done(lock.lockInterruptibly))
            )
        )
        flag = [False]

        def run() -> None:
            lock.lock()
            flag[0] = True
            ready.signalAll()
            lock.unlock()

        waker = Thread(run)
        waker.start()
        while not flag[0]:
            ready.await_()
        for _ in range(3):
            lock.unlock()
        waker.join()
        pair = ReentrantReadWriteLock()
        read = pair.readLock()
        write = pair.writeLock()
        Concurrency.show(
            read.tryLock,
            read.tryLock,
            pair.getReadLockCount,
            write.tryLock,
            pair.isWriteLocked,
            Concurrency.done(write.unlock),
        )

        def run2() -> object:
            def run() -> object:
                has = read.tryLock()
                read.unlock()
                return has

            return Concurrency.elsewhere(run)

        Concurrency.show(
            run2,
            Concurrency.done(read.unlock),
            Concurrency.done(read.unlock),
            Concurrency.done(read.unlock),
        )
        Concurrency.show(
            write.tryLock,
            pair.isWriteLocked,
            lambda: Concurrency.elsewhere(read.tryLock),
            lambda: Concurrency.elsewhere(lambda: write.tryLock(1, Concurrency.MS)),
            read.tryLock,
            read.newCondition,
        )

    @staticmethod
    def counts() -> None:
        latch = CountDownLatch(2)
        Concurrency.show(
            lambda: CountDownLatch(-1) is None,
            lambda: CountDownLatch(0).await_(0, Concurrency.MS),
            lambda *, target=latch: Long.boxed(target.getCount()),
            Concurrency.done(latch.countDown),
            lambda: latch.await_(1, Concurrency.MS),
        )
        Concurrency.show(
            Concurrency.interrupted(Concurrency.done(latch.await_)),
            Concurrency.done(latch.countDown),
            Concurrency.done(latch.countDown),
            lambda *, target=latch: Long.boxed(target.getCount()),
            Concurrency.done(latch.await_),
        )
        permits = Semaphore(3)
        Concurrency.show(
            Concurrency.done(permits.acquire),
            Concurrency.done(lambda: permits.acquire(2)),
            lambda: permits.tryAcquire(1, Concurrency.MS),
            Concurrency.done(lambda: permits.acquire(-1)),
        )
        Concurrency.show(
            Concurrency.done(lambda: permits.release(2)),
            lambda: permits.tryAcquire(3, 1, Concurrency.MS),
            lambda: permits.tryAcquire(2, 1, Concurrency.MS),
            permits.availablePermits,
        )
        Concurrency.show(
            Concurrency.done(lambda: Concurrency.MS.sleep(1)),
            Concurrency.done(lambda: Concurrency.MS.sleep(-1)),
            Concurrency.done(lambda: Thread.sleep(-1)),
            Concurrency.interrupted(Concurrency.done(lambda: Thread.sleep(1))),
        )

    @staticmethod
    def queues() -> None:
        two: LinkedBlockingDeque[str] = LinkedBlockingDeque(2)
        Concurrency.show(
            Concurrency.done(lambda: two.put("b")),
            Concurrency.done(lambda: two.putFirst("a")),
            lambda: two.offer("c", 1, Concurrency.MS),
            two.toString,
            two.takeLast,
        )
        Concurrency.show(
            Concurrency.done(lambda: two.putLast("d")),
            two.takeFirst,
            two.take,
            lambda: two.poll(1, Concurrency.MS),
            Concurrency.interrupted(two.take),
        )
        one: BlockingQueue[int] = ArrayBlockingQueue(1)

        def run() -> None:
            def run() -> None:
                for i in range(4):
                    one.put(i)

            Concurrency.outcome(Concurrency.done(run))

        Thread(run).start()
        Concurrency.show(
            one.take,
            one.take,
            lambda: one.poll(1, TimeUnit.MINUTES),
            one.take,
            one.remainingCapacity,
        )

    @staticmethod
    def pools() -> None:
        pool = Executors.newSingleThreadExecutor()
        Concurrency.show(
            lambda: pool.submit(lambda: 1).get(),
            lambda: pool.submit(Executors.callable(lambda: None)).get(),
            lambda: pool.submit(lambda: None, "given").get(),
        )
        Concurrency.show(
            lambda: pool.submit(Concurrency.failing).get(),
            lambda: pool.submit(
                lambda: (
                    Thread.currentThread().getName() + to_string(Thread.currentThread().isDaemon())
                )
            ).get(),
        )
        both = pool.invokeAll(List.of(lambda: 2, Concurrency.failing))
        Concurrency.show(
            nonnull(both.get(0)).isDone,
            nonnull(both.get(0)).get,
            nonnull(both.get(1)).get,
            lambda: both.get(0).cancel(True),
            nonnull(both.get(0)).isCancelled,
        )
        started = CountDownLatch(1)
        never = CountDownLatch(1)

        def call() -> str:
            started.countDown()
            return Concurrency.outcome(Concurrency.done(never.await_))

        blocked = pool.submit(call)
        dropped = pool.submit(lambda: 3)
        left = pool.submit(lambda: 4)
        started.await_()
        Concurrency.show(
            lambda: blocked.get(1, Concurrency.MS),
            blocked.isDone,
            lambda: dropped.cancel(False),
            dropped.isCancelled,
            dropped.isDone,
            dropped.get,
        )
        Concurrency.show(
            pool.isShutdown,
            lambda: pool.awaitTermination(1, Concurrency.MS),
            lambda: len(pool.shutdownNow()),
            blocked.get,
            left.isDone,
        )
        Concurrency.show(
            lambda: pool.awaitTermination(1, TimeUnit.MINUTES),
            pool.isShutdown,
            pool.isTerminated,
            lambda: pool.submit(lambda: 5) is None,
        )
        Concurrency.show(
            lambda: Executors.newFixedThreadPool(0) is None,
            lambda: Executors.newScheduledThreadPool(-1) is None,
        )
        for wide in [
            Executors.newCachedThreadPool(),
            Executors.newFixedThreadPool(3, Executors.defaultThreadFactory()),
        ]:
            together = CountDownLatch(3)

            def meeting(*, together=together) -> bool:
                together.countDown()
                return together.await_(1, TimeUnit.MINUTES)

            for each in wide.invokeAll(List.of(meeting, meeting, meeting)):
                Concurrency.show(nonnull(each).get)
            running = CountDownLatch(1)
            stopped = CountDownLatch(1)

            def run(*, running=running, stopped=stopped) -> None:
                running.countDown()
                Concurrency.outcome(Concurrency.done(never.await_))
                stopped.countDown()

            endless = wide.submit(Executors.callable(run))
            running.await_()
            Concurrency.show(
                lambda *, endless=endless: endless.cancel(True),
                Concurrency.done(stopped.await_),
                Concurrency.done(wide.shutdown),
                lambda *, wide=wide: wide.awaitTermination(1, TimeUnit.MINUTES),
            )
        task = FutureTask(AtomicInteger().incrementAndGet)
        Concurrency.show(
            task.isDone,
            Concurrency.done(task.run),
            Concurrency.done(task.run),
            task.get,
            lambda: Executors.callable(lambda: None, 7)(),
        )

    @staticmethod
    def schedules() -> None:
        timer = Executors.newSingleThreadScheduledExecutor()
        far = timer.schedule(lambda: "far", 90, TimeUnit.MINUTES)
        Concurrency.show(
            lambda: timer.schedule(lambda: "near", 2, Concurrency.MS).get(),
            lambda: Long.boxed(far.getDelay(TimeUnit.HOURS)),
            lambda: far.cancel(False),
            lambda: timer.submit(lambda: 1).get(),
        )
        ticks = AtomicInteger()

        def thrice() -> None:
            if ticks.incrementAndGet() % 3 == 0:
                Concurrency.failing()

        Concurrency.show(
            lambda: timer.scheduleAtFixedRate(thrice, 0, 1, Concurrency.MS).get(),
            ticks.get,
            lambda: timer.scheduleWithFixedDelay(thrice, 1, 1, Concurrency.MS).get(),
            ticks.get,
        )
        Concurrency.show(
            lambda: timer.scheduleAtFixedRate(thrice, 0, 0, Concurrency.MS) is None,
            lambda: timer.scheduleWithFixedDelay(thrice, 0, -1, Concurrency.MS) is None,
        )
        hourly = timer.scheduleAtFixedRate(thrice, 1, 1, TimeUnit.HOURS)
        Concurrency.show(
            Concurrency.done(timer.shutdown),
            lambda: timer.awaitTermination(1, TimeUnit.MINUTES),
            hourly.isCancelled,
            ticks.get,
        )

    @staticmethod
    def stages() -> None:
        here = implementing(Executor, execute=lambda x: x())
        for way in range(3):
            first: CompletableFuture[int] = CompletableFuture()
            two: CompletableFuture[int] = CompletableFuture.completedFuture(2)
            order: List[str] = ArrayList()

            def accept(n: int | None, e: Throwable | None) -> None:
                raise ArithmeticException()

            all_: list[CompletableFuture[Any]] = [
                first,
                first.thenApply(lambda n: int32(nonnull(n) + 1)),
                first.thenApply(lambda n: Concurrency.failing()),
                first.thenAccept(lambda n, *, order=order: order.add("accepts " + to_string(n))),
                first.thenRun(lambda *, order=order: order.add("runs")),
                first.thenCompose(
                    lambda n, *, two=two: two.thenApply(lambda m: int32(nonnull(n) * nonnull(m)))
                ),
                first.thenCompose(lambda n: CompletableFuture.failedFuture(JavaException())),
                first.thenCombine(two, lambda n, m: int32(nonnull(n) - nonnull(m))),
                first.exceptionally(lambda e: String.length(Class.getName(Class.of(e)))),
                first.handle(lambda n, e: f"{to_string(n)} {to_string(e is None)}"),
                first.whenComplete(lambda n, e, *, order=order: order.add("sees " + to_string(n))),
                first.whenComplete(accept),
                first.thenApplyAsync(lambda n: int32(-nonnull(n)), here),
                first.thenAcceptAsync(lambda n: None, here),
                CompletableFuture.allOf(first, two),
                CompletableFuture.anyOf(first, CompletableFuture()),
            ]
            Concurrency.show(
                first.isDone,
                lambda *, first=first: first.getNow(0),
                lambda *, first=first: first.get(1, Concurrency.MS),
            )
            isFirst = (
                first.complete(5)
                if way == 0
                else first.completeExceptionally(IllegalArgumentException())
                if way == 1
                else first.cancel(True)
            )
            Concurrency.show(
                lambda *, isFirst=isFirst: isFirst,
                lambda *, first=first: first.complete(6),
                lambda *, first=first: first.cancel(False),
                order.toString,
            )
            for each in all_:
                Concurrency.show(
                    nonnull(each).get,
                    nonnull(each).join,
                    lambda *, each=each: each.getNow(None),
                    nonnull(each).isCancelled,
                    nonnull(each).isCompletedExceptionally,
                )
        Concurrency.show(
            lambda: (
                CompletableFuture.supplyAsync(lambda: Thread.currentThread().isDaemon()).get()
                is not None
            ),
            lambda: CompletableFuture.runAsync(Concurrency.failing, here).join(),
        )
        Concurrency.show(
            lambda: CompletableFuture.allOf().isDone(),
            lambda: CompletableFuture.runAsync(lambda: None).get(),
        )

    @staticmethod
    def threads() -> None:
        own = ThreadLocal.withInitial(lambda: 1)
        Concurrency.show(
            own.get,
            Concurrency.done(lambda: own.set(2)),
            lambda: Concurrency.elsewhere(own.get),
            own.get,
            Concurrency.done(own.remove),
            own.get,
            ThreadLocal().get,
        )
        named = Thread(lambda: Concurrency.failing(), "named")
        seen: List[str] = ArrayList()
        named.setUncaughtExceptionHandler(
            implementing(
                Thread.UncaughtExceptionHandler,
                uncaughtException=lambda thread, error: seen.add(
                    f"{thread.getName()} {to_string(error)}"
                ),
            )
        )
        Concurrency.show(
            named.isAlive,
            named.isDaemon,
            Concurrency.done(lambda: named.setDaemon(True)),
            named.isDaemon,
            Concurrency.done(lambda: named.setName("renamed")),
            Concurrency.done(named.join),
        )
        Concurrency.show(
            Concurrency.done(named.start),
            Concurrency.done(named.join),
            Concurrency.done(named.start),
            named.isAlive,
            seen.toString,
            lambda: Thread.currentThread().getName(),
        )
        monitor = Object()

        def run() -> None:
            with synchronized(monitor):
                synchronized.wait(monitor, 1)
                synchronized.notifyAll(monitor)

        Concurrency.show(
            Concurrency.done(lambda *, target=monitor: synchronized.notify(target)),
            Concurrency.done(lambda: synchronized.wait(monitor, 1)),
            Concurrency.done(run),
        )

        def run2() -> None:
            with synchronized(monitor):
                synchronized.wait(monitor)

        Concurrency.show(
            Concurrency.interrupted(lambda: Thread.currentThread().isInterrupted()),
            Concurrency.interrupted(Concurrency.done(run2)),
        )

    @staticmethod
    def main(args: Sequence[str]) -> None:
        Concurrency.locks()
        Concurrency.counts()
        Concurrency.queues()
        Concurrency.pools()
        Concurrency.schedules()
        Concurrency.stages()
        Concurrency.threads()


if __name__ == "__main__":
    run(Concurrency.main)
