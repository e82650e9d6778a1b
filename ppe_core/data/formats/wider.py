"""WIDER FACE: one MATLAB file, with boxes `x y w h` in cells by event and then by photo."""

from pathlib import Path

from ppe_core.boxes import Box
from ppe_core.data.formats.labels import Label


def read(path: Path) -> dict[str, list[Label]]:
    """Each photo's `face` and `invalid` boxes, by its file name without the suffix."""
    from scipy.io import loadmat  # slow to import, and only this format needs it

    tables = loadmat(path)
    stems, boxes, flags = (
        [photo for event in tables[key].flat for photo in event.flat]
        for key in ("file_list", "face_bbx_list", "invalid_label_list")
    )
    return {
        stem.item(): [
            Label("invalid" if invalid else "face", Box(x, y, x + width, y + height))
            for (x, y, width, height), invalid in zip(faces.astype(float).tolist(), marks.flat, strict=True)
        ]
        for stem, faces, marks in zip(stems, boxes, flags, strict=True)
    }
