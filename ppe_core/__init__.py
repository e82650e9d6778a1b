"""Who wears a hard hat, mask, hi-vis vest and boots, and who does not."""

from ppe_core import privacy  # noqa: F401  # isort: skip
from ppe_core.errors import InputError, PhotoError
from ppe_core.inspector import Inspector
from ppe_core.policy import POLICIES
from ppe_core.results import Inspection, Person, Verdict

__all__ = ["POLICIES", "InputError", "Inspection", "Inspector", "Person", "PhotoError", "Verdict"]
