"""Decodes a video, however it was filmed, into upright RGB frames with their times."""

import os
from collections.abc import Iterator
from math import inf
from time import monotonic
from typing import NamedTuple

import av
import numpy as np
from av.container import InputContainer
from av.stream import Disposition
from av.video.reformatter import VideoReformatter

from ppe_core.errors import InputError
from ppe_core.regions import Pixels

# Left to itself FFmpeg also plays text files, and playlists that name other files and addresses.
CONTAINERS = "mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,mxf,dhav,gif,h264,hevc,mpegvideo,mjpeg,yuv4mpegpipe"
MAX_MEGAPIXELS = 36  # 8K
USUAL_RATE = 25  # frames a second, where a video states none
AVI_UNKNOWN = 2**30  # frames, as stated by an AVI file whose end was never written
MAX_SHORTFALL = 0.5  # seconds by which the content may end before the stated length


class Frame(NamedTuple):
    pixels: Pixels
    time: float  # seconds since the first frame


class Video:
    """A recording. Iterating gives every frame, and then raises `InputError` if some were missing or damaged."""

    is_live = False

    def __init__(self, container: InputContainer, name: str) -> None:
        self.container, self.name = container, name
        moving = (stream for stream in container.streams.video if Disposition.attached_pic not in stream.disposition)
        if not (stream := next(moving, None)) or not stream.cctx:
            container.close()
            raise InputError(f"{name}: holds no video that can be read")
        if stream.cctx.width * stream.cctx.height > MAX_MEGAPIXELS * 10**6:
            container.close()
            raise InputError(f"{name}: over the limit of {MAX_MEGAPIXELS} megapixels a frame")
        self.stream, self.seconds = stream, (container.duration or 0) / av.time_base
        if container.format.name == "avi":  # FFmpeg shortens its length to fit a file that is cut short
            self.seconds = float(stream.frames * stream.time_base) if stream.frames < AVI_UNKNOWN else 0
        # A stream's properties go with its container, and a live frame can outlast that.
        self._aspect, self.rate = float(stream.sample_aspect_ratio or 1), float(stream.guessed_rate or USUAL_RATE)
        self._reformatter = VideoReformatter()  # one for all frames, as setting it up costs more than a conversion

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> "Video":
        try:
            container = av.open(f"file:{os.fspath(path)}", "r", container_options={"format_whitelist": CONTAINERS})
        except av.FFmpegError as error:
            cause = error.strerror if isinstance(error, OSError) else "not a video, or one that was cut short"
            raise InputError(f"{path}: {str(cause).lower()}") from None
        return cls(container, os.fspath(path))

    def __iter__(self) -> Iterator[Frame]:
        step, tick, time = 1 / self.rate, float(self.stream.time_base), None
        stamp: int | None = None
        for frame in self.decoded():
            # Raw streams have no times, and in joined recordings they start again.
            before, stamp = stamp, frame.best_effort_timestamp
            gap = (stamp - before) * tick if stamp is not None and before is not None else 0
            time = 0.0 if time is None else time + (gap if gap > 0 else step)
            yield Frame(self.upright(frame), time)
        if time is None:
            raise InputError(f"{self.name}: holds no video that can be read")
        if self._cut_short:
            raise InputError(f"{self.name}: is cut short; only its first {time + step:.1f} s were watched")
        if self._damaged:
            raise InputError(f"{self.name}: is damaged; {self._damaged:,} of its frames could not be read")

    def decoded(self, patience: float = inf) -> Iterator[av.VideoFrame]:
        """Carries on past a damaged frame, as players do. Ends after `patience` seconds of nothing but sound."""
        self._damaged, self._cut_short, packets, end = 0, False, 0, 0.0
        with self.container:
            last = monotonic()
            try:
                for packet in self.container.demux():
                    if packet.pts is not None:  # the stated length is that of the longest stream, which may be sound
                        end = max(end, float((packet.pts + (packet.duration or 0)) * packet.time_base))
                    if packet.stream_index == self.stream.index:
                        packets += bool(packet.size)
                        try:
                            yield from self.stream.decode(packet)
                        except av.FFmpegError:
                            self._damaged += 1
                        last = monotonic()
                    elif monotonic() - last > patience:
                        return
            except av.FFmpegError:
                self._cut_short = True
            indexed = len(self.stream.index_entries) if "mov" in self.container.format.name else 0
            self._cut_short |= packets < indexed or 0 < end < self.seconds - max(MAX_SHORTFALL, 3 / self.rate)

    def upright(self, frame: av.VideoFrame) -> Pixels:
        """As a player shows it: phones store a turn beside the frames, and older cameras have oblong pixels."""
        width = round(frame.width * self._aspect)
        pixels = self._reformatter.reformat(frame, width, frame.height, "rgb24").to_ndarray()
        return np.ascontiguousarray(np.rot90(pixels, round(frame.rotation / 90)), np.uint8)
