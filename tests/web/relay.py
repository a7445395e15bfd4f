"""A hall's network on loopback: it records every byte, and can go dead without a word."""

import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

from yarl import URL


class Relay(ThreadingTCPServer):
    daemon_threads, block_on_close = True, False

    def __init__(self, origin):
        super().__init__(("127.0.0.1", 0), _Line)
        self.port = URL(origin).port
        self.recorded = bytearray()
        self.working = threading.Event()
        self.working.set()
        self.deaf = False  # to the server alone
        self.era = 0
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.working.set()
        self.shutdown()
        self.server_close()

    def link(self, link):
        return str(URL(link).with_port(self.server_address[1]))

    def cut(self):
        """No connection that is open now will ever carry another byte, nor be closed."""
        self.working.clear()
        self.era += 1

    def mend(self):
        self.deaf = False
        self.working.set()


class _Line(BaseRequestHandler):
    def handle(self):
        self.server.working.wait()
        self.era = self.server.era
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.port)) as far:
            threading.Thread(target=self.carry, args=(far, self.request), daemon=True).start()
            self.carry(self.request, far)

    def carry(self, source, sink):
        relay = self.server
        with suppress(OSError):
            while data := source.recv(65536):
                relay.recorded += data
                if self.era == relay.era and not (relay.deaf and sink is self.request):
                    sink.sendall(data)
            if self.era == relay.era:
                sink.shutdown(socket.SHUT_WR)
