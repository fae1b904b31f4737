"""measure.py COMMAND...: runs it, and prints its wall time, CPU time and peak memory, which Node cannot get."""

import json
import os
import subprocess
import sys
import time


def main(command: list[str]) -> None:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        errors = process.stderr.read() if process.stderr else ""
        _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    figures = {"wall": 1000 * wall, "cpu": 1000 * (usage.ru_utime + usage.ru_stime), "megabytes": peak_bytes / 1e6}
    print(json.dumps(figures | {"error": (errors or "killed") if status else None}))


if __name__ == "__main__":
    main(sys.argv[1:])
