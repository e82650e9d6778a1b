"""Many photos' results together: rates per item, the worst photos, and the files to download or print."""

import csv
import heapq
import io
import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from html import escape
from pathlib import Path
from typing import Any

from ppe_core.errors import PhotoError
from ppe_core.media.files import write_text
from ppe_core.regions import Pixels
from ppe_core.render.drawing import annotate, blur_faces, scaled
from ppe_core.render.html import image_tag
from ppe_core.render.words import GREEN, RED, SLATE, STATUS, finding, finding_of, noun, shortfalls, wearing
from ppe_core.results import Inspection

FILES = ("report.html", "results.csv", "results.json")
MAX_PICTURES, PICTURE_SIDE = 24, 640
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")
SHARES = {"worn": ("✓ worn", GREEN), "not_worn": ("✗ not worn", RED), "unknown": ("? cannot tell", SLATE)}
CAVEAT = "An aid to people, not a certified safety system. Look at the photo before acting on a verdict."
STYLE = """<style>
.ppe-report { overflow-wrap: anywhere; print-color-adjust: exact; -webkit-print-color-adjust: exact }
.ppe-report h2 { font-size: 1.5em; font-weight: 700; line-height: 1.25; margin: 0 0 4px }
.ppe-report h3 { font-size: 1.15em; font-weight: 600; margin: 20px 0 8px; break-after: avoid }
.ppe-report .rate { margin: 10px 0; break-inside: avoid }
.ppe-report .rate p { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 16px; margin: 0 0 3px }
.ppe-report .bar { display: flex; gap: 2px; height: 22px; border-radius: 6px; overflow: hidden; background: #8883 }
.ppe-report .bar span { color: white; text-align: center; line-height: 22px; overflow: hidden; min-width: 3px }
.ppe-report .photos { display: grid; grid-template-columns: repeat(auto-fill, minmax(260px, 1fr)); gap: 16px }
.ppe-report figure { margin: 0; break-inside: avoid }
.ppe-report img { width: 100%; aspect-ratio: 4 / 3; object-fit: contain; background: #8882; border-radius: 8px }
.ppe-report small { display: block; opacity: 0.8 }
</style>"""
PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Protective equipment report</title>
<body style="font: 15px/1.45 system-ui, sans-serif; max-width: 960px; margin: 24px auto; padding: 0 16px">
{}<p><small>{}</small></p></body></html>
"""


@dataclass
class Report:
    """Keeps every photo's verdicts, but pictures of only the worst."""

    items: Sequence[str]
    required: Sequence[str]
    blur: bool = True
    _lines: list[str] = field(default_factory=list)  # of JSON, which takes a fifth of a dictionary's memory
    _errors: list[PhotoError] = field(default_factory=list)
    _statuses: Counter[bool | None] = field(default_factory=Counter)
    _states: Counter[tuple[str, str]] = field(default_factory=Counter)
    _worst: list[tuple[tuple[int, ...], str]] = field(default_factory=list)  # a heap

    @property
    def records(self) -> Iterator[dict[str, Any]]:
        return map(json.loads, self._lines)

    def add(self, inspection: Inspection, read: Callable[[], Pixels] | None = None) -> None:
        """`read` gives the photo of an inspection that has none, and is called only for the worst."""
        self._lines.append(json.dumps(inspection.to_dict()))
        statuses = Counter(person.compliant for person in inspection.people)
        self._statuses += statuses
        self._states.update((name, wearing(v.state)) for p in inspection.people for name, v in p.items.items())
        rank = (statuses[False], shortfalls(inspection).total(), statuses[None], -len(self._lines))
        if (room := len(self._worst) < MAX_PICTURES) or rank > self._worst[0][0]:
            with suppress(PhotoError):  # deleted since it was checked
                figure = self._figure(replace(inspection, pixels=read()) if read else inspection)
                (heapq.heappush if room else heapq.heapreplace)(self._worst, (rank, figure))

    def add_error(self, error: PhotoError) -> None:
        self._lines.append(json.dumps(error.to_dict()))
        self._errors.append(error)

    def html(self) -> str:
        errors = [f"<li>{escape(str(error))}</li>" for error in self._errors]
        checked = len(self._lines) - len(errors)
        lacking = Counter({name: self._states[name, "not_worn"] for name in self.required})
        shown = f"The worst {len(self._worst)} photos" if checked > len(self._worst) else "Photos, worst first"
        title = finding(self._statuses, lacking, self.required) if checked else "No photo could be checked"
        parts = [
            f"<h2>{escape(title)}</h2>",
            f"<p>Photos checked: {checked:,}. Required: {escape(', '.join(map(noun, self.required)))}.</p>",
            f"<h3>Could not be checked</h3><ul>{''.join(errors)}</ul>" if errors else "",
        ]
        if checked:
            figures = "".join(figure for _, figure in sorted(self._worst, reverse=True))
            parts += ["<h3>Who wears what</h3>", *map(self._rate, self.items)]
            parts += [f'<h3>{shown}</h3><div class="photos">{figures}</div>']
        return f'{STYLE}<div class="ppe-report">{"".join(parts)}</div>'

    def write(self, paths: Sequence[Path]) -> None:
        """To a path for each of `FILES`."""
        details = (f"{name}{detail}" for name in self.items for detail in ("", "_confidence", "_reason"))
        columns = ["photo", "person", "status", "x0", "y0", "x1", "y1", *details]
        writer = csv.DictWriter(table := io.StringIO(), columns, lineterminator="\n")
        writer.writeheader()
        writer.writerows(row for record in self.records for row in _rows(record))
        page = PAGE.format(self.html(), CAVEAT + " Faces that were found are blurred." * self.blur)
        # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
        for path, text in zip(paths, (page, f"\ufeff{table.getvalue()}", f"[{', '.join(self._lines)}]"), strict=True):
            write_text(path, text)

    def _figure(self, inspection: Inspection) -> str:
        small = scaled(inspection, PICTURE_SIDE)
        if self.blur:
            small = replace(small, pixels=blur_faces(small.pixels, [p.head or p.box for p in small.people]))
        caption = f"<b>{escape(finding_of(inspection))}</b><small>{escape(inspection.source)}</small>"
        return f"<figure>{image_tag(annotate(small), 'The annotated photo')}<figcaption>{caption}</figcaption></figure>"

    def _rate(self, item: str) -> str:
        counts = {share: self._states[item, share] for share in SHARES}
        seen, required = counts["worn"] + counts["not_worn"], item in self.required
        rate = f"{100 * counts['worn'] // seen}% of those seen wear it" if seen else "never seen"
        title = f"<span><b>{escape(noun(item).capitalize())}</b>{'' if required else ' (not required)'}: {rate}</span>"
        legend = " · ".join(f"{SHARES[share][0]} {count:,}" for share, count in counts.items())
        bars = "".join(
            f'<span style="flex: {count}; background: {colour}">{label[0]}</span>'
            for (label, colour), count in zip(SHARES.values(), counts.values(), strict=True)
            if count
        )
        style = "" if required else ' style="opacity: 0.45"'
        return f'<div class="rate"><p>{title}<span>{legend}</span></p><div class="bar"{style}>{bars}</div></div>'


def _rows(record: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """One per person, or one that says why there is none."""
    name = record["source"]
    photo = f"'{name}" if name.lstrip(" ").startswith(FORMULA_STARTS) else name  # or a spreadsheet would run it
    if not record.get("people"):
        yield {"photo": photo, "status": record.get("error", "no people found")}
    for number, person in enumerate(record.get("people", ()), 1):
        row = {"photo": photo, "person": number, "status": STATUS[person["compliant"]][0]}
        row |= zip(("x0", "y0", "x1", "y1"), person["box"], strict=True)
        for item, verdict in person["items"].items():
            row[item] = verdict["state"]
            row |= {f"{item}_{detail}": verdict.get(detail) for detail in ("confidence", "reason")}
        yield row
