"""serve.py FOLDER PORT: serves the folder to this machine alone, until Ctrl-C. Port 0 is any that is free."""
import functools
import http.server
import sys


def serve(folder: str, port: int) -> None:
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    try:
        server = http.server.ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError as error:
        sys.exit(f"cannot serve on port {port}: {error.strerror}; name another, as in ./run web 8001")
    print(f"The page is at http://localhost:{server.server_port}/ until you press Ctrl-C. Its files are in {folder}")
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    serve(sys.argv[1], int(sys.argv[2]))
