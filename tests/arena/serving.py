"""Bots on loopback: ours, and ones that misbehave."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer


@contextmanager
def running(server):
    thread = threading.Thread(target=server.serve_forever, args=(0.01,))
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.server_address[1]}"
    finally:
        server.shutdown()
        server.server_close()
        thread.join()


def reply(body, status=b"200 OK"):
    return b"HTTP/1.1 %b\r\nContent-Length: %d\r\n\r\n%b" % (status, len(body), body)


def misbehaving(respond):
    """Greets properly, and leaves every other answer to `respond(connection)`."""

    class Handler(BaseHTTPRequestHandler):
        timeout = 5

        def do_GET(self):
            self.wfile.write(reply(b'{"value": "hello"}'))

        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            with suppress(OSError):
                respond(self.connection)

    return running(ThreadingTCPServer(("127.0.0.1", 0), Handler))
