"""Passes alerts on, to a webhook or a loudspeaker. Neither ever makes the video wait."""

import logging
import queue
import shutil
import subprocess
import sys
import threading
import time
from math import inf
from typing import Self

import requests

from ppe_core.errors import InputError
from ppe_core.monitor.events import Alert
from ppe_core.render.words import noun

log = logging.getLogger(__name__)

TIMEOUT = 3.0  # seconds for each try, and for the last alerts at the end
PAUSES = (0, 0.5, 1, 2, 4)  # seconds before each try
PASSING = (408, 429, 500, 502, 503, 504)  # statuses worth another try
BACKLOG = 1000  # alerts; more are dropped
COOL_DOWN = 30.0  # seconds
POWERSHELL = (
    "Add-Type -AssemblyName System.Speech; "
    "(New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())"
)
VOICES = (["say"], ["espeak-ng"], ["espeak"], ["powershell", "-NoProfile", "-Command", POWERSHELL])  # all read stdin


class Webhook:
    """Posts each alert as JSON, in order, from a thread. The address is often a secret, so no message shows it."""

    def __init__(self, address: str) -> None:
        self._address, self._session = address, requests.Session()
        try:
            self._session.get_adapter(str(requests.Request("POST", address).prepare().url))
        except requests.RequestException:
            raise InputError("the webhook's address must be like https://host/path") from None
        self._waiting: queue.SimpleQueue[Alert | None] = queue.SimpleQueue()
        self.given = self.delivered = 0
        self._thread = threading.Thread(target=self._deliver, daemon=True)
        self._thread.start()

    def __call__(self, alert: Alert) -> None:
        self.given += 1
        if self._waiting.qsize() < BACKLOG:
            self._waiting.put(alert)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._waiting.put(None)
        before = -1
        while self._thread.is_alive() and before < (before := self.delivered):  # for as long as some get through
            self._thread.join(TIMEOUT)
        if lost := self.given - self.delivered:
            log.warning("%d of %d alerts did not reach the webhook", lost, self.given)

    def _deliver(self) -> None:
        while alert := self._waiting.get():
            if failure := self._post(alert):
                log.warning("the webhook did not take the alert for person %d: %s", alert.person, failure)
            else:
                self.delivered += 1

    def _post(self, alert: Alert) -> str | None:
        """Returns what went wrong. Not with urllib3's `Retry`, which logs the address."""
        for pause in PAUSES:
            time.sleep(pause)
            try:
                # A redirect would turn the POST into a GET, and the alert would be lost without a sign.
                with self._session.post(
                    self._address, json=alert.to_dict(), timeout=TIMEOUT, allow_redirects=False, stream=True
                ) as reply:
                    failure = f"status {reply.status_code}" if reply.status_code >= 300 else None
                    if reply.status_code not in PASSING:
                        break
            except requests.RequestException as error:
                failure = type(error).__name__
        return failure


class Reminder:
    """Speaks an alert with the system's voice, or rings the terminal's bell, and then keeps quiet for a while."""

    def __init__(self, spoken: bool = True, cool_down: float = COOL_DOWN) -> None:
        if not 0 <= cool_down < inf:
            raise InputError(f"the cool-down must be 0 seconds or more, not {cool_down}")
        self._voice = next((voice for voice in VOICES if spoken and shutil.which(voice[0])), None)
        if spoken and not self._voice:
            raise InputError("no voice is installed: install espeak-ng, or ring the bell instead")
        self._cool_down, self._last, self._speaking = cool_down, -inf, threading.Thread()

    def __call__(self, alert: Alert) -> None:
        if time.monotonic() - self._last < self._cool_down or self._speaking.is_alive():
            return
        self._last = time.monotonic()
        if self._voice:
            words = f"Please wear your {noun(alert.item)}."
            self._speaking = threading.Thread(target=_speak, args=(self._voice, words))
            self._speaking.start()
        else:
            print("\a", end="", file=sys.stderr, flush=True)


def _speak(voice: list[str], words: str) -> None:
    if subprocess.run(voice, input=words, text=True, capture_output=True, check=False).returncode:
        log.warning("%s could not speak the reminder", voice[0])
