"""Checks photos on Ray Data, with one model per worker. Every machine must see the photos at the same paths."""

import logging
import os
import pickle
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import cv2
import ray
from ray.data import ActorPoolStrategy, DataContext

from ppe_core.batch.entries import Entry
from ppe_core.batch.lanes import in_lanes
from ppe_core.errors import InputError
from ppe_core.inspector import Inspector
from ppe_core.runtime.backends import LANES

BATCH = 16  # photos; as many are checked again when a worker dies


class Worker:
    def __init__(self, options: dict[str, Any], drawn: bool, cores: int) -> None:
        cv2.setNumThreads(0)
        self.inspector, self.drawn = Inspector(**options, cores=cores), drawn

    def __call__(self, batch: Any) -> dict[str, list[bytes]]:
        photos = (Path(os.fsdecode(path)) for path in batch["item"].to_pylist())
        return {"entry": list(map(pickle.dumps, in_lanes(self.inspector, photos, self.drawn)))}


@contextmanager
def connected(address: str | None) -> Iterator[str]:
    """Joins a cluster, or without an address starts one, and gives its address."""
    try:
        # Even with usage reports and the dashboard off, this server asks the clouds' metadata services where it is.
        with patch("ray._private.services.start_api_server", return_value=(None, None)):
            ray.init(address or "local", log_to_driver=False, logging_level=logging.ERROR)
    except (ConnectionError, ValueError) as error:
        raise InputError(f"no Ray cluster {f'answers at {address}' if address else 'could be started'}") from error
    try:
        yield ray.get_runtime_context().gcs_address
    except ray.exceptions.RayError as error:
        raise InputError(f"Ray gave up: {str(error).strip().splitlines()[-1]}") from error
    finally:
        ray.shutdown()


def on_ray(options: dict[str, Any], photos: Sequence[Path], drawn: bool) -> Generator[Entry, None, None]:
    """Each photo's entry, in their order, once `connected`. `options` are an `Inspector`'s."""
    if photos:
        yield from (pickle.loads(row["entry"]) for row in _checked(options, photos, drawn).iter_rows())


def _checked(options: dict[str, Any], photos: Sequence[Path], drawn: bool) -> ray.data.Dataset:
    logging.getLogger("ray.data").setLevel(logging.CRITICAL)
    context = DataContext.get_current()
    context.execution_options.preserve_order = True
    context.enable_progress_bars = context.print_on_execution_start = False
    resources, batches = ray.cluster_resources(), -(-len(photos) // BATCH)
    gpus = resources.get("GPU", 0) if options.get("backend", "auto") in ("auto", "cuda") else 0
    cores = min(LANES, int(max(node["Resources"].get("CPU", 1) for node in ray.nodes())))
    paths = [os.fsencode(photo.absolute()) for photo in photos]  # a file's name need not be valid text
    return ray.data.from_items(paths, override_num_blocks=batches).map_batches(
        Worker,
        fn_constructor_args=(options, drawn, cores),
        compute=ActorPoolStrategy(size=max(1, min(batches, int(gpus or resources.get("CPU", 1) // cores)))),
        batch_size=BATCH,
        batch_format="pyarrow",
        num_cpus=cores,
        num_gpus=int(gpus > 0),
    )
