"""Runs the app's jobs: on ZeroGPU where there is one, and else, or when a visitor's quota is spent, on this machine."""

import logging
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from ppe_core import InputError, Inspector
from ppe_core.runtime.memory import hold_less_memory
from ppe_core.runtime.weights import CLASSIFIERS, DEFAULT_MODEL, MODELS, installed

log = logging.getLogger(__name__)

Result = TypeVar("Result")
OWN = "own"  # the name of weights that `ppe demo` was given by path


class Models:
    """Inspectors by the model's name, each loaded on first use. Visitors can name no path."""

    def __init__(self, options: dict[str, Any]) -> None:
        given = str(options.get("model", DEFAULT_MODEL))
        self.default, self._options = given if given in MODELS else OWN, options
        self.names = list(dict.fromkeys([self.default, *filter(installed, MODELS)]))
        self._loaded, self._lock = {self.default: Inspector(**options)}, threading.Lock()

    def __getitem__(self, name: str) -> Inspector:
        if name not in self._loaded:
            if name not in MODELS:
                raise InputError(f"no model {name!r}; choose from {', '.join(self.names)}")
            with self._lock:
                shared = ("backend", "detector", "min_score") if name in CLASSIFIERS else ("backend",)
                options = {option: value for option, value in self._options.items() if option in shared}
                self._loaded[name] = self._loaded.get(name) or Inspector(model=name, **options)
        return self._loaded[name]


class Engine:
    """`gpu` is the decorator `spaces.GPU`. It calls in a forked process, so a job and its result must pickle."""

    def __init__(self, options: dict[str, Any], gpu: Callable[..., Any] | None = None) -> None:
        hold_less_memory()
        self.models, self._on_gpu = Models(options), None
        # Photos in hand at once. One of 100 megapixels takes a gigabyte, but waiting for a GPU must not block others.
        self.photo_slots = 4 if gpu else 1
        if gpu:
            cuda = Models(options | {"backend": "cuda"})
            for name in cuda.names:  # ZeroGPU packs what is on the device at start-up
                cuda[name]

            def on_gpu(seconds: float, job: Callable[..., Any], *arguments: Any) -> Any:
                try:
                    return job(cuda, *arguments)
                except InputError as error:  # raised, it would lose its message on the way back
                    return error

            self._on_gpu = gpu(duration=lambda seconds, *_: round(seconds))(on_gpu)

    def run(self, seconds: float, job: Callable[..., Result], *arguments: Any) -> Result:
        """Call `job(models, *arguments)`. The `seconds` that it may take count against the visitor's quota."""
        if self._on_gpu:
            try:
                result = self._on_gpu(seconds, job, *arguments)
            except Exception as error:  # no quota, no free GPU or a dead worker: each has its own type
                log.warning("running on the CPU: %s", getattr(error, "title", type(error).__name__))
            else:
                if isinstance(result, InputError):
                    raise result
                return result
        return job(self.models, *arguments)
