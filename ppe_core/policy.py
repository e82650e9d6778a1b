"""A policy is the items that everyone must wear."""

from collections.abc import Collection, Iterable

from ppe_core.errors import InputError
from ppe_core.items import State

POLICIES = {
    "construction": ("helmet", "vest"),
    "industrial": ("helmet", "vest", "boots"),
    "transit": ("mask",),
}
DEFAULT_POLICY = "construction"
VIOLATIONS = ("missing", "incorrect")


def required_items(require: str | Iterable[str] | None, policy: str | None, known: Collection[str]) -> tuple[str, ...]:
    """The items named by `require` (a list, or names joined by commas) or by a preset."""
    if require is not None and policy is not None:
        raise InputError("give either the required items or a policy, not both")
    if require is None and policy is None:  # a user's own model may know other items
        return tuple(name for name in POLICIES[DEFAULT_POLICY] if name in known) or tuple(known)
    if policy is not None:
        require = POLICIES.get(policy.strip().lower())
    if require is None:
        raise InputError(f"unknown policy {policy!r}; choose from {', '.join(POLICIES)}")
    names = require.split(",") if isinstance(require, str) else require
    required = tuple(dict.fromkeys(name.strip().lower() for name in names if name.strip()))
    if not required:
        raise InputError(f"require at least one of {', '.join(known)}")
    if unknown := [name for name in required if name not in known]:
        raise InputError(f"unknown item {unknown[0]!r}; this model knows {', '.join(known)}")
    return required


def complies(states: Collection[State]) -> bool | None:
    """Judge the states of the required items. What cannot be seen is neither a violation nor a pass."""
    if any(state in VIOLATIONS for state in states):
        return False
    return None if "unknown" in states else True
