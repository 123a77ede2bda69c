"""The backend as a child process."""

import json
import subprocess
import sys
import time


def start_cli(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([sys.executable, "-m", "crownsight", *map(str, arguments)], **pipes | options)


class WorkerProcess(subprocess.Popen):
    def __init__(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        super().__init__([sys.executable, "-m", "crownsight.worker"], **pipes)

    def send(self, **message):
        print(json.dumps(message, default=str), file=self.stdin, flush=True)

    def until(self, wanted=lambda event: False):
        """The first event that is wanted or that ends the job."""
        events = map(json.loads, self.stdout)
        return next(event for event in events if event["event"] != "progress" or wanted(event))

    def __exit__(self, *error):
        self.kill()
        super().__exit__(*error)


def wait_until(condition, patience_s=120):
    deadline = time.monotonic() + patience_s
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return value
