"""Follows the people in a video, and raises one alert per violation."""

from ppe_core.monitor.events import Alert, Event, Summary, Violation
from ppe_core.monitor.layout import Layout
from ppe_core.monitor.monitor import Moment, Monitor
from ppe_core.monitor.notify import Reminder, Webhook
from ppe_core.monitor.watching import Watch

__all__ = ["Alert", "Event", "Layout", "Moment", "Monitor", "Reminder", "Summary", "Violation", "Watch", "Webhook"]
