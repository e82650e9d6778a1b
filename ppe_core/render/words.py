"""How verdicts are put in words and colours. A state always differs by its sign and word, never by colour alone."""

from collections import Counter
from collections.abc import Sequence

from ppe_core.items import State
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
    """Such as "no hard hat" and "mask incorrect", for the required items."""
    states = {name: person.items[name].state for name in person.required}
    return [
        f"no {noun(n)}" if state == "missing" else f"{n} {state}" for n, state in states.items() if state in VIOLATIONS
    ]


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


def noun(item: str) -> str:
    return NOUNS.get(item, item)


def wearing(state: State) -> str:
    return "not_worn" if state in VIOLATIONS else state


def shortfalls(inspection: Inspection) -> Counter[str]:
    """How many people lack each required item."""
    return Counter(name for p in inspection.people for name in p.required if p.items[name].state in VIOLATIONS)


def finding_of(inspection: Inspection) -> str:
    required = inspection.people[0].required if inspection.people else ()
    return finding(Counter(person.compliant for person in inspection.people), shortfalls(inspection), required)


def finding(statuses: Counter[bool | None], lacking: Counter[str], required: Sequence[str]) -> str:
    """Such as "2 of 5 people lack a hard hat, and 1 lacks a hi-vis vest"."""
    if not (total := statuses.total()):
        return "No people found"

    def among(count: int) -> str:
        return f"{count:,} of {total:,} people" if total > 1 else "1 person"

    clauses = [
        f"{f'{count:,}' if rank else among(count)} {'lacks' if count == 1 else 'lack'} {_one(name)}"
        for rank, (name, count) in enumerate((+lacking).most_common())
    ]
    if clauses and total == 1:
        return f"1 person lacks {_listed(list(map(_one, +lacking)), ' and ')}"
    if clauses:
        return _listed(clauses, ", and ")
    if statuses[None]:
        return f"No violation seen, but {among(statuses[None])} cannot be judged"
    everyone = {1: "1 person wears", 2: "Both people wear"}.get(total, f"All {total:,} people wear")
    return f"{everyone} {_listed(list(map(_one, required)), ' and ')}"


def _one(item: str) -> str:
    return noun(item) if item.endswith("s") else f"{'an' if noun(item)[0] in 'aeiou' else 'a'} {noun(item)}"


def _listed(phrases: list[str], last: str) -> str:
    return last.join(filter(None, [", ".join(phrases[:-1]), phrases[-1]]))
