"""PASCAL Annotation 1.00, the text format of Penn-Fudan. Pixels count from 1."""

import re
from pathlib import Path

from ppe_core.boxes import Box
from ppe_core.data.formats.labels import Label, read_text

ROW = re.compile(r'Bounding box for object \d+ "(\w+)".*: \((\d+), (\d+)\) - \((\d+), (\d+)\)')


def read(path: Path) -> list[Label]:
    rows = ROW.findall(read_text(path))
    return [Label(name, Box(float(x0) - 1, float(y0) - 1, float(x1), float(y1))) for name, x0, y0, x1, y1 in rows]
