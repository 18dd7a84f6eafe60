"""A virtual board on a pseudo-terminal, served from a thread, for the tests that use a port."""

import subprocess
import sys
import threading
import time
from concurrent.futures import Future

from dicetower.sim.server import Server


class Served:
    def __init__(self, party, speed=4, **how):
        self.party = party
        self.server = Server(party, speed, **how)
        self.port = self.server.port
        self._thread = threading.Thread(target=self.server.run)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.server.running = False
        self._thread.join()

    def call(self, job):
        """Run `job(party)` in the thread that owns the board."""
        future = Future()

        def guarded(party):
            try:
                future.set_result(job(party))
            except Exception as error:
                future.set_exception(error)

        self.server.jobs.put(guarded)
        return future.result(60)

    def tree(self):
        code = """
import os
def walk(path):
    if not os.stat(path)[0] & 0x4000:
        return [path[1:]]
    return [found for name in os.listdir(path) for found in walk(path.rstrip("/") + "/" + name)]
reply(walk("/"))
"""
        return set(self.call(lambda party: party.board.probe(code)))

    def mpremote(self, *words):
        command = [sys.executable, "-m", "mpremote", "connect", self.port, *words]
        return subprocess.run(
            command, capture_output=True, text=True, timeout=60, check=True
        ).stdout

    def wait_for(self, text):
        for _ in range(600):
            if self.call(lambda party: any(text in line for _, line in party.board.lines)):
                return True
            time.sleep(0.05)
        return False
