"""A checkpoint's OpenVINO forms. Torch is imported only to convert a checkpoint seen for the first time."""

import hashlib
import subprocess
import sys
import warnings
import zlib
from contextlib import suppress
from pathlib import Path
from typing import cast

import openvino as ov
from platformdirs import user_cache_path

from ppe_core.media.files import staged
from ppe_core.runtime.backends import Role
from ppe_core.runtime.weights import WEIGHTS, fingerprint

CONVERSION = 1  # raise it when a model's `forward` changes


def converted(checkpoint: Path, role: Role) -> Path:
    """A checkpoint's conversion: shipped, or else made once and cached."""
    name = converted_path(checkpoint, role)
    if (shipped := WEIGHTS / name).exists():
        return shipped
    if not (cached := user_cache_path("ppe") / name).exists() and "torch" not in sys.modules:
        # Apart, as torch would hold its memory for good. A failure is met again below, and raised there.
        subprocess.run([sys.executable, "-P", "-m", __name__, checkpoint, role, cached], capture_output=True)
    if not cached.exists():
        save(convert(checkpoint, role), cached)
    return cached


def converted_path(checkpoint: Path, role: Role) -> Path:
    """Named after the checkpoint's content, so that a stale conversion is never served."""
    return Path("openvino", f"{role}-{fingerprint(checkpoint)}-{CONVERSION}.xml")


def convert(checkpoint: Path, role: Role) -> ov.Model:
    import torch

    from ppe_core.runtime.torch_network import TorchNetwork

    network = TorchNetwork(checkpoint, role, "cpu")
    size = network.size
    shape = [-1, size, size, 3] if role == "classifier" else [1, -1, -1, 3]
    with warnings.catch_warnings(action="ignore"):  # the tracer warns of every shape that it reads
        example = torch.zeros(1, size, size, 3, dtype=torch.uint8)
        model = ov.convert_model(network.module, example_input=example, input=[(shape, ov.Type.u8)])
    model.set_rt_info(size, "size")
    model.set_rt_info(network.takes_any_size, "takes_any_size")
    return model


def save(model: ov.Model, path: Path) -> None:
    with staged(path) as draft:
        ov.save_model(model, draft)
        draft.with_suffix(".bin").replace(path.with_suffix(".bin"))


def compiled(core: ov.Core, path: Path, shape: tuple[int, ...] | None, settings: dict[str, str]) -> ov.CompiledModel:
    """A conversion compiled for this CPU and for one `shape` or any, which loads four times as fast the next time.

    OpenVINO's own cache can be left half written, and does not tell CPUs that share a home folder apart.
    """
    cpu = [core.get_property("CPU", name) for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
    key = repr((fingerprint(path.with_suffix(".bin")), path.name, shape, settings, cpu, ov.get_version()))
    cached = user_cache_path("ppe") / "compiled" / hashlib.sha256(key.encode()).hexdigest()[:16]
    with suppress(OSError, RuntimeError):
        with cached.open("rb") as file:
            checksum, content = file.read(4), file.read()
        if content and checksum == _checksum(content):  # OpenVINO would load damaged weights, and answer wrongly
            return core.import_model(content, "CPU", settings)
    model = core.read_model(path)
    if shape:
        model.reshape(shape)
    ready = core.compile_model(model, "CPU", settings)
    with suppress(OSError), staged(cached) as draft:  # a home folder can be read-only
        content = ready.export_model().getvalue()
        draft.write_bytes(_checksum(content) + content)
    return ready


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)


if __name__ == "__main__":
    save(convert(Path(sys.argv[1]), cast(Role, sys.argv[2])), Path(sys.argv[3]))
