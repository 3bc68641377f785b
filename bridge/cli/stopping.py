"""Every way that a system asks a program to stop, so that the journal is closed first."""

import ctypes
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
# CTRL_CLOSE_EVENT, CTRL_LOGOFF_EVENT and CTRL_SHUTDOWN_EVENT. Ctrl+C and Ctrl+Break are signals.
_CONSOLE_ENDINGS = (2, 5, 6)


@dataclass(slots=True)
class Stop:
    requested: bool = False
    finished: threading.Event = field(default_factory=threading.Event)

    def on_signal(self, number: int, frame: object) -> None:
        self.requested = True

    def on_console_event(self, event: int) -> bool:
        """Windows calls this on a thread of its own, and ends the process when it returns."""
        if event not in _CONSOLE_ENDINGS:
            return False
        self.requested = True
        self.finished.wait()
        return True


@contextmanager
def stop_requests() -> Iterator[Stop]:
    stop = Stop()
    with ExitStack() as stack:
        for number in (each for each in signal.Signals if each.name in _SIGNALS):
            under_nohup = number.name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN
            if not under_nohup:
                stack.callback(signal.signal, number, signal.signal(number, stop.on_signal))
        if sys.platform == "win32":
            handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(stop.on_console_event)
            set_handler = ctypes.windll.kernel32.SetConsoleCtrlHandler
            set_handler(handler, True)
            stack.callback(set_handler, handler, False)
        stack.callback(stop.finished.set)
        yield stop
