"""Writes H.264 in MP4, which every browser plays, with the encoder that comes with PyAV."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

import av
from av.video.reformatter import VideoReformatter

from ppe_core.media.video import Frame

TICK = Fraction(1, 90_000)  # of a second
X264 = {"preset": "veryfast", "crf": "23", "bf": "0"}  # reordered frames would upset uneven timing
MAX_GAP = 3600  # seconds; MP4 cannot hold a frame for many hours
BT709 = 1  # FFmpeg's number for it


@contextmanager
def recording(path: Path, rate: float, in_pieces: bool = False) -> Iterator[Callable[[Frame], None]]:
    """Gives a function that adds a frame at its own time. All take the first one's size.

    A file written `in_pieces` can be played also if it is never finished.
    """
    layout = "+frag_keyframe+hybrid_fragmented" if in_pieces else "+faststart"
    with av.open(f"file:{path}", "w", "mp4", container_options={"movflags": layout, "flush_packets": "1"}) as container:
        stream = container.add_stream("libx264", Fraction(rate).limit_denominator(1001), X264)
        encoder, reformatter, last = stream.cctx, VideoReformatter(), -1
        skipped = 0.0
        encoder.time_base = stream.time_base = TICK
        encoder.colorspace = encoder.color_primaries = encoder.color_trc = BT709

        def add(frame: Frame) -> None:
            nonlocal last, skipped
            if last < 0:
                encoder.height, encoder.width = (side + side % 2 for side in frame.pixels.shape[:2])
            rgb = av.VideoFrame.from_ndarray(frame.pixels, "rgb24")
            picture = reformatter.reformat(
                rgb, encoder.width, encoder.height, "yuv420p", dst_colorspace="ITU709", dst_color_range="MPEG"
            )
            skipped += max(0, frame.time - skipped - max(last, 0) * TICK - MAX_GAP)
            picture.pts = last = max(last + 1, round((frame.time - skipped) / TICK))
            picture.time_base, picture.duration = TICK, round(1 / rate / TICK)
            container.mux(stream.encode(picture))

        yield add
        if last >= 0:
            container.mux(stream.encode())
