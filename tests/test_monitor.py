"""Tracks, alerts, zones and counts: the real models on moving cut-outs, and the rules by themselves."""

import itertools

import numpy as np
import pytest
from clips import RATE, man, scene
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from ppe_core import InputError, Inspector
from ppe_core.media.video import Video
from ppe_core.monitor import Alert, Layout, Monitor, Violation
from ppe_core.monitor.belief import Belief
from ppe_core.monitor.tally import MAX_ROWS, Tally
from ppe_core.results import Verdict

RIGHT_HALF = [(0.5, 0), (1, 0), (1, 1), (0.5, 1)]
GATE = {"ends": [(0.5, 0), (0.5, 1)], "inside": (0.9, 0.5)}


@pytest.fixture(scope="module")
def worker(sample_file):
    """In a hard hat and a vest."""
    frame = next(itertools.islice(Video.open(sample_file("videos", "worker-zone-detection.mp4")), 60, None))
    return Image.fromarray(frame.pixels).crop((520, 230, 880, 1030)).resize((117, 260))


def watched(frames, require="helmet", rate=RATE, **options):
    monitor = Monitor(Inspector(require, backend="openvino"), **options)
    moments = [monitor.see(pixels, index / rate) for index, pixels in enumerate(frames)]
    return [event for moment in moments for event in moment.events] + monitor.finish(), monitor.summary(), moments


def walk(*stops, speed=14):
    """The x of each frame."""
    return [x for start, end in itertools.pairwise(stops) for x in np.linspace(start, end, abs(end - start) // speed)]


def test_a_violation_gives_one_alert_after_the_dwell_time_and_one_record():
    events, summary, moments = watched([scene((man(), 320))] * 40 + [scene()] * 35, dwell=2.5)
    assert events == [Alert(1, "helmet", 0.1), Violation(1, "helmet", 0.1, 3.9)]
    assert [moment.time for moment in moments if moment.events] == pytest.approx([2.6, 7.0], abs=0.11)
    assert (summary.frames, summary.people, summary.violating, summary.alerts) == (75, 1, 1, 1)
    assert summary.items["helmet"] == {"worn": 0, "not_worn": 1, "unknown": 0, "rate": 0}


def test_someone_gone_before_the_dwell_time_is_counted_without_an_alert():
    events, summary, _ = watched([scene((man(), 320))] * 10, dwell=5)
    assert (events, summary.violating) == ([], 1)


def test_a_glimpse_is_nobody():
    events, summary, _ = watched([scene((man(), 320))] * 2 + [scene()] * 5, dwell=0)
    assert (events, summary.people) == ([], 0)


@pytest.mark.parametrize("rate", [10, 30])
@pytest.mark.parametrize("wears", [True, False])
def test_a_head_that_flickers_in_every_third_frame_changes_nothing(worker, wears, rate):
    usual, other = (worker, man()) if wears else (man(), worker)
    frames = [scene((other if index % 3 == 2 else usual, 320)) for index in range(5 * rate)]
    events, summary, _ = watched(frames, rate=rate)
    assert (summary.people, summary.compliant) == (1, wears)
    assert [type(event) for event in events] == ([] if wears else [Alert, Violation])


def test_putting_a_hard_hat_on_ends_the_violation_and_taking_it_off_starts_another(worker):
    events, summary, _ = watched([scene((who, 320)) for who in (man(), worker, man()) for _ in range(40)])
    first, second = (event for event in events if isinstance(event, Violation))
    assert (summary.people, summary.alerts) == (1, 2)
    assert (first.end_s, second.start_s) == pytest.approx((4, 8), abs=0.55)


@pytest.mark.parametrize("speed", [6, 14, 22])
def test_a_second_behind_a_pillar_keeps_the_track(speed):
    half = (man().width + RATE * speed) // 2
    frames = [scene((man(), x), pillar=(320 - half, 320 + half)) for x in walk(-40, 680, speed=speed)]
    events, summary, moments = watched(frames, dwell=0.3)
    assert "0" * RATE in "".join(str(len(moment.heads)) for moment in moments).strip("0")
    assert (summary.people, [type(event) for event in events]) == (1, [Alert, Violation])


def test_someone_else_who_comes_from_behind_the_pillar_is_counted(worker):
    frames = [scene((man() if x < 320 else worker, x), pillar=(200, 440)) for x in walk(-40, 680)]
    summary = watched(frames)[1]
    assert (summary.violating, summary.compliant) == (1, 1)


@pytest.mark.parametrize("speed", [8, 20])
@pytest.mark.parametrize("order", [1, -1])
def test_two_who_cross_keep_their_tracks(worker, order, speed):
    frames = [scene(*[(man(), x), (worker, 640 - x)][::order]) for x in walk(70, 570, speed=speed)]
    events, summary, moments = watched(frames, "vest")
    assert (summary.people, summary.violating, summary.compliant, len(events)) == (2, 1, 1, 2)
    assert moments[-1].numbers == moments[7].numbers[::-1]


def test_a_face_seen_once_settles_the_mask():
    faceless = man().copy()
    faceless.paste((30, 25, 20), (25, 8, 70, 48))
    assert watched([scene((faceless, 320))] * 30, "mask")[1].unknown == 1
    frames = [scene((man() if 10 <= index < 13 else faceless, 320)) for index in range(40)]
    events, _, moments = watched(frames, "mask")
    assert [type(event) for event in events] == [Alert, Violation]
    assert moments[-1].inspection.people[0].items["mask"].state == "missing"


def test_settled_people_are_not_classified_on_every_frame(monkeypatch):
    inspector, calls = Inspector("helmet", backend="openvino"), []
    network = inspector.model.classifier.network
    monkeypatch.setattr(inspector.model.classifier, "network", lambda crops: calls.append(1) or network(crops))
    monitor = Monitor(inspector)
    for index in range(120):
        monitor.see(scene((man(), 320)), index / 30)
    assert 8 <= len(calls) <= 16


def test_distant_people_in_a_large_frame_get_the_closer_look():
    image = Image.new("RGB", (3840, 2160), (150, 145, 140))
    image.paste(man().resize((39, 100)), (2000, 900))
    assert not Inspector().glance(np.asarray(image), closer=False)[0]
    assert watched([np.asarray(image)] * 4, rate=4)[1].people == 1


def test_a_zone_has_its_own_policy():
    layout = Layout(zones=[{"name": "yard", "corners": RIGHT_HALF, "require": ["vest"]}])
    events, *_ = watched([scene((man(), x)) for x in walk(70, 570, speed=10)], layout=layout)
    helmet, vest = (event for event in events if isinstance(event, Violation))
    assert [(helmet.item, helmet.zone), (vest.item, vest.zone)] == [("helmet", None), ("vest", "yard")]
    assert (helmet.end_s, vest.start_s) == pytest.approx((2.5, 2.5), abs=0.3)


def test_stepping_on_a_zones_edge_raises_one_alert_and_outside_nothing_is_required():
    layout = Layout(zones=[{"name": "yard", "corners": RIGHT_HALF, "policy": "transit"}], only_zones=True)
    frames = [scene((man(), x)) for x in walk(100, 400, 290, 350, 290, 400)]
    assert [(type(e), e.item) for e in watched(frames, layout=layout)[0]] == [(Alert, "mask"), (Violation, "mask")]


@pytest.mark.parametrize(
    ("stops", "line", "flow"),
    [
        ((100, 540), GATE, {"in": 1, "out": 0}),
        ((540, 150, 540), GATE, {"in": 1, "out": 1}),
        ((100, 330, 310, 330, 310, 330, 100), GATE, {"in": 0, "out": 0}),  # lingers on it
        ((100, 540), GATE | {"ends": [(0.5, 0), (0.5, 0.6)]}, {"in": 0, "out": 0}),  # passes its end
    ],
)
def test_the_line_counts_each_direction(stops, line, flow):
    summary = watched([scene((man(), x)) for x in walk(*stops, speed=10)], layout=Layout(line=line))[1]
    assert summary.flow == flow == {way: sum(row[way] for row in summary.timeline) for way in flow}


@pytest.mark.parametrize("model", ["one-stage", "retinafacemask-light"])
def test_the_other_models_are_followed_too(model):
    monitor = Monitor(Inspector("mask", model=model, backend="torch"))
    events = [e for index in range(8) for e in monitor.see(scene((man().resize((128, 326)), 320)), index / 4).events]
    assert [(event.person, event.item) for event in events] == [(1, "mask")]


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.tuples(st.integers(1, 3), st.integers(4, 30), st.sampled_from(["missing", "unknown"])), max_size=9))
def test_blinks_change_no_belief(blinks):
    belief, states = Belief(), ["worn"] * 10
    for blink, calm, state in blinks:
        states += [state] * blink + ["worn"] * calm
    for index, state in enumerate(states):
        belief.add(Verdict(state, None if state == "unknown" else 0.99), index / 10, 0.1)
        assert belief.state == ("worn" if index else "unknown")


def test_stray_verdicts_settle_nothing_and_a_last_blink_does_not_outlast_its_sight():
    belief, unseen = Belief(), [Verdict("unknown", reason="facing away")] * 30
    missing, worn = Verdict("missing", 0.99), Verdict("worn", 0.99)
    clock = itertools.count(step=0.1)
    for verdicts, expected in (([missing, *unseen] * 3, "unknown"), ([missing] * 4 + [worn, *unseen], "missing")):
        for verdict in verdicts:
            belief.add(verdict, next(clock), 0.1)
        assert (belief.state, belief.latest) == (expected, expected)


@settings(derandomize=True, max_examples=30)
@given(st.lists(st.floats(0, 10**6), min_size=1, max_size=300).map(sorted))
def test_the_timeline_stays_short_and_loses_no_count(times):
    tally = Tally(["helmet"], counts_flow=True)
    for time in times:
        tally.count(time, ["in"])
    rows = tally.summary(times[-1], []).timeline
    assert len(rows) <= MAX_ROWS
    assert [row["in"] for row in rows] == [sum(row["start_s"] <= t < row["end_s"] for t in times) for row in rows]
    assert sum(row["in"] for row in rows) == len(times)


@pytest.mark.parametrize("time", [0, -1, float("nan")])
def test_time_must_go_on(inspector, time):
    (monitor := Monitor(inspector)).see(scene(), 0)
    with pytest.raises(InputError, match="later than"):
        monitor.see(scene(), time)


ZONE = '[[zones]]\nname = "Hof ä"\ncorners = [[0, 0], [1, 0], [1, 1]]\nrequire = ["Helmet"]\n'


def test_a_layout_is_read_as_windows_saves_it(tmp_path):
    (tmp_path / "a.toml").write_text(ZONE, "utf-8-sig", newline="\r\n")
    (zone,) = Layout.read(tmp_path / "a.toml").zones
    assert (zone.name, zone.required(["helmet"])) == ("Hof ä", ("helmet",))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ZONE.replace("[1, 1]", "[1, 720]"), "zones 1 corners 3 2: 720 is not from 0 to 1"),
        (ZONE.replace("[1, 1]", "[0.5, 0]"), "enclose nothing"),
        (ZONE.replace("corners", "points"), "zones 1 points"),
        (ZONE.replace("Helmet", "gloves"), "zone 'Hof ä': unknown item 'gloves'"),
        (ZONE + 'policy = "transit"', "either `require` or a `policy`"),
        ("[line]\nends = [[0, 0], [1, 1]]\ninside = [0.5, 0.5]", "to one side"),
        ("only_zones = true", "needs zones"),
        ("zones: []", "not TOML"),
    ],
)
def test_a_mistake_in_a_layout_is_named(inspector, tmp_path, text, message):
    (tmp_path / "a.toml").write_text(text, "utf-8")
    with pytest.raises(InputError, match=message):
        Monitor(inspector, layout=Layout.read(tmp_path / "a.toml"))
