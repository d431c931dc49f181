import json

import pytest


class Library:
    """The library's routes, as the page calls them."""

    def __init__(self, client):
        self.client = client

    def send(self, text, **options):
        data = text.encode() if isinstance(text, str) else text
        return self.client.post("/api/v1/library/import", content=data, params=options)

    def add(self, text, **options):
        """Import a file, and give the last report."""
        response = self.send(text, **options)
        assert response.status_code == 200, response.text
        return json.loads(response.text.splitlines()[-1])

    def get(self, path, **query):
        response = self.client.get(f"/api/v1/library/{path}", params=query)
        assert response.status_code == 200, response.text
        return response

    def games(self, **query):
        return self.get("games", **query).json()["games"]

    def events(self, **query):
        return sorted(game["event"] for game in self.games(**query))

    def moves(self, **query):
        found = self.get("moves", **query).json()
        return found["games"], [tuple(move.values()) for move in found["moves"]]

    def play(self, moves, **options):
        """Play a game for both sides, and give its id."""
        game = self.client.post("/api/v1/games", json={"opponent": "local", **options}).json()
        for number, move in enumerate(moves.split(), 1):
            address = f"/api/v1/games/{game['id']}/moves"
            assert self.client.post(address, json={"number": number, "move": move}).is_success
        return game["id"]


@pytest.fixture
def library(client):
    return Library(client)


@pytest.fixture
def any_library(any_client):
    return Library(any_client)
