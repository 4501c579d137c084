"""Run one function over many items, on all cores or on a cluster. The results do not depend on which."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from joblib import Parallel, cpu_count, delayed, parallel_config
from threadpoolctl import threadpool_limits

from avcore.cluster import on_cluster
from avcore.command import with_progress
from avcore.video.read import DEFAULT_FPS

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Batch:
    """How many takes are worked through.

    Attributes
    ----------
    folder_fps : the frame rate of takes that do not state one, such as folders of pictures
    jobs : worker processes; None is every core, if there is enough work
    cache : whether to keep what is extracted on disk, and to use what is there
    cluster : the address of a Dask scheduler, whose workers stand in for `jobs`
    """

    folder_fps: float = DEFAULT_FPS
    jobs: int | None = None
    cache: bool = True
    cluster: str | None = None

    def map(
        self,
        function: Callable[[Item], Result],
        items: Sequence[Item],
        description: str,
        *,
        worth_a_worker: int = 1,
        threads: bool = False,
    ) -> Iterator[Result]:
        """Yield ``function(item)`` for each item, in order.

        Workers are processes, or `threads` for work that mostly runs outside the interpreter's lock. Unless
        `jobs` says otherwise, one is started for each `worth_a_worker` items.
        """
        if not items:
            return
        if self.cluster:
            yield from with_progress(on_cluster(function, items, self.cluster), description, len(items))
            return
        workers = max(1, min(self.jobs or min(cpu_count(), len(items) // worth_a_worker), len(items)))
        backend = (
            parallel_config("threading") if threads else parallel_config("loky", inner_max_num_threads=1)
        )
        # Sums split over BLAS threads round differently, so each worker gets exactly one.
        with backend, threadpool_limits(1):
            results = Parallel(workers, return_as="generator")(delayed(function)(item) for item in items)
            yield from with_progress(results, description, len(items))


def run_all(
    function: Callable[[Item], Result],
    items: Sequence[Item],
    description: str,
    jobs: int | None = None,
    *,
    threads: bool = False,
) -> list[Result]:
    """`Batch.map` on this machine, as a list."""
    return list(Batch(jobs=jobs).map(function, items, description, threads=threads))
