"""Runs notebooks of the course, and saves them with the outputs that may be committed.

python notebooks/refresh.py        # all
python notebooks/refresh.py 3 4    # by number
"""

import argparse
import base64
import io
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode
from PIL import Image

NOTEBOOKS = {path.name.partition("-")[0]: path for path in sorted(Path(__file__).parent.glob("*.ipynb"))}
PRIVATE = "dataset-photo"  # the tag of a cell that shows photos which are not ours to publish
WIDGET = "application/vnd.jupyter.widget-view+json"
LARGE_PNG = 120_000  # characters of base64; a larger picture holds a photo, which JPEG suits better
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def executed(path: Path) -> NotebookNode:
    """Run in an empty folder, as on Colab, so that a notebook can neither lean on the clone nor litter it."""
    notebook = nbformat.read(path, as_version=4)
    with TemporaryDirectory() as folder:
        client = NotebookClient(notebook, timeout=None, startup_timeout=600, record_timing=False, coalesce_streams=True)
        return client.execute(cwd=folder)


def clean(notebook: NotebookNode) -> None:
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            private = PRIVATE in cell.metadata.get("tags", ())
            cell.outputs = [] if private else [_shrunk(output) for output in cell.outputs if not _is_noise(output)]


def _is_noise(output: NotebookNode) -> bool:
    """Warnings, progress bars, and the blank that a finished bar leaves."""
    data = output.get("data", {})
    return output.get("name") == "stderr" or WIDGET in data or not data.get("text/plain", "no text").strip()


def _shrunk(output: NotebookNode) -> NotebookNode:
    data = output.get("data", {})
    if "text/html" in data:
        data.pop("text/plain", None)  # never shown, and a repr can hold a path
    if len(data.get("image/png", "")) > LARGE_PNG:
        jpeg = io.BytesIO()
        Image.open(io.BytesIO(base64.b64decode(data.pop("image/png")))).convert("RGB").save(jpeg, "JPEG", quality=85)
        data["image/jpeg"] = base64.b64encode(jpeg.getvalue()).decode()
    return output


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("numbers", nargs="*", metavar="NUMBER")
    numbers = parser.parse_args().numbers or list(NOTEBOOKS)
    if unknown := [number for number in numbers if number not in NOTEBOOKS]:
        parser.error(f"no notebook {unknown[0]}; choose from {', '.join(NOTEBOOKS)}")
    for path in (NOTEBOOKS[number] for number in numbers):
        notebook = executed(path)
        clean(notebook)
        nbformat.write(notebook, path)
        print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
