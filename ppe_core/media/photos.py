"""Turns a photo, however it was saved, into upright 8-bit RGB."""

import io
import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageCms, ImageOps
from PIL.Image import open as open_image  # bound now: Ultralytics replaces it with one that installs packages
from pillow_heif import register_heif_opener

from ppe_core.errors import PhotoError
from ppe_core.regions import Pixels

Source = str | os.PathLike[str] | bytes | Image.Image | np.ndarray

MAX_MEGAPIXELS = 100
MAX_MEGABYTES = 50
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "TIFF", "BMP", "AVIF", "GIF")
SUFFIXES = {f".{name.lower()}" for name in FORMATS} | {".jpg", ".jpe", ".jfif", ".heic", ".tif"}
TOO_MANY_PIXELS = f"over the limit of {MAX_MEGAPIXELS} megapixels"

register_heif_opener()
warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # Pillow warns from 89 megapixels, under our limit


def name_of(source: Source) -> str:
    if isinstance(source, str | os.PathLike):
        return os.fspath(source)
    return "<image>"


def read_photo(source: Source) -> Pixels:
    """Decode a path, a file's bytes, a PIL image or an RGB array. Raises `PhotoError`."""
    with _opened(source) as image:
        if image is source:
            image = image.copy()
        ImageOps.exif_transpose(image, in_place=True)
        return np.asarray(_to_rgb(image))


def photo_size(source: Source) -> tuple[int, int]:
    """Width and height of the upright photo, from its header."""
    with _opened(source) as image:
        # Pillow reports a TIFF's upright size by itself.
        on_its_side = image.format != "TIFF" and image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
        return (image.height, image.width) if on_its_side else image.size


def find_photos(paths: Iterable[str | os.PathLike[str]], skip: Path | None = None) -> list[Path]:
    """The named files and the photos under the named folders, each once, less hidden files and a subfolder `skip`."""
    found: list[Path] = []
    for path in map(Path, paths):
        if not path.is_dir():
            found.append(path)
            continue
        skipped = set(skip.resolve().rglob("*")) if skip and path.resolve() in skip.resolve().parents else set()
        for file in sorted(path.rglob("*")):
            hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
            if file.suffix.lower() in SUFFIXES and not hidden and not file.is_dir() and file.resolve() not in skipped:
                found.append(file)
    return list({os.path.abspath(file): file for file in found}.values())


@contextmanager
def _opened(source: Source) -> Iterator[Image.Image]:
    """Check the limits before any pixel is decoded, and name the photo in whatever goes wrong."""
    if not isinstance(source, str | os.PathLike | bytes | Image.Image | np.ndarray):
        raise TypeError(f"expected a path, bytes, a PIL image or an RGB array, not {type(source).__name__}")
    name = name_of(source)
    try:
        if isinstance(source, Image.Image | np.ndarray):
            yield _within_limit(_from_array(source) if isinstance(source, np.ndarray) else source, name)
            return
        if (len(source) if isinstance(source, bytes) else os.path.getsize(source)) > MAX_MEGABYTES * 2**20:
            raise PhotoError(name, f"over the limit of {MAX_MEGABYTES} MB")
        with open_image(io.BytesIO(source) if isinstance(source, bytes) else source, formats=FORMATS) as image:
            yield _within_limit(image, name)
    except PhotoError:
        raise
    except Image.DecompressionBombError as error:
        raise PhotoError(name, TOO_MANY_PIXELS) from error
    except Exception as error:  # each decoder has its own way to fail
        cause = getattr(error, "strerror", None) or "not an image that can be read"
        raise PhotoError(name, cause.lower()) from error


def _within_limit(image: Image.Image, name: str) -> Image.Image:
    if image.width * image.height > MAX_MEGAPIXELS * 10**6:
        raise PhotoError(name, TOO_MANY_PIXELS)
    if not image.width * image.height:
        raise PhotoError(name, "has no pixels")
    return image


def _from_array(array: np.ndarray) -> Image.Image:
    if array.dtype not in (np.uint8, np.uint16) or array.ndim < 2 or array.shape[2:] not in ((), (3,), (4,)):
        raise PhotoError(name_of(array), f"expected height x width x RGB in uint8, not {array.shape} in {array.dtype}")
    return Image.fromarray((array >> 8).astype(np.uint8) if array.dtype == np.uint16 else array)


def _to_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):  # deep grey, which `convert` would clip to white
        grey = np.asarray(image)
        white = 65535 if image.mode.startswith("I;16") or grey.max() > 255 else 255 if grey.max() > 1 else 1
        image = Image.fromarray((grey / white * 255).round().clip(0, 255).astype(np.uint8))
    profile = image.info.get("icc_profile")
    if image.has_transparency_data:  # as a viewer shows it: colour hidden under alpha 0 must not count
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
    if profile and image.mode in ("RGB", "CMYK"):
        with suppress(OSError, ImageCms.PyCMSError):  # viewers ignore a damaged profile too
            stated = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            if "sRGB" not in ImageCms.getProfileDescription(stated):
                image = (
                    ImageCms.profileToProfile(image, stated, ImageCms.createProfile("sRGB"), outputMode="RGB") or image
                )
    return image if image.mode == "RGB" else image.convert("RGB")
