"""Fetches a catalogued set from GitHub, at its pinned commits."""

import io
import os
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.progress import MofNCompleteColumn, Progress

from ppe_core.data.catalogue import Photo, find, load
from ppe_core.errors import InputError
from ppe_core.render.terminal import STDERR

BATCH = 250  # files per request: few round trips, yet little is lost to an interruption
FETCH = ("fetch", "--quiet", "--no-tags", "--filter=blob:none", "origin")
SETTINGS = (
    "credential.helper=",  # GitHub asks for a password when a repository is gone
    "fetch.negotiationAlgorithm=noop",  # or the server takes having the commit for having its files
    "fetch.unpackLimit=1",
    "gc.auto=0",
    "maintenance.auto=false",
    "http.lowSpeedLimit=1",  # give up on a dead connection
    "http.lowSpeedTime=120",
)
UNATTENDED = {"GIT_TERMINAL_PROMPT": "0", "GIT_ASKPASS": "", "LC_ALL": "C"}  # no prompts, and messages in English
# Set inside git hooks, where they would point our commands at the user's own repository.
FOREIGN = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY")


class GitError(Exception):
    """Git failed. The message is its own reason."""


def download(name: str, root: Path, split: str | None = None, count: int | None = None) -> None:
    """Fetch the files of a set that `root` still lacks."""
    dataset = find(name)
    missing = dataset.missing(root, split, count)
    if not missing:
        return
    sources: dict[tuple[str, str], dict[Path, str]] = defaultdict(dict)
    for target, address in missing.items():
        sources[address.repo, address.commit][target] = address.path
    total = len(dataset.files(root, split, count))
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=STDERR, transient=True, disable=not STDERR.is_terminal) as progress:
        task = progress.add_task(name, total=total, completed=total - len(missing))
        for (repo, commit), files in sources.items():
            try:
                for _ in _copy(repo, commit, files, Path(root, name)):
                    progress.advance(task)
            except GitError as error:
                raise InputError(f"{name}: cannot download from github.com/{repo}: {error}") from error
            except OSError as error:
                raise InputError(f"{name}: cannot write to {root}: {error.strerror}") from error


def fetched(name: str, root: Path, split: str, count: int | None = None) -> list[Photo]:
    """A split's photos, or `count` of them, with their labels, downloaded if need be."""
    download(name, root, split, count)
    return load(name, root, split, count)


def _copy(repo: str, commit: str, files: dict[Path, str], folder: Path) -> Iterator[Path]:
    """Write each file of the commit to its target, and yield that."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".download-", dir=folder) as scratch:  # on the targets' disk, so renames are atomic
        clone, partial = Path(scratch), Path(scratch, "partial")
        blobs = _list_blobs(clone, repo, commit)
        if absent := [path for path in files.values() if path not in blobs]:
            raise GitError(f"commit {commit[:7]} has no {absent[0]}")
        targets = list(files)
        for start in range(0, len(targets), BATCH):
            batch = targets[start : start + BATCH]
            for target, content in zip(batch, _read_blobs(clone, [blobs[files[t]] for t in batch]), strict=True):
                target.parent.mkdir(parents=True, exist_ok=True)
                partial.write_bytes(content)
                partial.replace(target)
                yield target


def _list_blobs(clone: Path, repo: str, commit: str) -> dict[str, str]:
    """Fetch one commit without its files' contents, and return the object id of each path."""
    _git(clone, "init", "--bare", "--template=")
    _git(clone, "remote", "add", "origin", f"https://github.com/{repo}")
    _git(clone, *FETCH, "--depth=1", commit)
    rows = _git(clone, "ls-tree", "-r", "-z", commit).decode(errors="replace").split("\0")[:-1]
    return {path: facts.split()[2] for facts, path in (row.split("\t", 1) for row in rows)}


def _read_blobs(clone: Path, ids: list[str]) -> Iterator[bytes]:
    request = "\n".join(ids).encode() + b"\n"
    _git(clone, *FETCH, "--stdin", stdin=request)  # nothing to do if the server ignored the filter and sent everything
    reply = io.BytesIO(_git(clone, "cat-file", "--batch", stdin=request))
    while header := reply.readline().split():
        if header[1] != b"blob":
            raise GitError(f"the server did not send object {header[0].decode()}")
        yield reply.read(int(header[2]) + 1)[:-1]


def _git(clone: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    command = ["git", "--git-dir", str(clone), *(word for setting in SETTINGS for word in ("-c", setting)), *arguments]
    environment = {key: value for key, value in os.environ.items() if key not in FOREIGN} | UNATTENDED
    try:
        result = subprocess.run(command, input=stdin, capture_output=True, env=environment, check=False)
    except FileNotFoundError as error:
        raise GitError("git is not installed") from error
    if result.returncode:
        lines = result.stderr.decode(errors="replace").splitlines()
        reasons = (line.partition(": ")[2] for line in lines if line.startswith(("fatal: ", "error: ")))
        reason = next(reasons, f"git ended with status {result.returncode}")
        raise GitError("the repository is gone or private" if "could not read Username" in reason else reason)
    return result.stdout
