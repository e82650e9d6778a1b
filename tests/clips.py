"""Makes small videos of real people, by moving cut-outs over a plain floor."""

import io
from fractions import Fraction
from functools import cache

import av
import cv2
import numpy as np
from PIL import Image

from ppe_core.media.samples import street_scene

SIZE, RATE = (640, 360), 10


@cache
def man():
    """From the street scene: no hard hat, no vest, and a bare face."""
    return Image.open(street_scene()).crop((45, 385, 250, 905)).resize((102, 260))


def scene(*placed, pillar=None):
    """Cut-outs, each with the x of its middle, from back to front. The pillar stands before them all."""
    image = Image.new("RGB", SIZE, (150, 145, 140))
    for person, x in placed:
        image.paste(person, (round(x - person.width / 2), 330 - person.height))
    if pillar:
        image.paste((90, 90, 95), (pillar[0], 0, pillar[1], SIZE[1]))
    return np.asarray(image)


def encoded(frames, container="mp4", codec="libx264", rate=RATE, times=None, rotation=0, aspect=1, **options):
    file = io.BytesIO()
    with av.open(file, "w", container, container_options=options) as video:
        stream = video.add_stream(codec, rate, {"crf": "16", "bf": "3"} if codec == "libx264" else {})
        stream.cctx.height, stream.cctx.width = frames[0].shape[:2]
        stream.cctx.sample_aspect_ratio = Fraction(aspect)
        stream.cctx.pix_fmt = "yuvj420p" if codec == "mjpeg" else "yuv420p"
        if times:
            stream.cctx.time_base = Fraction(1, 1000)
        if rotation:
            stream.set_display_rotation(rotation)
        for index, pixels in enumerate(frames):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels), "rgb24")
            frame.pts = round(1000 * times[index]) if times else index
            video.mux(stream.encode(frame))
        video.mux(stream.encode())
    return file.getvalue()


def standing(seconds=2.0):
    return [scene((man(), 320))] * round(seconds * RATE)


def detail(pixels):
    return cv2.Laplacian(cv2.cvtColor(np.ascontiguousarray(pixels), cv2.COLOR_RGB2GRAY), cv2.CV_32F)[2:-2, 2:-2].std()


def saved(path, content):
    path.write_bytes(content)
    return path
