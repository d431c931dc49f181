"""One person's browser, which talks to a server through the HTTP API alone."""

import io
import json
import zipfile

from tests.fixtures.process import wait_for


class Visitor:
    """Keeps its own cookies, so that several visitors can share one HTTP client."""

    def __init__(self, client, cookies=()):
        self.client = client
        self.cookies = dict(cookies)

    def send(self, method, path, **options):
        self.client.cookies.clear()
        response = self.client.request(method, f"/api/v1{path}", headers=self.headers(), **options)
        self.cookies.update(response.cookies)
        return response

    def headers(self):
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}

    def ask(self, method, path, body=None):
        response = self.send(method, path, json=body)
        assert response.is_success, f"{method} {path}: {response.text}"
        return response.json() if response.content else None

    def get(self, path):
        return self.ask("GET", path)

    def post(self, path, body=None):
        return self.ask("POST", path, body)

    def look(self, path):
        """The answer to a GET, as plain data. Of an account's archive, that is its games."""
        response = self.send("GET", path)
        kind = response.headers["content-type"]
        if "zip" in kind:
            with zipfile.ZipFile(io.BytesIO(response.content)) as archive:
                return {"status": response.status_code, "pdn": archive.read("games.pdn").decode()}
        if "pdn" in kind:
            return {"status": response.status_code, "pdn": response.text}
        return {"status": response.status_code, "json": response.json()}

    def start(self, **options):
        return self.post("/games", options)["id"]

    def move(self, game, move=None):
        """Play this move, or the first legal one. Gives the game as it was acknowledged."""
        view = self.get(f"/games/{game}")
        move = move or view["position"]["legal_moves"][0]["text"]
        return self.post(f"/games/{game}/moves", {"number": len(view["moves"]) + 1, "move": move})

    def settled(self, game):
        """The game, once the computer and the coach have had their say."""
        return wait_for(
            lambda: (view := self.get(f"/games/{game}"))["status"] != "thinking" and view
        )

    def review(self, game):
        while (step := self.post(f"/reviews/{game}/steps"))["done"] < step["total"]:
            pass

    def upload(self, text):
        """Import a PDN file, and give the last report."""
        response = self.send("POST", "/library/import", content=text.encode())
        assert response.is_success, response.text
        return json.loads(response.text.splitlines()[-1])
