"""A photo that is always at hand, offline too."""

from importlib.metadata import distribution
from pathlib import Path


def street_scene() -> Path:
    """Ultralytics' photo of four people by a bus, found without the seconds that importing the package takes."""
    return Path(str(distribution("ultralytics").locate_file("ultralytics/assets/bus.jpg")))
