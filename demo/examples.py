"""Example photos: openly licensed ones from the catalogue, fetched on first use, and one that is always at hand."""

import shutil
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import requests

from ppe_core import InputError
from ppe_core.data.catalogue import SETS, default_root
from ppe_core.media.files import staged
from ppe_core.media.samples import street_scene

from .uploads import new_folder

ADDRESS = "https://raw.githubusercontent.com/{}/{}/{}"
TIMEOUT = 8  # seconds


class Example(NamedTuple):
    title: str
    dataset: str = ""
    start: str = ""  # of its file's name
    note: str = ""

    @property
    def credit(self) -> str:
        if not self.dataset:
            return "Photo: Ultralytics; AGPL-3.0."
        return (
            f"Photo: the {self.dataset} set, {SETS[self.dataset].publisher}; {SETS[self.dataset].licence}. {self.note}"
        )

    def source(self) -> tuple[Path, str]:
        """Where it is kept, and its pinned address."""
        if not self.dataset:
            return street_scene(), ""
        dataset = SETS[self.dataset]
        entry = next(entry for entry in dataset.manifest if entry.file.startswith(self.start))
        return dataset.photo_path(default_root(), entry), ADDRESS.format(entry.repo, entry.commit, quote(entry.path))


EXAMPLES = {
    "crew": Example("Crew", "rf100-safety", "ppe_0735_jpg.rf.d885e"),
    "visitor": Example("Visitor", "hard-hat-workers", "001082_jpg.rf.c63da"),
    "tunnel": Example("Masks and boots", "rf100-safety", "ppe_0601_jpg.rf.39f6a", "The models were trained on it."),
    "road": Example("Hard case", "rf100-safety", "ppe_1071_jpg.rf.ed10b", "People bend, overlap and face away."),
    "street": Example("Street"),
}
OFFLINE = "street"


def fetch(name: str) -> str:
    """A copy among the uploads, which Gradio may serve."""
    path, address = EXAMPLES[name].source()
    if not path.exists():
        try:
            (reply := requests.get(address, timeout=TIMEOUT)).raise_for_status()
            with staged(path) as draft:
                draft.write_bytes(reply.content)
        except OSError as error:  # which the errors of requests are
            raise InputError(
                "That example could not be downloaded, so this is the one that needs no network."
            ) from error
    return str(shutil.copyfile(path, new_folder() / f"{name}.jpg"))
