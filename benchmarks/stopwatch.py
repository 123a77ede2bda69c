"""Run a command, and print its output, seconds and peak memory as JSON.

It is a process of its own because a child's peak memory starts from its parent's.
"""

import json
import resource
import subprocess
import sys
import time

if __name__ == "__main__":
    started = time.perf_counter()
    finished = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, text=True)
    seconds, usage = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    peak_mb = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    print(json.dumps({"printed": finished.stdout, "seconds": seconds, "peak_mb": peak_mb}))
    sys.exit(finished.returncode)
