"""Groups a worker with the processes that its bots start, so that they all end together."""

import os
import signal
import sys
from contextlib import suppress

if sys.platform == "win32":
    import ctypes

    _EXTENDED_LIMIT_INFORMATION, _KILL_ON_JOB_CLOSE = 9, 0x2000

    def start_group() -> None:
        """Joins a Windows job object, which kills its processes when this one ends."""
        kernel, pointer = ctypes.WinDLL("kernel32"), ctypes.c_void_p
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = pointer
        job = pointer(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION as 32-bit words. The fifth is LimitFlags.
        limits = (ctypes.c_uint32 * (36 if ctypes.sizeof(pointer) == 8 else 28))()
        limits[4] = _KILL_ON_JOB_CLOSE
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMIT_INFORMATION, limits, size)
        kernel.AssignProcessToJobObject(job, pointer(kernel.GetCurrentProcess()))

    def kill_group(leader: int) -> None:
        """Does nothing, since the job object kills the group when its leader ends."""

else:

    def start_group() -> None:
        """Starts a new session. A mere process group could not read the terminal."""
        os.setsid()

    def kill_group(leader: int) -> None:
        # macOS gives PermissionError for a group of zombies.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)
