"""A local stand-in for GitHub's REST API, over a real git repository. Its pages hold two items."""

import base64
import json
import re
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

TOKEN = "test-token"
STAFF = "staff-bot"
REPO = "course/answers"


class GitHub(HTTPServer):
    def __init__(self, git):
        super().__init__(("127.0.0.1", 0), Handler)
        self.git = git
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.pulls, self.comments, self.statuses = {}, [], []
        self.requests = []  # Method, path and time.
        self.refusals = []  # Statuses and headers for the next requests.
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def push(self, number, sha, fork_deleted=False):
        head = {
            "sha": sha,
            "repo": None if fork_deleted else {"full_name": f"student{number}/answers"},
        }
        self.pulls[number] = {"number": number, "head": head, "user": {"login": f"student{number}"}}

    def comment(self, number, body, login=STAFF):
        self.comments.append(
            {"id": len(self.comments), "number": number, "body": body, "user": {"login": login}}
        )
        return self.comments[-1]

    def own_comments(self, number):
        return [
            c["body"] for c in self.comments if (c["number"], c["user"]["login"]) == (number, STAFF)
        ]

    def answer(self, method, path, body):
        match method, path.removeprefix(f"/repos/{REPO}").split("/")[1:]:
            case "GET", ["user"]:
                return {"login": STAFF}
            case "GET", ["pulls"]:
                return list(self.pulls.values())
            case "GET", ["pulls", number]:
                return self.pulls.get(int(number))
            case "GET", ["pulls", number, "files"]:
                names = self.git(
                    "diff", "--name-only", f"main...{self.pulls[int(number)]['head']['sha']}"
                )
                return [{"filename": name} for name in names.splitlines()]
            case "GET", ["git", "trees", sha]:
                lines = [
                    re.split(r"\s+", line, maxsplit=4)
                    for line in self.git("ls-tree", "-rl", sha).splitlines()
                ]
                keys = ("mode", "type", "sha", "size", "path")
                return {
                    "tree": [
                        dict(zip(keys, line, strict=True)) | {"size": int(line[3])}
                        for line in lines
                    ]
                }
            case "GET", ["git", "blobs", sha]:
                content = subprocess.check_output(["git", "cat-file", "blob", sha])
                return {"content": base64.encodebytes(content).decode()}
            case "GET", ["issues", number, "comments"]:
                return [each for each in self.comments if each["number"] == int(number)]
            case "POST", ["issues", number, "comments"] if len(body["body"]) <= 65_536:
                return self.comment(int(number), body["body"])
            case "PATCH", ["issues", "comments", id]:
                next(each for each in self.comments if each["id"] == int(id)).update(body)
                return {}
            case "POST", ["statuses", sha] if len(body["description"]) <= 140:
                self.statuses.append(body | {"sha": sha})
                return {}
        return None


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        url, server = urlsplit(self.path), self.server
        server.requests.append((self.command, url.path, time.time()))
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null")
        status, headers, answer = 200, {}, {}
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            status = 401
        elif server.refusals:
            status, headers = server.refusals.pop(0)
        elif (answer := server.answer(self.command, url.path, body)) is None:
            status = 404
        if isinstance(answer, list):
            page = int(parse_qs(url.query).get("page", ["1"])[0])
            if answer[2 * page :]:
                headers = {"Link": f'<{server.url}{url.path}?page={page + 1}>; rel="next"'}
            answer = answer[2 * page - 2 : 2 * page]
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    do_GET = do_POST = do_PATCH = respond

    def log_message(self, *_):
        pass
