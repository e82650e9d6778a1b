"""What can be proved of a Space without one: its folder, ZeroGPU's rules, and the Hub's calls against a stand-in."""

import base64
import json
import multiprocessing
import os
import pickle
import shutil
import subprocess
import sys
from http.server import BaseHTTPRequestHandler

import pytest
import yaml
from clips import encoded, saved, standing
from gradio_client import Client, handle_file
from ppe_demo import engine, jobs
from ppe_demo.bench import running
from ppe_demo.check import checked

from ppe_core import InputError
from ppe_core.cli import main
from ppe_core.media.video import Video
from ppe_core.monitor import Layout


@pytest.fixture(scope="module")
def space(tmp_path_factory):
    folder = tmp_path_factory.mktemp("space")
    assert main(["deploy", "site/ppe", "--dry-run", str(folder)]) == 0
    return folder


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


class Api(BaseHTTPRequestHandler):
    def body(self):
        return self.rfile.read(int(self.headers["Content-Length"] or 0))

    def answer(self, content, status=200):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())


def test_the_folder_keeps_to_the_rules_for_a_space(space):
    card = yaml.safe_load((space / "README.md").read_text("utf-8").split("---")[1])
    required = (space / "requirements.txt").read_text().split()
    assert (card["sdk"], card["python_version"], card["app_file"]) == ("gradio", "3.12", "app.py")
    assert len(card["short_description"]) <= 60
    assert {"torch==2.11.0", f"gradio=={card['sdk_version']}"} <= set(required)
    assert not [line for line in required if line.startswith((".", "-", "spaces", "ppe"))]
    assert "GNU AFFERO" in (space / "LICENSE").read_text()
    assert "weights" not in (space / ".gitignore").read_text()  # without one, an upload obeys the Space's own
    assert {"ppe_core/inspector.py", "ppe_demo/app.css", "weights/super-sam.safetensors"} <= files_in(space)


def test_it_starts_under_the_real_zerogpu_library_and_answers_without_quota(space, serve, inspector, street, tmp_path):
    calls = []

    class ZeroGpu(Api):
        def do_GET(self):
            calls.append(self.path.partition("?")[0])
            self.answer({})

        def do_POST(self):
            calls.append(self.path.partition("?")[0])
            self.answer({"left": 0, "wait": 3600}, 429 if "schedule" in self.path else 200)

    folder = shutil.copytree(space, tmp_path / "space")
    with (folder / "ppe_core" / "results.py").open("a") as code:  # to tell that the folder's code runs, and not ours
        code.write("\nInspection.width = 1\n")
    environment = {
        "SPACES_ZERO_GPU": "true",
        "SPACES_ZERO_DEVICE_API_URL": serve(ZeroGpu),
        "ZEROGPU_OFFLOAD_DIR": str(tmp_path / "offload"),
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
    }
    log = (tmp_path / "log").open("w")
    with log, running([sys.executable, "app.py"], cwd=folder, env=environment, stderr=log) as (address, _):
        client = Client(address, verbose=False)
        answer = client.predict(handle_file(street), api_name="/check")
        assert client.predict(handle_file(street), "mask", "one-stage", api_name="/check")["people"]
    assert answer == inspector.check(street).to_dict() | {"source": "bus.jpg", "width": 1}
    assert "/startup-report" in calls
    assert "running on the CPU: ZeroGPU quota exceeded" in (tmp_path / "log").read_text("utf-8")
    assert not list(tmp_path.glob("cache/ppe/openvino/*")), "a model had to be converted"


def forking(duration):
    """As `spaces.GPU` calls: in a forked daemon, with pickled arguments and results."""

    def decorate(function):
        def call(*arguments):
            assert 0 < duration(*arguments) < 30
            context, sent = multiprocessing.get_context("fork"), pickle.dumps(arguments)
            results = context.Queue()
            context.Process(
                target=lambda: results.put((os.getpid(), function(*pickle.loads(sent)))), daemon=True
            ).start()
            forking.worker, result = results.get(timeout=120)
            return result

        return call

    return decorate


def every_job_in_a_fork(street, folder):
    """In a process of its own, which like ZeroGPU's has run no torch kernel before it forks."""
    import torch

    torch.set_num_threads(1)
    os.environ["GRADIO_TEMP_DIR"], real = str(folder), engine.Inspector
    engine.Inspector = lambda **options: real(**options | {"backend": "torch"})
    running_on = engine.Engine({}, forking)
    engine.log.warning = lambda *_: pytest.fail("a job fell back to the CPU")
    found = jobs.inspect(running_on, str(street), ["super-sam", "retinafacemask-light"])
    photos = [str(street), str(folder / "gone.jpg")]
    report, records = (job(running_on, photos, "super-sam", ["mask"]) for job in (jobs.report, jobs.records))
    clip = saved(folder / "a.mp4", encoded(standing(1.5)))
    events, out, _ = jobs.watch(running_on, str(clip), "super-sam", ["helmet"], Layout())
    assert found["super-sam"][0].people[1].items["helmet"].attention.cells.shape == (6, 6)
    assert ["error" in record for record in records] == [False, True]
    assert ("gone.jpg: deleted" in report.html(), "<img" in report.html()) == (True, True)
    assert (events[-1].violating, len(list(Video.open(out))), forking.worker != os.getpid()) == (1, 15, True)
    with pytest.raises(InputError, match="no model"):
        jobs.inspect(running_on, str(street), ["x"])


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="this system cannot fork")
def test_every_job_and_its_result_survive_pickling_and_a_fork(street, tmp_path):
    (
        process := multiprocessing.get_context("spawn").Process(target=every_job_in_a_fork, args=(street, tmp_path))
    ).start()
    process.join()
    assert process.exitcode == 0


def test_changing_the_policy_runs_no_model(street, monkeypatch):
    running_on = engine.Engine({})
    first, *_, kept = checked(running_on, str(street), "super-sam", ["helmet"], {})
    monkeypatch.setattr(running_on, "run", lambda *_: pytest.fail("the models ran again"))
    second, *_ = checked(running_on, str(street), "super-sam", ["mask"], kept)
    assert ("lack a hard hat" in first, "a mask" in second) == (True, True)
    assert "does not judge boots" in checked(running_on, str(street), "one-stage", ["helmet", "boots"], kept)[0]
    assert "deleted after 30 minutes" in checked(running_on, "swept.jpg", "super-sam", ["mask"], kept)[0]


def test_a_mistake_costs_no_quota(street, tmp_path, monkeypatch):
    running_on, clip = engine.Engine({}), saved(tmp_path / "a.mp4", encoded(standing(0.2)))
    monkeypatch.setenv("GRADIO_TEMP_DIR", str(tmp_path))
    monkeypatch.setattr(running_on, "run", lambda *_: pytest.fail("a job was started"))
    for job, arguments, message in [
        (jobs.inspect, (str(clip), ["super-sam"]), "not an image"),
        (jobs.report, ([str(street)], "super-sam", []), "at least one item"),
        (jobs.records, ([str(street)] * 501, "super-sam", ["mask"]), "limit of 500"),
        (jobs.watch, (str(clip), "super-sam", ["gloves"], Layout()), "does not judge gloves"),
        (jobs.watch, (__file__, "super-sam", ["mask"], Layout()), "not a video"),
    ]:
        with pytest.raises(InputError, match=message):
            job(running_on, *arguments)


@pytest.fixture
def hub(serve, tmp_path):
    """Has a Space with two files already, and keeps what it is told."""

    class Hub(Api):
        create_status = 200

        def do_GET(self):
            there = ("ppe_core/stale.py", "notes.md") if "/tree/" in self.path else ()
            self.answer([{"type": "file", "path": path, "size": 1, "oid": "a" * 40} for path in there])

        def do_POST(self):
            step = next(
                s for s in ("create", "hardware", "settings", "validate", "preupload", "commit") if s in self.path
            )
            lines = [json.loads(line) for line in self.body().splitlines()]
            self.told.setdefault(step, []).extend(lines)
            files = [{**file, "uploadMode": "regular", "shouldIgnore": False} for file in lines[0].get("files", [])]
            commit = {"commitUrl": f"{address}/spaces/site/ppe/commit/{'b' * 40}", "commitOid": "b" * 40}
            content = {"url": f"{address}/spaces/site/ppe", "stage": "BUILDING", "files": files, **commit}
            self.answer(content, self.create_status if step == "create" else 200)

        do_PUT = do_POST

        @staticmethod
        def deploy(*options, token="hf_test"):
            environment = os.environ | {"HF_ENDPOINT": address, "HF_TOKEN": token, "HF_HOME": str(tmp_path)}
            command = [sys.executable, "-m", "ppe_core", "deploy", "site/ppe", *options]
            return subprocess.run(
                command, env=environment | {"HF_HUB_DISABLE_XET": "1"}, capture_output=True, text=True
            )

    Hub.told, address = {}, serve(Hub)
    return Hub


@pytest.mark.parametrize(("exists", "options"), [(False, []), (True, ["--hardware", "t4-small", "--private"])])
def test_deploy_sets_the_hardware_and_uploads_the_dry_runs_files(hub, space, exists, options):
    hub.create_status, hardware = 409 if exists else 200, options[1] if options else "zero-a10g"
    done = hub.deploy(*options)
    assert (done.returncode, "/spaces/site/ppe" in done.stdout) == (0, True), done.stderr
    assert hub.told["create"][0].items() >= {"type": "space", "sdk": "gradio", "hardware": hardware}.items()
    assert (hub.told["hardware"], "settings" in hub.told) == ([{"flavor": hardware}], exists)
    changes = {
        kind: [line["value"] for line in hub.told["commit"] if line["key"] == kind] for kind in ("file", "deletedFile")
    }
    uploaded = {file["path"]: base64.b64decode(file["content"]) for file in changes["file"]}
    assert uploaded.keys() == files_in(space)
    assert [path for path, content in uploaded.items() if content != (space / path).read_bytes()] == []
    assert changes["deletedFile"] == [{"path": "ppe_core/stale.py"}]


@pytest.mark.parametrize(
    ("token", "status", "message"),
    [("", 200, "no Hugging Face token"), ("x", 401, "accept the token"), ("x", 402, "plan")],
)
def test_a_missing_token_or_plan_is_explained(hub, token, status, message):
    hub.create_status = status
    hub.do_GET = lambda self: self.answer({}, 404)
    done = hub.deploy(token=token)
    assert (done.returncode, message in done.stderr, "Traceback" in done.stderr) == (2, True, False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("ppe", "OWNER/SPACE"),
        ("a/b..c", "b..c"),
        ("a/b --hardware h9000", "unknown hardware"),
        ("a/b --dry-run .", "holds other files"),
    ],
)
def test_a_mistake_is_named(ppe, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(saved(tmp_path / "mine.txt", b"").parent)
    status, _, error = ppe("deploy", *arguments.split())
    assert (status, message in error, files_in(tmp_path)) == (2, True, {"mine.txt"})
