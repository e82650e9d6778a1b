"""Rewrites the tables of results.md from the measured files: `python docs/tables.py`."""

import re
from pathlib import Path

from ppe_core.evaluation.measured.tables import markdown

PAGE = Path(__file__).with_name("results.md")
TABLE = re.compile(r"(<!-- ([\w-]+) -->\n)(?:\|.*\n)*")


def rewritten() -> str:
    return TABLE.sub(lambda found: found[1] + markdown(found[2]), PAGE.read_text("utf-8"))


if __name__ == "__main__":
    PAGE.write_text(rewritten(), "utf-8")
