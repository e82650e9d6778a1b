"""One person's one item over time: many verdicts gathered into a state that a blink does not change."""

from collections import defaultdict
from math import exp

from ppe_core.items import State
from ppe_core.results import Verdict

MEMORY = 1.0  # seconds in sight after which a verdict's weight has fallen to 1/e
OVERTURN = 2  # times the weight of the held state, which another needs to replace it
SETTLED = 0.4  # seconds of weight by which the held state leads


class Belief:
    def __init__(self) -> None:
        self.verdict = Verdict("unknown", reason="unsure")
        self.since = 0.0  # when the verdicts that led to the held state began
        self.latest: State = "unknown"
        self.glimpsed = False  # by a first verdict, which a second must confirm
        self._latest_since = self._last_sight = 0.0
        self._weights: dict[State, float] = defaultdict(float)

    @property
    def state(self) -> State:
        return self.verdict.state

    @property
    def settled(self) -> bool:
        return self.latest == self.state and 2 * self._weights[self.state] - sum(self._weights.values()) > SETTLED

    def add(self, verdict: Verdict, time: float, seconds: float) -> None:
        """Weigh a verdict that stands for so many `seconds`. What is out of sight stays as it was last seen."""
        self.glimpsed = False
        if verdict.confidence is None:
            self.latest = self.state
            if self.state == "unknown":
                self.verdict = Verdict("unknown", reason=verdict.reason)
            return
        if self.state == "unknown" and time - self._last_sight > MEMORY:  # blinks far apart do not add up
            self._weights.clear()
        confirmed, self._last_sight = self._weights[verdict.state] > 0, time
        self.glimpsed = self.state == "unknown" and not confirmed
        for state in self._weights:
            self._weights[state] *= exp(-seconds / MEMORY)
        self._weights[verdict.state] += seconds * verdict.confidence
        if verdict.state != self.latest:
            self.latest, self._latest_since = verdict.state, time
        if confirmed and self._weights[verdict.state] > OVERTURN * self._weights[self.state]:
            self.verdict, self.since = Verdict(verdict.state, verdict.confidence), self._latest_since
