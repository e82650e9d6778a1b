"""A photo gives the same pixels, and so the same verdicts, however it was saved."""

import io
import struct
import zlib

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from ppe_core import PhotoError
from ppe_core.media.photos import find_photos, photo_size, read_photo

# How a camera stores an upright picture under each EXIF orientation.
STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def saved(image, file_format, **options):
    image.save(file := io.BytesIO(), file_format, **options)
    return file.getvalue()


def turned(image, orientation, file_format, **options):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return saved(image.transpose(STORED[orientation]), file_format, exif=exif.tobytes(), **options)


def verdicts(inspection):
    """Of the people in full view: compression may tip the verdicts on a sliver of someone."""
    return [verdict for person in inspection.people if person.box.width > 60 for verdict in person.items.values()]


LOSSLESS = {
    "png": lambda image: saved(image, "PNG"),
    "bmp": lambda image: saved(image, "BMP"),
    "tiff": lambda image: saved(image, "TIFF", compression="tiff_lzw"),
    "webp": lambda image: saved(image, "WEBP", lossless=True, method=0),
    "opaque alpha": lambda image: saved(image.convert("RGBA"), "PNG"),
    "cmyk tiff": lambda image: saved(image.convert("CMYK"), "TIFF"),
    "16-bit png": lambda image: cv2.imencode(".png", np.asarray(image)[..., ::-1] * np.uint16(257))[1].tobytes(),
    "16-bit tiff": lambda image: cv2.imencode(".tif", np.asarray(image)[..., ::-1] * np.uint16(257))[1].tobytes(),
    "pil": lambda image: image,
    "array": np.asarray,
    "turned pil": lambda image: Image.open(io.BytesIO(turned(image, 6, "PNG"))),
}
LOSSY = {
    "jpeg": lambda image: saved(image, "JPEG", quality=98, progressive=True),
    "turned jpeg": lambda image: turned(image, 6, "JPEG", quality=98),
    "cmyk jpeg": lambda image: saved(image.convert("CMYK"), "JPEG", quality=98),
    "heic": lambda image: saved(image, "HEIF", quality=95),
    "turned heic": lambda image: turned(image, 6, "HEIF", quality=95),
}


@pytest.mark.parametrize("form", LOSSLESS)
def test_lossless_forms_give_the_same_pixels(picture, form):
    assert np.array_equal(read_photo(LOSSLESS[form](picture)), picture)


@pytest.mark.parametrize("form", LOSSY)
def test_lossy_forms_give_the_same_verdicts(inspector, picture, form):
    inspection = inspector.check(LOSSY[form](picture))
    assert np.abs(inspection.pixels.astype(int) - picture).mean() < 3
    pairs = list(zip(verdicts(inspection), verdicts(inspector.check(picture)), strict=True))
    sure = [(lossy.state, plain.state) for lossy, plain in pairs if "unsure" not in (lossy.reason, plain.reason)]
    assert len(sure) >= 8
    assert all(lossy == plain for lossy, plain in sure)


@pytest.mark.parametrize(("file_format", "mode"), [("PNG", "RGB"), ("TIFF", "RGB"), ("TIFF", "L")])
@pytest.mark.parametrize("orientation", STORED)
def test_exif_orientation_is_applied_once(tmp_path, picture, orientation, file_format, mode):
    small = picture.resize((30, 40)).convert(mode)
    (file := tmp_path / "turned").write_bytes(turned(small, orientation, file_format))
    assert np.array_equal(read_photo(file), small.convert("RGB"))
    assert photo_size(file) == small.size


def test_a_mistyped_exif_tag_costs_neither_the_picture_nor_its_rotation(picture):
    orientation, resolution_as_text = struct.pack("<HHII", 0x0112, 3, 1, 6), struct.pack("<HHI4s", 0x011A, 2, 3, b"72")
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + orientation + resolution_as_text + bytes(4)
    assert np.array_equal(read_photo(saved(picture.transpose(STORED[6]), "PNG", exif=exif)), picture)
    assert np.array_equal(read_photo(saved(picture, "PNG", exif=b"junk")), picture)


@pytest.mark.parametrize("file_format", ["PNG", "TIFF"])
def test_deep_grey_is_not_clipped_to_white(picture, file_format):
    grey = ImageOps.grayscale(picture)
    deep = Image.fromarray(np.asarray(grey) * np.uint16(257))
    assert np.array_equal(read_photo(saved(deep, file_format)), grey.convert("RGB"))


def test_colour_under_zero_alpha_is_not_seen(picture):
    hidden = picture.convert("RGBA")
    hidden.putalpha(0)
    assert (read_photo(saved(hidden, "PNG")) == 255).all()


@pytest.mark.parametrize("name", ["현장 사진 é.jpg", "SITE.JPG", "png.webp", "no extension"])
def test_the_name_does_not_matter(tmp_path, picture, name):
    (tmp_path / name).write_bytes(saved(picture, "PNG"))
    assert np.array_equal(read_photo(tmp_path / name), picture)


def test_a_pil_image_is_left_as_it_was(picture):
    image = Image.open(io.BytesIO(turned(picture, 6, "PNG")))
    read_photo(image)
    assert image.size == picture.size[::-1]


def png_claiming(width, height):
    file = bytearray(saved(Image.new("1", (1, 1)), "PNG"))
    file[16:24] = struct.pack(">II", width, height)
    file[29:33] = struct.pack(">I", zlib.crc32(file[12:29]))
    return bytes(file)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda _: b"", "not an image that can be read"),
        (lambda _: b"<svg/>", "not an image that can be read"),
        (lambda jpeg: jpeg[: len(jpeg) // 2], "not an image that can be read"),
        (lambda _: png_claiming(10_001, 10_000), "over the limit of 100 megapixels"),
        (lambda _: png_claiming(60_000, 60_000), "over the limit of 100 megapixels"),
        (lambda jpeg: jpeg + bytes(50 * 2**20), "over the limit of 50 MB"),
    ],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_bad_file_is_named_with_the_cause(tmp_path, street, content, cause):
    (path := tmp_path / "bad.jpg").write_bytes(content(street.read_bytes()))
    with pytest.raises(PhotoError) as error:
        read_photo(path)
    assert str(error.value) == f"{path}: {cause}"


@pytest.mark.parametrize("array", [np.zeros((9, 9, 3)), np.zeros((3, 9, 9), np.uint8), np.zeros((0, 9, 3), np.uint8)])
def test_an_ambiguous_array_is_refused(array):
    with pytest.raises(PhotoError):
        read_photo(array)


@pytest.mark.filterwarnings("ignore::UserWarning")  # Pillow's remarks on damaged tags
@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(["JPEG", "PNG", "WEBP", "TIFF", "BMP"]), st.integers(0, 400), st.binary(max_size=4))
def test_a_damaged_file_gives_pixels_or_a_photo_error(picture, file_format, at, noise):
    file = saved(picture.resize((16, 16)), file_format)
    try:
        pixels = read_photo(file[:at] + noise + file[at + 2 :])
    except PhotoError as error:
        assert "\n" not in str(error)
    else:
        assert (pixels.dtype, pixels.ndim, pixels.shape[2]) == (np.uint8, 3, 3)


def test_folders_are_searched_for_photos_only(tmp_path):
    for name in ["a.JPG", "deep/b.heic", "notes.txt", "._a.JPG", ".trash/c.png", "out/a.jpg"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    found = find_photos([tmp_path, tmp_path / "a.JPG"], skip=tmp_path / "out")
    assert found == [tmp_path / "a.JPG", tmp_path / "deep/b.heic"]
