"""Turns a photo, however it was saved, into upright 8-bit RGB."""

import io
import os
import stat
import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import cv2
import numpy as np
import simplejpeg
from PIL import ExifTags, Image, ImageCms
from PIL.JpegImagePlugin import JpegImageFile
from pillow_heif import register_heif_opener

from ppe_core.errors import PhotoError
from ppe_core.regions import Pixels

Source = str | os.PathLike[str] | bytes | Image.Image | np.ndarray

MAX_MEGAPIXELS = 100
MAX_MEGABYTES = 50
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "TIFF", "BMP", "AVIF", "GIF")
SUFFIXES = {f".{name.lower()}" for name in FORMATS} | {".jpg", ".jpe", ".jfif", ".heic", ".hif", ".tif"}
TOO_MANY_PIXELS = f"over the limit of {MAX_MEGAPIXELS} megapixels"
# By EXIF orientation: whether to swap the axes, and then OpenCV's code for a flip.
ON_ITS_SIDE = (5, 6, 7, 8)
FLIPS = {2: 1, 3: -1, 4: 0, 6: 1, 7: -1, 8: 0}

# Bound now: Ultralytics replaces it, before our import or after, with one that installs packages.
open_image = getattr(sys.modules.get("ultralytics.utils.patches"), "_image_open", Image.open)

register_heif_opener()
warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # Pillow warns from 89 megapixels, under our limit


def name_of(source: Source) -> str:
    if isinstance(source, str | os.PathLike):
        return os.fspath(source)
    return "<image>"


def read_photo(source: Source) -> Pixels:
    """Decode a path, a file's bytes, a PIL image or an RGB array. Raises `PhotoError`."""
    with _opened(source) as image:
        if isinstance(source, Image.Image) or (pixels := _plain_jpeg(image)) is None:
            image.load()  # Pillow turns a TIFF upright here, and drops its tag
            pixels = np.asarray(_to_rgb(image))
        return _upright(pixels, _orientation(image))


def photo_size(source: Source) -> tuple[int, int]:
    """Width and height of the upright photo, from its header."""
    with _opened(source) as image:
        # Pillow reports a TIFF's upright size by itself.
        on_its_side = image.format != "TIFF" and _orientation(image) in ON_ITS_SIDE
        return (image.height, image.width) if on_its_side else image.size


def find_photos(paths: Iterable[str | os.PathLike[str]], skip: Path | None = None) -> list[Path]:
    """The named files and the photos under the named folders, each once, less hidden files and a subfolder `skip`."""
    found: list[Path] = []
    skip = skip and skip.resolve()
    for path in paths:
        # What cannot be listed, be it a file or a locked folder, is kept, to be read or reported in its turn.
        for folder, subfolders, names in os.walk(path, onerror=lambda error: found.append(Path(error.filename))):
            subfolders[:] = sorted(s for s in subfolders if s[0] != "." and Path(folder, s).resolve() != skip)
            files = (Path(folder, name) for name in sorted(names) if name[0] != ".")
            found.extend(file for file in files if file.suffix.lower() in SUFFIXES)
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
        if not isinstance(source, bytes) and stat.S_ISFIFO(os.stat(source).st_mode):  # reading it can wait for ever
            raise PhotoError(name, "not a file")
        if (len(source) if isinstance(source, bytes) else os.path.getsize(source)) > MAX_MEGABYTES * 2**20:
            raise PhotoError(name, f"over the limit of {MAX_MEGABYTES} MB")
        # Given a path, Pillow maps an uncompressed TIFF into memory and scrambles it if it is rotated.
        with io.BytesIO(source) if isinstance(source, bytes) else open(source, "rb") as file:
            yield _within_limit(open_image(file, formats=FORMATS), name)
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


def _orientation(image: Image.Image) -> int:
    with suppress(Exception):  # damaged metadata must not cost the picture
        return int(image.getexif()[ExifTags.Base.Orientation])
    return 1


def _upright(pixels: Pixels, orientation: int) -> Pixels:
    """`ImageOps.exif_transpose` also rewrites the metadata, and fails on any mistyped tag."""
    if orientation in ON_ITS_SIDE:
        pixels = np.asarray(cv2.transpose(pixels))
    return np.asarray(cv2.flip(pixels, FLIPS[orientation])) if orientation in FLIPS else pixels


def _plain_jpeg(image: Image.Image) -> Pixels | None:
    """The pixels that Pillow would give, in under half its time and memory, if the file needs no more than decoding."""
    if isinstance(image, JpegImageFile) and image.fp and image.mode == "RGB" and not _foreign_profile(image):
        image.fp.seek(0)
        with suppress(ValueError):  # Pillow forgives more
            return simplejpeg.decode_jpeg(image.fp.read())
    return None


def _foreign_profile(image: Image.Image) -> ImageCms.ImageCmsProfile | None:
    if profile := image.info.get("icc_profile"):
        with suppress(OSError, ImageCms.PyCMSError):  # viewers ignore a damaged profile too
            stated = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            return None if "sRGB" in ImageCms.getProfileDescription(stated) else stated
    return None


def _from_array(array: np.ndarray) -> Image.Image:
    if array.dtype not in (np.uint8, np.uint16) or array.ndim < 2 or array.shape[2:] not in ((), (3,), (4,)):
        raise PhotoError(name_of(array), f"expected height x width x RGB in uint8, not {array.shape} in {array.dtype}")
    return Image.fromarray((array >> 8).astype(np.uint8) if array.dtype == np.uint16 else array)


def _to_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):  # deep grey, which `convert` would clip to white
        grey = np.asarray(image)
        white = 65535 if image.mode.startswith("I;16") or grey.max() > 255 else 255 if grey.max() > 1 else 1
        image = Image.fromarray((grey / white * 255).round().clip(0, 255).astype(np.uint8))
    profile = _foreign_profile(image)
    if image.has_transparency_data:  # as a viewer shows it: colour hidden under alpha 0 must not count
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
    if profile and image.mode in ("RGB", "CMYK"):
        with suppress(ImageCms.PyCMSError):  # a profile for another colour space
            image = ImageCms.profileToProfile(image, profile, ImageCms.createProfile("sRGB"), outputMode="RGB") or image
    return image if image.mode == "RGB" else image.convert("RGB")
