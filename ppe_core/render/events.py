"""A monitor's events in words."""

from datetime import timedelta

from ppe_core.monitor.events import Alert, Event, Summary, Violation
from ppe_core.render.words import noun, tally


def clock(seconds: float) -> str:
    return str(timedelta(seconds=int(seconds)))


def sentence(event: Event) -> str:
    if isinstance(event, Summary):
        return "\n".join([f"{summary_headline(event)}, in {clock(event.seconds)}", *details(event)])
    assert isinstance(event, Alert | Violation)
    what = f"{noun(event.item)} not worn" + (f" in {event.zone}" if event.zone else "")
    if isinstance(event, Alert):
        return f"{event.time or clock(event.start_s)}  ALERT  person {event.person}: {what}"
    seconds = event.end_s - event.start_s
    return f"{event.time or clock(event.end_s)}  ended  person {event.person}: {what}, for {seconds:.1f} s"


def summary_headline(summary: Summary) -> str:
    return tally(summary.violating, summary.compliant, summary.unknown)


def details(summary: Summary) -> list[str]:
    lines = [f"Crossed the line: {summary.flow['in']} in, {summary.flow['out']} out"] if summary.flow else []
    for item, people in summary.items.items():
        if summary.people:
            unseen = f", {people['unknown']} not seen" if people["unknown"] else ""
            lines.append(f"{noun(item)}: {people['worn']} worn, {people['not_worn']} not{unseen}")
    return lines
