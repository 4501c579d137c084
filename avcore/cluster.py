"""Work on a Dask cluster. Each task carries all that it needs, so a lost worker costs only time."""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from typing import TypeVar

from threadpoolctl import threadpool_limits

from avcore.errors import LipsignError

Item = TypeVar("Item")
Result = TypeVar("Result")

_CONNECT_S, _FIRST_WORKER_S = 10, 120
# The networks and the limit on BLAS threads belong to a process, so a worker's threads take turns.
_TURN = threading.Lock()


def on_cluster(function: Callable[[Item], Result], items: Sequence[Item], address: str) -> Iterator[Result]:
    """Yield ``function(item)`` for each item, in order, from the workers of the scheduler at `address`."""
    if not find_spec("distributed"):
        raise LipsignError("--cluster needs the cluster extra: pip install '.[cluster]' in lipsign's folder")
    from distributed import Client, KilledWorker
    from distributed.client import FutureCancelledError

    try:
        client = Client(address, timeout=_CONNECT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LipsignError(f"no Dask scheduler answers at {address}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_FIRST_WORKER_S)
        except TimeoutError as error:
            raise LipsignError(f"the cluster at {address} has no workers") from error
        futures = deque(client.submit(partial(_in_turn, function, item), pure=False) for item in items)
        try:
            while futures:
                yield futures.popleft().result()
        except KilledWorker as error:
            raise LipsignError(
                f"workers at {address} keep dying on one task; give them more memory"
            ) from error
        except FutureCancelledError as error:
            raise LipsignError(f"lost the scheduler at {address}; run this again to resume") from error


def _in_turn(function: Callable[[Item], Result], item: Item) -> Result:
    with _TURN, threadpool_limits(1):
        return function(item)
