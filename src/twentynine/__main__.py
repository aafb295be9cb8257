"""Where the command starts. It imports next to nothing until Ctrl-C is taken care of."""

import os
import sys

_INTERRUPTED = 130


def main() -> None:
    try:
        _run()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _run() -> None:
    import signal

    # Code that is being imported may swallow a KeyboardInterrupt, or turn it into another error.
    before = signal.getsignal(signal.SIGINT)
    if before is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda number, frame: os._exit(_INTERRUPTED))
    from twentynine.cli import app

    signal.signal(signal.SIGINT, before)
    app.main()


if __name__ == "__main__":
    main()
