"""`ppe watch` on files: the two sample videos, videos as people save them, and what is written."""

import json

import av
import cv2
import numpy as np
import pandas as pd
import pytest
from clips import RATE, detail, encoded, man, saved, scene, standing
from PIL import Image

from ppe_core.media.video import Video
from ppe_core.monitor import Watch

FACE = np.s_[88:112, 301:324]  # of the man who stands in the middle


def lines(out):
    return [json.loads(line) for line in out.splitlines()]


def test_six_people_in_turn_give_six_violations(ppe, sample_file):
    status, out, _ = ppe(
        "watch", sample_file("videos", "one-by-one-person-detection.mp4"), "--require=helmet", "--json"
    )
    *events, summary = lines(out)
    assert status == 0
    assert [(e["type"], e["person"]) for e in events] == [(t, n) for n in range(1, 7) for t in ("alert", "violation")]
    assert summary.items() >= {"frames": 1394, "people": 6, "compliant": 0, "violating": 6, "unknown": 0}.items()


def test_a_worker_in_hard_hat_and_vest_gives_none(ppe, sample_file):
    status, out, _ = ppe("watch", sample_file("videos", "worker-zone-detection.mp4"), "--json", "--fail-on-violation")
    (summary,) = lines(out)
    assert (status, summary["people"], summary["compliant"]) == (0, 1, 1)


def test_the_report_holds_events_summary_timeline_and_chart(ppe, tmp_path):
    clip = saved(tmp_path / "gate: 현장.mp4", encoded(standing(3)))
    status, out, _ = ppe("watch", clip, "--report", tmp_path, "--fail-on-violation")
    *events, summary = lines((tmp_path / "events.jsonl").read_text())
    assert (status, out.count("ALERT  person 1"), "1 person: 1 in violation" in out) == (1, 2, True)
    assert [event["type"] for event in events] == ["alert", "alert", "violation", "violation"]
    assert json.loads((tmp_path / "summary.json").read_text()) == summary
    assert pd.read_csv(tmp_path / "timeline.csv").helmet_rate.tolist() == [0, 0, 0]
    assert Image.open(tmp_path / "timeline.png").width > 800


@pytest.mark.parametrize(
    ("container", "codec"),
    [
        ("mov", "libx265"),
        ("webm", "libvpx"),
        ("avi", "mjpeg"),
        ("avi", "libx264"),
        ("mpegts", "libx264"),
        ("flv", "libx264"),
    ],
)
def test_other_formats_give_the_same_result(inspector, tmp_path, container, codec):
    *_, summary = Watch(saved(tmp_path / "clip.bin", encoded(standing(), container, codec)), inspector)
    assert (summary.frames, summary.seconds, summary.violating) == (20, pytest.approx(2, abs=0.25), 1)


def test_a_late_start_is_no_truncation(tmp_path):
    clip = saved(tmp_path / "late.mkv", encoded(standing(0.3), "matroska", times=[10, 10.1, 10.2]))
    assert [frame.time for frame in Video.open(clip)] == pytest.approx([0, 0.1, 0.2])


def test_joined_recordings_keep_time_going(tmp_path):
    frames = list(Video.open(saved(tmp_path / "both.ts", 2 * encoded(standing(1), "mpegts"))))
    assert [frame.time for frame in frames] == pytest.approx(np.arange(20) / RATE)


@pytest.mark.parametrize("rotation", [90, -90, 180])
def test_phone_video_is_watched_and_written_upright(inspector, tmp_path, rotation):
    stored = [np.rot90(pixels, -rotation // 90) for pixels in standing()]
    clip = saved(tmp_path / "phone.mov", encoded(stored, "mov", rotation=rotation))
    *_, summary = Watch(clip, inspector, out=tmp_path / "out.mp4")
    assert summary.violating == 1
    for path in (clip, tmp_path / "out.mp4"):
        shown = cv2.VideoCapture(path).read()[1][..., ::-1]  # another player
        assert np.abs(shown - standing()[0].astype(int)).mean() < 5


def test_oblong_pixels_are_made_square(tmp_path):
    clip = saved(tmp_path / "old.mp4", encoded([pixels[:, ::2] for pixels in standing(0.2)], aspect=2))
    assert next(iter(Video.open(clip))).pixels.shape == (360, 640, 3)


def test_the_output_keeps_uneven_timing(inspector, tmp_path):
    times = np.cumsum([0, *[0.04, 0.2, 0.1] * 4]).tolist()
    list(Watch(saved(tmp_path / "in.mp4", encoded(standing(1.3), times=times)), inspector, out=tmp_path / "out.mp4"))
    assert [frame.time for frame in Video.open(tmp_path / "out.mp4")] == pytest.approx(times, abs=0.001)


def test_the_output_is_h264_that_a_browser_plays(ppe, tmp_path, browser, monkeypatch):
    monkeypatch.setenv("PATH", "")  # no ffmpeg
    odd = [pixels[:-1, :-1] for pixels in standing()]
    assert ppe("watch", saved(tmp_path / "in.avi", encoded(odd, "avi", "mjpeg")), "--out", tmp_path / "out.mp4")[0] == 0
    with av.open(tmp_path / "out.mp4") as video:
        assert (video.streams.video[0].cctx.name, video.streams.video[0].cctx.pix_fmt) == ("h264", "yuv420p")
    (page := browser.new_page()).goto(saved(tmp_path / "a.html", b'<video src="out.mp4" autoplay muted>').as_uri())
    page.wait_for_function("document.querySelector('video').ended")
    assert page.locator("video").evaluate("video => [video.videoWidth, video.duration]") == pytest.approx([640, 2])
    page.close()


def test_faces_are_blurred_in_every_frame_unless_asked(ppe, tmp_path):
    clip, sharp = saved(tmp_path / "in.mp4", encoded(standing())), detail(standing()[0][FACE])
    ppe("watch", clip, "--out", tmp_path / "blurred.mp4")
    ppe("watch", clip, "--out", tmp_path / "shown.mp4", "--show-faces")
    assert max(detail(frame.pixels[FACE]) for frame in Video.open(tmp_path / "blurred.mp4")) < sharp / 5
    assert min(detail(frame.pixels[FACE]) for frame in Video.open(tmp_path / "shown.mp4")) > sharp / 2


def test_a_face_stays_blurred_where_the_detector_misses_it(inspector, tmp_path, monkeypatch):
    clip = saved(tmp_path / "in.mp4", encoded([scene((man(), 320 + 8 * n)) for n in range(20)]))
    watch, glance = Watch(clip, inspector, out=tmp_path / "out.mp4"), inspector.glance
    missed = np.full((360, 640, 3), 128, np.uint8)
    monkeypatch.setattr(
        inspector, "glance", lambda p, closer: glance(missed if 0.55 < watch.time < 1.05 else p, closer)
    )
    list(watch)
    faces = [np.roll(frame.pixels, -8 * n, 1)[FACE] for n, frame in enumerate(Video.open(tmp_path / "out.mp4"))]
    assert max(map(detail, faces)) < detail(standing()[0][FACE]) / 5


@pytest.mark.parametrize("container", ["mp4", "matroska", "avi"])
def test_a_truncated_file_is_watched_as_far_as_it_goes_and_named(ppe, tmp_path, container):
    frames = [scene((man(), 200 + 5 * n)) for n in range(40)]
    whole = encoded(frames, container, "mjpeg")
    if container == "mp4":  # with its index first
        list(Watch(saved(tmp_path / "in.mp4", whole), out=tmp_path / "whole.mp4"))
        whole = (tmp_path / "whole.mp4").read_bytes()
    clip = saved(tmp_path / "cut", whole[: len(whole) * 3 // 4])
    status, out, error = ppe("watch", clip, "--json", "--out", tmp_path / "out.mp4")
    assert (status, "cut short" in error, error.count("\n")) == (2, True, 1)
    assert 10 < lines(out)[-1]["frames"] == len(list(Video.open(tmp_path / "out.mp4"))) < 40


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("empty.mp4", b""),
        ("notes.txt", b"Some text, which FFmpeg would play.\n" * 99),
        ("no index.mp4", encoded(standing())[:5000]),
        ("list.m3u8", b"#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\nother.ts\n#EXT-X-ENDLIST\n"),
        ("list.mp4", b"ffconcat version 1.0\nfile other.ts\n"),
        ("photo.png", cv2.imencode(".png", scene())[1].tobytes()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_video_is_refused(ppe, tmp_path, name, content):
    saved(tmp_path / "other.ts", encoded(standing(), "mpegts"))
    status, out, error = ppe("watch", saved(tmp_path / name, content), "--out", tmp_path / "out.mp4")
    assert (status, out, f"{name}: not a video" in error, (tmp_path / "out.mp4").exists()) == (2, "", True, False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("gone.mp4", "gone.mp4: no such file"),
        ("in.mp4 --out ./in.mp4", "is the video to be watched"),
        ("in.mp4 --out out.avi", ".mp4 file"),
        ("in.mp4 --dwell -1", "dwell time"),
        ("in.mp4 --layout gone.toml", "gone.toml"),
        ("in.mp4 --webhook example", "must be like https://"),
        ("in.mp4 --remind bell --cool-down nan", "cool-down"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_lost(ppe, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    clip = saved(tmp_path / "in.mp4", content := encoded(standing(0.2)))
    status, _, error = ppe("watch", *arguments.split())
    assert (status, message in error, list(tmp_path.iterdir()), clip.read_bytes()) == (2, True, [clip], content)


def test_bench_races_the_peers_tracker(ppe, tmp_path):
    status, out, _ = ppe("bench", "--video", saved(tmp_path / "in.mp4", encoded(standing(0.5))), "--json")
    figures = json.loads(out)
    assert (status, figures["frames"]) == (0, 5)
    assert figures["speed_up"] == pytest.approx(figures["fps"]["ours"] / figures["fps"]["peer"], rel=0.05)
