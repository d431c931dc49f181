"""What the users of a captured server did: enough to leave every kind of stored thing behind."""

import random
from pathlib import Path
from urllib.parse import urlencode

from damka.learn.puzzles import collection
from tests.releases.visitor import Visitor

VARIANTS = ("international", "russian")
IMPORTED = Path(__file__).with_name("games.pdn").read_text("utf-8")
PASSWORD = "длинный пароль 1"
# White has the shot c3-d4 here, so e1-f2 is a blunder with one clear answer.
SHOT = {"variant": "russian", "fen": "W:Wa1,c1,e1,g1,b2,d2,c3,h2:Bb8,d8,f8,h8,a7,c7,c5,g5"}
KINGS = {"international": "W:WK46,K47:BK1,K2", "russian": "W:WKa1,Kc1:BKb8,Kd8"}
BLACK_TO_MOVE = {"international": "B:W31,32,33,K46:B17,18,19", "russian": "B:Wa1,c1,Kg1:Bb8,d8,h6"}
ANALYSIS = '[Event "Разбор"]\n[GameType "25"]\n\n1. e3-f4 {%s} b6-a5 %s *'
SEARCHES = [
    {},
    {"order": "date"},
    {"limit": 3, "offset": 2},
    *({"player": player} for player in ("ёлкин", "BOARD", "first second", "учени")),
    *({"variant": variant} for variant in VARIANTS),
    *({"result": result} for result in ("white", "black", "draw", "none")),
    *({"source": source} for source in ("played", "imported", "analysis")),
    {"since": "1998-01-01", "until": "1998-12-31"},
    {"since": "2019-05-10", "until": "2021-03-14"},
    {"since": "2022-01-01"},
    SHOT,
]


class Story:
    """`games` and `facts` name what a test needs in order to go on where the users left off."""

    def __init__(self, client, public):
        self.client, self.public = client, public
        self.visitors, self.games, self.facts = {}, {}, {"imported": IMPORTED}
        self.failed_puzzles = []
        self.random = random.Random(1)

    def tell(self):
        pupil, other = self.arrive("pupil", "Ученица"), self.arrive("other")
        self.arrive("newcomer")
        for variant in VARIANTS:
            self.play_alone(pupil, variant)
            self.learn(pupil, variant)
        self.be_coached(pupil)
        self.keep_a_library(pupil)
        self.games["the other's"] = self.play(other, 2, variant="brazilian", level="novice")
        other.upload(IMPORTED)
        if self.public:
            self.play_friends(pupil, other)

    def arrive(self, role, name=None):
        """In public a guest, or with a name an account. Locally a profile."""
        visitor = Visitor(self.client)
        profile = visitor.get("/profile")
        if self.public and name:
            visitor.post("/account", {"name": name, "password": PASSWORD})
            self.facts.setdefault("account", {"name": name, "password": PASSWORD})
        elif not self.public and not self.visitors:
            visitor.ask("PATCH", f"/profiles/{profile['id']}", {"name": name})
        elif not self.public:
            visitor.ask("PUT", "/profile", visitor.post("/profiles", {"name": role}))
        self.visitors[role] = visitor
        return visitor

    def play(self, visitor, turns, **options):
        """Start a game and make so many random moves in it, or fewer if it ends."""
        game = visitor.start(**options)
        for _ in range(turns):
            view = visitor.settled(game)
            if view["status"] == "over":
                break
            visitor.move(game, self.random.choice(view["position"]["legal_moves"])["text"])
        visitor.settled(game)
        return game

    def play_alone(self, visitor, variant):
        for opponent in ("computer", "local"):
            usual = {"variant": variant, "opponent": opponent, "level": "novice"}
            games = {
                "finished": self.play(visitor, 400, **usual),
                "resigned": self.play(visitor, 3, **usual, color="black"),
                "drawn": self.play(visitor, 1, **usual, fen=KINGS[variant]),
                "unfinished": self.play(visitor, 4, **usual),
                "moveless": self.play(visitor, 0, **usual),
                "set up": self.play(visitor, 1, **usual, fen=BLACK_TO_MOVE[variant]),
            }
            assert visitor.get(f"/games/{games['finished']}")["status"] == "over"
            visitor.post(f"/games/{games['resigned']}/resign")
            assert visitor.post(f"/games/{games['drawn']}/draw")["outcome"]["winner"] is None
            self.games |= {f"{kind}, {opponent}, {variant}": game for kind, game in games.items()}
        visitor.review(self.games[f"resigned, computer, {variant}"])
        step = visitor.post(f"/reviews/{self.games[f'finished, local, {variant}']}/steps")
        assert 0 < step["done"] < step["total"]

    def be_coached(self, visitor):
        game = self.games["paused"] = visitor.start(**SHOT, level="novice", coach=True)
        visitor.move(game, "e1-f2")
        assert visitor.settled(game)["status"] == "paused"
        game = self.games["coached"] = visitor.start(variant="russian", level="novice", coach=True)
        visitor.move(game, "c3-d4")
        assert visitor.settled(game)["moves"][0]["grade"]

    def keep_a_library(self, visitor):
        assert visitor.upload(IMPORTED)["added"] == IMPORTED.count("[Event ")
        study, *_, annotated = visitor.get("/library/games?source=imported")["games"]
        visitor.review(study["id"])
        self.games |= {"imported": annotated["id"], "imported and reviewed": study["id"]}
        saved = visitor.post("/library/games", {"pdn": ANALYSIS % ("Черновик", "")})["id"]
        again = ANALYSIS % ("Чистовик", "(1... f6-e5 {Острее}) 2. f2-e3")
        visitor.ask("PUT", f"/library/games/{saved}", {"pdn": again})
        self.games["analysis"] = saved
        game = self.games["deleted"] = self.play(visitor, 2, level="novice")
        visitor.post(f"/games/{game}/resign")
        visitor.review(game)
        self.facts["before deletion"] = {
            path: visitor.look(path)
            for path in (f"/games/{game}", f"/reviews/{game}", f"/library/games/{game}/pdn")
        }
        self.facts["deletion"] = visitor.ask("DELETE", f"/library/games/{game}")

    def learn(self, visitor, variant):
        step = f"/course/{variant}/steps/board"
        for number, exercise in enumerate(visitor.get(step)["exercises"], 1):
            visitor.ask("PUT", f"{step}/{number}/squares", {"squares": exercise["squares"]})
        exercise = f"/course/{variant}/steps/two-for-one/1"
        line = [move["text"] for move in visitor.post(f"{exercise}/hint", {})["line"]]
        self.solve(visitor, f"{exercise}/answer", line)
        self.try_puzzle(visitor, variant, "path", solves=True)
        # Only a player whose own rating has settled moves the rating of a puzzle.
        while visitor.get(f"/progress?variant={variant}")["rating"]["provisional"]:
            self.try_puzzle(visitor, variant, "rated", solves=self.random.random() < 0.6)
        for mode in ("path", "rated"):
            self.failed_puzzles.append(self.try_puzzle(visitor, variant, mode, solves=False))

    def try_puzzle(self, visitor, variant, mode, solves):
        puzzle = visitor.get(f"/puzzles/next?variant={variant}&mode={mode}")["id"]
        if solves:
            self.solve(visitor, f"/puzzles/{puzzle}/moves", collection.find(puzzle).solution)
        else:
            visitor.post(f"/puzzles/{puzzle}/clue", {})
        return puzzle

    def solve(self, visitor, path, line):
        answers = (visitor.post(path, {"moves": line[:end]}) for end in range(1, len(line) + 1, 2))
        assert any(answer["result"] == "solved" for answer in answers)

    def play_friends(self, pupil, other):
        def begin(name, host, friend, moves, **options):
            game = self.games[name] = host.start(opponent="friend", **options)
            friend.post(f"/games/{game}/seat")
            for number, move in enumerate(moves):
                (host, friend)[number % 2].move(game, move)
            return game

        game = begin("friends, finished", pupil, other, ["e1-f2", "g5-h4", "f2-e3"], **SHOT)
        other.post(f"/games/{game}/resign")
        pupil.post(f"/games/{game}/rematch")
        self.games["friends, rematch"] = other.post(f"/games/{game}/rematch")["rematch_id"]
        other.move(self.games["friends, rematch"], "e1-f2")
        pupil.review(game)
        other.review(game)

        game = begin("friends, deleted by one", other, pupil, [None] * 2)
        pupil.post(f"/games/{game}/draw")
        other.post(f"/games/{game}/draw")
        pupil.review(game)
        self.facts["the other's deletion"] = other.ask("DELETE", f"/library/games/{game}")

        leaver = self.arrive("leaver", "Ушедший")
        begin("friends, left by one", leaver, pupil, [None] * 3, variant="russian")
        leaver.post("/account/deletion", {"password": PASSWORD})
        del self.visitors["leaver"]

        self.games["invitation"] = pupil.start(opponent="friend", color="black")
        clock = {"initial": 1800, "increment": 120}
        game = begin("friends, running", pupil, other, [None] * 5, clock=clock)
        pupil.post(f"/games/{game}/draw")

    def begin_with_master(self, visitor):
        game = self.games["owed"] = visitor.start(level="master")
        visitor.move(game, "31-26")
        visitor.settled(game)

    def leave_a_reply_owing(self, visitor):
        """Master thinks for long enough that the server can be killed before it has answered."""
        owed = visitor.move(self.games["owed"])
        assert owed["status"] == "thinking"
        self.facts["owed"] = [move["text"] for move in owed["moves"]]

    def answers(self, role):
        """All that the server shows a visitor, which includes its refusals of others' games."""
        visitor = self.visitors[role]
        paths = ["/profile", "/profiles", "/games", "/course", "/account/export", "/library/export"]
        paths += ["/library/export?source=imported", "/puzzles/next?mode=mistakes"]
        for variant in VARIANTS:
            paths += [f"{path}?variant={variant}" for path in ("/puzzles", "/progress")]
            paths.append(f"/library/moves?variant={variant}")
        paths += [f"/library/games?{urlencode(search)}" for search in SEARCHES]
        paths.append(f"/library/moves?{urlencode(SHOT)}")
        paths += [f"/puzzles/{puzzle}" for puzzle in self.failed_puzzles]
        for name, game in self.games.items():
            if role == "pupil" or "," not in name or name.startswith("friends"):
                paths += [f"/games/{game}", f"/reviews/{game}", f"/library/games/{game}/pdn"]
        for name in ("finished, computer, russian", "unfinished, local, international"):
            view = self.visitors["pupil"].get(f"/games/{self.games[name]}")
            position = urlencode({"variant": view["variant"], "fen": view["moves"][2]["fen"]})
            paths += [f"/library/games?{position}", f"/library/moves?{position}"]
        return {path: visitor.look(path) for path in paths}
