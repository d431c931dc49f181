"""A player's side of one game, over HTTP."""

from contextlib import contextmanager

from tests.fixtures.process import wait_for


class Player:
    def __init__(self, client, game_id):
        self.client = client
        self.id = game_id
        self.path = f"/api/v1/games/{game_id}"

    @classmethod
    def start(cls, client, **options):
        response = client.post("/api/v1/games", json=options)
        assert response.status_code == 201, response.text
        return cls(client, response.json()["id"])

    def get(self, part=""):
        return self.client.get(self.path + part).json()

    def post(self, action, **body):
        """The game's view, or the problem."""
        return self.client.post(f"{self.path}/{action}", json=body or None).json()

    def play(self, *moves):
        view = self.get()
        for move in moves:
            view = self.post("moves", number=len(view["moves"]) + 1, move=move)
            assert "code" not in view, view
        return view

    def take_back(self):
        return self.post("takeback", half_moves=len(self.get()["moves"]))

    def settled(self):
        """The view once the computer and the coach have done."""
        return wait_for(lambda: (view := self.get())["status"] != "thinking" and view)

    @contextmanager
    def live(self):
        with self.client.websocket_connect(f"ws://localhost{self.path}/live") as socket:
            yield socket


def texts(view):
    return [move["text"] for move in view["moves"]]


def receive_until(socket, condition):
    while not condition(view := socket.receive_json()):
        pass
    return view
