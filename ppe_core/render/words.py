"""How verdicts are put in words and colours. A state always differs by its sign and word, never by colour alone."""

from ppe_core.policy import VIOLATIONS
from ppe_core.results import Inspection, Person, Verdict

GREEN, RED, SLATE = "#15803d", "#dc2626", "#5b6472"
STATUS = {True: ("compliant", GREEN), False: ("violation", RED), None: ("cannot tell", SLATE)}
NOUNS = {"helmet": "hard hat", "vest": "hi-vis vest"}
SIGNS = {"worn": "✓", "missing": "✗", "incorrect": "✗", "unknown": "?"}


def colour(verdict: Verdict, required: bool = True) -> str:
    """Red is kept for violations."""
    return GREEN if verdict.state == "worn" else RED if required and verdict.state in VIOLATIONS else SLATE


def detail(verdict: Verdict) -> str:
    return verdict.reason or f"{verdict.confidence:.0%}"


def faults(person: Person) -> list[str]:
    """Such as "no helmet" and "mask incorrect", for the required items."""
    states = {name: person.items[name].state for name in person.required}
    return [f"no {n}" if state == "missing" else f"{n} {state}" for n, state in states.items() if state in VIOLATIONS]


def headline(inspection: Inspection) -> str:
    statuses = [person.compliant for person in inspection.people]
    return tally(*map(statuses.count, (False, True, None)))


def tally(violating: int, compliant: int, undecided: int) -> str:
    if not (total := violating + compliant + undecided):
        return "No people found"
    counts = {"in violation": violating, "compliant": compliant, "undecided": undecided}
    return f"{total:,} {'person' if total == 1 else 'people'}: " + ", ".join(
        f"{n:,} {w}" for w, n in counts.items() if n
    )
