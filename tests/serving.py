"""Runs `spielwerk serve` or `build --watch` as a user would."""

import json
import re
import signal
import subprocess
import sys
import urllib.request
from contextlib import contextmanager

PATIENCE = 60


class Running:
    def __init__(self, process):
        self.process = process
        self.output = ""

    def says(self, pattern):
        """Waits for the next line that matches."""
        for line in self.process.stdout:
            self.output += line
            if found := re.search(pattern, line):
                return found
        raise AssertionError(f"it ended without saying {pattern}:\n{self.output}")

    def open(self, path, **headers):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        return opener.open(urllib.request.Request(f"{self.address}{path}", headers=headers), timeout=PATIENCE)

    def get(self, path, **headers):
        with self.open(path, **headers) as response:
            return response.read().decode()

    def statuses(self, path):
        with self.open(f"/_events/{path}") as stream:
            yield from (json.loads(line[5:]) for line in stream if line.startswith(b"data:"))


@contextmanager
def running(*arguments, python=sys.executable, env=None):
    command = [python, "-m", "spielwerk", *arguments]
    with subprocess.Popen(
        command,
        env=env,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        # A shell's background job would inherit an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        try:
            run = Running(process)
            if arguments[0] == "serve":
                run.address = run.says(r"Serving (http://localhost:\d+)")[1]
            yield run
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in run.output + process.communicate(timeout=PATIENCE)[0]
            assert process.returncode == 0
        finally:
            process.kill()
