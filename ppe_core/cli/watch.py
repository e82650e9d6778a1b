"""Follow each person in a video, camera or stream, and raise one alert per violation."""

import json
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from ppe_core.cli.options import add_model_options, add_policy_options, model_options
from ppe_core.inspector import Inspector
from ppe_core.render.terminal import following, printable

EVENTS = "events.jsonl"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="VIDEO|URL|CAMERA", help="a file, an RTSP or HTTP address, or a number")
    parser.add_argument("--json", action="store_true", help="print one line of JSON per event")
    add_policy_options(parser)
    parser.add_argument("--dwell", type=float, metavar="S", help="seconds that a violation must last for an alert")
    parser.add_argument("--layout", type=Path, metavar="FILE.toml", help="zones, and a line to count crossings of")
    parser.add_argument("--out", type=Path, metavar="FILE.mp4", help="write an annotated video, with faces blurred")
    parser.add_argument("--show-faces", action="store_true", help="do not blur them")
    parser.add_argument("--report", type=Path, metavar="DIR", help="write the events, a summary and a chart here")
    parser.add_argument("--webhook", metavar="URL", help="post each alert here, as JSON")
    parser.add_argument("--remind", choices=("speech", "bell"), help="on an alert, through this computer's speaker")
    parser.add_argument("--cool-down", type=float, metavar="S", help="the least seconds between two reminders")
    add_model_options(parser)


def run(args: Namespace) -> int:
    from ppe_core.monitor import Alert, Reminder, Summary, Watch, Webhook
    from ppe_core.monitor.monitor import DWELL
    from ppe_core.monitor.notify import COOL_DOWN
    from ppe_core.render.events import sentence

    dwell = DWELL if args.dwell is None else args.dwell
    cool_down = COOL_DOWN if args.cool_down is None else args.cool_down
    with ExitStack() as stack:
        listeners: list[Callable[[Alert], None]] = []
        if args.remind:
            listeners.append(Reminder(args.remind == "speech", cool_down))
        if args.webhook:
            listeners.append(stack.enter_context(Webhook(args.webhook)))
        inspector = Inspector(args.require, policy=args.policy, **model_options(args))
        watch = Watch(args.source, inspector, dwell=dwell, layout=args.layout, out=args.out, blur=not args.show_faces)
        if args.report:
            from ppe_core.render.timeline import FILES, write_summary

            for name in (EVENTS, *FILES):
                watch.check_output(args.report / name)
            args.report.mkdir(parents=True, exist_ok=True)
            journal = stack.enter_context((args.report / EVENTS).open("w", encoding="utf-8"))
        if watch.source.is_live:
            print(f"Watching {watch.source.name}. Ctrl-C stops.", file=sys.stderr)
        else:
            stack.enter_context(following("Watching", lambda: watch.time, watch.source.seconds))
        interrupts = stack.enter_context(_stopping(watch.stop))
        violations, unheard = False, None
        for event in stack.enter_context(closing(iter(watch))):
            line = json.dumps(event.to_dict())
            if isinstance(event, Alert):
                for listener in listeners:
                    listener(event)
            if args.report:
                print(line, file=journal, flush=True)
            if isinstance(event, Summary):
                violations = event.violating > 0
                if args.report:
                    write_summary(event, args.report)
            try:
                print(line if args.json else "\n".join(map(printable, sentence(event).split("\n"))), flush=True)
            except OSError as error:  # the reader or the terminal is gone, but the files are still to be finished
                unheard = error
                watch.stop()
    if unheard:
        raise unheard
    return 130 if interrupts and not watch.source.is_live else int(violations and args.fail_on_violation)


@contextmanager
def _stopping(stop: Callable[[], None]) -> Iterator[list[int]]:
    """Have Ctrl-C, a service manager or a closed terminal call `stop`. Gives the signals that came."""
    came: list[int] = []

    def handle(number: int, _: object) -> None:
        came.append(number)
        stop()

    wanted = (number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP"))
    # `nohup` has SIGHUP ignored, and so it must stay.
    before = {
        n: signal.signal(n, handle) for n in wanted if n.name != "SIGHUP" or signal.getsignal(n) != signal.SIG_IGN
    }
    try:
        yield came
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
