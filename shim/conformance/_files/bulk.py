"""Many records at once: here, or in workers while this process reads on and keeps their order."""

from __future__ import annotations

import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from .records import InputError
from .workers import result_of, worker_count

B = TypeVar("B")
P = TypeVar("P")
R = TypeVar("R")


@lru_cache(2)
def _work_from(recipe: bytes) -> Callable[[Any], Any]:
    """Once for each process and job, so that its schemas are built once."""
    work: Callable[[Any], Any] = pickle.loads(recipe)()
    return work


def _run(recipe: bytes, batch: object) -> Any:
    return _work_from(recipe)(batch)


@dataclass(frozen=True)
class Bulk(Generic[B, R]):
    """`work` takes a batch, which is an instance of `kind`. `recipe` makes it anew in a worker."""

    kind: type[B]
    work: Callable[[B], R]
    recipe: Callable[[], Callable[[B], R]] | None = None
    executor: Executor | None = None

    def results(self, items: Iterable[B | P]) -> Iterator[tuple[Any, R | None]]:
        """Each item in order, a batch with its result and any other with `None`."""
        if self.executor is None:
            return ((x, self.work(x) if isinstance(x, self.kind) else None) for x in items)
        return self._from_workers(items, self.executor)

    def _from_workers(
        self, items: Iterable[B | P], executor: Executor
    ) -> Iterator[tuple[B | P, R | None]]:
        recipe, waiting = pickle.dumps(self.recipe), deque[tuple[B | P, Future[R] | None]]()
        most, unread, failure = 2 * worker_count(executor) + 2, iter(items), None
        try:
            while True:
                while len(waiting) < most and failure is None:
                    try:
                        item = next(unread)
                    except (StopIteration, InputError, OSError) as error:
                        failure = error  # what was read before it comes first
                    else:
                        is_batch = isinstance(item, self.kind)
                        waiting.append(
                            (item, executor.submit(_run, recipe, item) if is_batch else None)
                        )
                if not waiting:
                    break
                item, future = waiting.popleft()
                yield item, result_of(future, executor) if future else None
        finally:
            for _, future in waiting:
                if future:
                    future.cancel()
        if failure and not isinstance(failure, StopIteration):
            raise failure
