"""What the terminal shows: an inspection as a table, and progress."""

import sys
from collections.abc import Callable, Iterable
from typing import TypeVar

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress import MofNCompleteColumn, Progress, track
from rich.table import Column, Table
from rich.text import Text

from ppe_core.render.words import STATUS, colour, detail, headline
from ppe_core.results import Inspection

Step = TypeVar("Step")
STDERR = Console(stderr=True)  # one for all, so that a bar within a bar is drawn below it


def progress(steps: Iterable[Step], title: str) -> Iterable[Step]:
    return track(steps, title, console=STDERR, transient=True, disable=not STDERR.is_terminal)


def following(title: str, done: Callable[[], float], total: float) -> Live:
    """A context with a bar that keeps asking how much is `done`. What is printed to the terminal goes above it."""
    bar = Progress()
    task = bar.add_task(title, total=total or None)

    def updated() -> RenderableType:
        bar.update(task, completed=done())
        return bar if STDERR.is_terminal else Group()

    return Live(get_renderable=updated, console=STDERR, transient=True, redirect_stdout=sys.stdout.isatty())


class _Output(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with 1, which stands for violations


def standard_output() -> Console:
    """On a terminal with a bar, what it prints goes above the bar. A line in a pipe is never folded."""
    if sys.stdout.isatty():
        return STDERR if STDERR.is_terminal else _Output(file=sys.stdout)
    return _Output(file=sys.stdout, width=1000)


def follow_training(steps: Iterable[tuple[int, float]], total: int, device: str) -> None:
    """Take the steps, and show the latest one's loss."""
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=STDERR) as bar:
        task = bar.add_task(f"Training on {device}", total=total)
        for step, loss in steps:
            bar.update(task, completed=step, description=f"Training on {device}, loss {loss:.3f}")


def printable(text: str) -> str:
    """A file's name may hold line breaks and terminal escapes."""
    return "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)


def report(inspection: Inspection) -> Group:
    title = Text.assemble((printable(inspection.source), "bold"), f": {headline(inspection)}")
    if not inspection.people:
        return Group(title, "")
    first = inspection.people[0]
    title.append(f" (required: {', '.join(first.required)})")
    table = Table(Column("#", justify="right"), "status", *(Column(Text(name)) for name in first.items), box=None)
    for number, person in enumerate(inspection.people, 1):
        cells = (
            Text(f"{verdict.state} ({detail(verdict)})", colour(verdict, name in person.required))
            for name, verdict in person.items.items()
        )
        table.add_row(str(number), Text(*STATUS[person.compliant]), *cells)
    return Group(title, table, "")
