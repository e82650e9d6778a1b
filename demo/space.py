"""Builds a Hugging Face Space's files, and uploads them."""

import re
import shutil
from importlib.metadata import files, requires, version
from pathlib import Path
from tempfile import TemporaryDirectory

import ppe_core  # first: it turns the Hub's telemetry off  # isort: skip

from huggingface_hub import HfApi, SpaceHardware, get_token
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils import httpx

from ppe_core.errors import InputError
from ppe_core.media.files import write_text
from ppe_core.runtime.backends import Role
from ppe_core.runtime.conversions import converted
from ppe_core.runtime.weights import CLASSIFIERS, DETECTOR, MASK_DETECTORS, PEER, WEIGHTS, installed

TORCH = {"torch": "2.11.0", "torchvision": "0.26.0"}  # the newest that ZeroGPU lists
FOLDERS = {"ppe_core": Path(ppe_core.__file__).parent, "ppe_demo": Path(__file__).parent}
UNUSED = shutil.ignore_patterns("__pycache__", ".*", "weights", "model_labels")
README = """---
title: Protective equipment check
emoji: 🦺
colorFrom: yellow
colorTo: blue
sdk: gradio
sdk_version: {gradio}
python_version: "3.12"
app_file: app.py
license: agpl-3.0
short_description: Who wears a hard hat, mask, hi-vis vest and boots?
---

Checks photos and video for protective equipment. It is an aid to people, not a certified safety system.
[The model card](weights/README.md) gives its data, licences and limits. `ppe deploy` wrote these files.
"""
REFUSALS = {
    401: "Hugging Face does not accept the token; run `hf auth login` with one that can write",
    402: (
        "your Hugging Face plan does not allow this hardware. A free account, verified and over 30 days old, may "
        "host two ZeroGPU Spaces; any other hardware, even cpu-basic, needs a paid plan"
    ),
    403: "the token may not write to this Space; check the owner's name, and that the token can write",
}


def write_space(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise InputError(f"{folder}: holds other files; name a new folder")
    if any(folder.resolve().is_relative_to(source.resolve()) for source in FOLDERS.values()):
        raise InputError(f"{folder}: lies in the code that is to be copied; name a folder outside it")
    for name, source in FOLDERS.items():
        shutil.copytree(source, folder / name, ignore=UNUSED)
    (folder / "ppe_demo" / "space_app.py").rename(folder / "app.py")
    _copy_weights(folder / "weights")
    texts = {
        "README.md": README.format(gradio=version("gradio")),
        "requirements.txt": "".join(f"{line}\n" for line in requirements()),
        "packages.txt": "libgl1\nlibglib2.0-0\n",  # for OpenCV
        "LICENSE": next(file for file in files("ppe-checker") or () if file.name == "LICENSE").read_text(),
        ".gitignore": "__pycache__/\n",  # or the upload would obey the Space's own, and might skip the weights
    }
    for name, text in texts.items():
        write_text(folder / name, text)


def requirements() -> list[str]:
    """The package's own. A Space installs them before it has our files, and brings `spaces` itself."""
    pins = TORCH | {"gradio": version("gradio")}
    lines = [line for line in requires("ppe-checker") or () if "extra ==" not in line]
    names = (re.split(r"[^\w.-]", line)[0] for line in lines)
    return [f"{name}=={pins[name]}" if name in pins else line for name, line in zip(names, lines, strict=True)]


def deploy(space: str, hardware: str, private: bool) -> str:
    """Create or update a Space, and return its address."""
    if not get_token():
        raise InputError("no Hugging Face token: run `hf auth login`, or set HF_TOKEN to one that can write")
    hub, machine = HfApi(), SpaceHardware(hardware)
    with TemporaryDirectory() as folder:
        write_space(Path(folder))
        try:
            address = hub.create_repo(
                space,
                repo_type="space",
                space_sdk="gradio",
                space_hardware=machine,
                private=private or None,
                exist_ok=True,
            )
            # Creating applies neither to a Space that exists.
            if private:
                hub.update_repo_settings(space, repo_type="space", private=True)
            hub.request_space_hardware(space, machine)
            stale = [f"{name}/*" for name in (*FOLDERS, "weights")]
            hub.upload_folder(
                repo_id=space, repo_type="space", folder_path=folder, delete_patterns=stale, commit_message="Deploy"
            )
        except HfHubHTTPError as error:
            status = error.response.status_code
            raise InputError(REFUSALS.get(status, f"Hugging Face answered {status}: {error.server_message}")) from error
        except httpx.TransportError as error:
            raise InputError(f"Hugging Face cannot be reached: {error}") from error
    return str(address)


def _copy_weights(folder: Path) -> None:
    """With their conversions: making those needs torch, which ZeroGPU patches, and a restart would lose them."""
    roles: dict[Path, Role] = {DETECTOR: "detector", PEER: "one-stage"}
    roles |= dict.fromkeys(CLASSIFIERS.values(), "classifier")
    places = {path: path.relative_to(WEIGHTS) for path in (*roles, WEIGHTS / "README.md")}
    for name, usual in MASK_DETECTORS.items():
        if path := installed(name):
            roles[path], places[path] = "faces", usual.relative_to(WEIGHTS)
    for path, role in roles.items():
        graph = converted(path, role)
        places |= {file: Path("openvino", file.name) for file in (graph, graph.with_suffix(".bin"))}
    for path, place in places.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / place)
