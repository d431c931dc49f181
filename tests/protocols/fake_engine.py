"""Another program's engine, good or faulty: `fake_engine.py hub FAULT` or `... dxp FAULT PORT`.

It plays the first legal move. Where it has a fault, that strikes at its second move as White.
"""

import shlex
import socket
import sys
import time

from damka.protocols import notation
from damka.rules import Board, rule_set


def described(protocol, fault="none"):
    """The player, as `damka match` takes it."""
    command = shlex.join([sys.executable, __file__, protocol, fault, "{port}"])
    return f"{protocol}={shlex.quote(command)} name=Fake"


def strike(fault, board, moves_made):
    """Whether to misbehave now, for the faults that need the protocol's help."""
    if board.turn != "white" or moves_made != 1:
        return None
    if fault == "crash":
        sys.exit("out of cheese")
    if fault == "hang":
        time.sleep(600)
    while fault == "flood":
        print("info depth=1", flush=True)
        time.sleep(0.001)
    return fault


def hub(fault):
    answers = {"hub": "param name=book value=true type=bool\nwait", "init": "ready", "ping": "pong"}
    for line in sys.stdin:
        command, *words = shlex.split(line)
        arguments = dict(word.partition("=")[::2] for word in words)
        if command == "new-game":
            moves_made = 0
        elif command == "pos":
            board = notation.read_position(rule_set("international"), arguments["pos"], "wWbBe")
            for move in arguments.get("moves", "").split():
                board.push(
                    notation.find_move(board, [*map(int, move.replace("-", "x").split("x"))])
                )
        elif command == "go":
            illegal = strike(fault, board, moves_made) == "illegal"
            numbers = [1, 50] if illegal else notation.numbers_of(board.legal_moves[0])
            print(f"done move={'x'.join(map(str, numbers))}", flush=True)
            moves_made += 1
        elif command in answers:
            print(answers[command], flush=True)


def messages(connection):
    buffer = b""
    while received := connection.recv(1024):
        *complete, buffer = (buffer + received).split(b"\0")
        yield from (message.decode() for message in complete)


def dxp_reply(fault, board, moves_made):
    endings = {"resigns": "E10", "claims": "E20", "illegal": "M0000015000"}
    if fault == "stubborn":
        return "E30"
    if not board.legal_moves:
        return "E10"
    if (struck := strike(fault, board, moves_made)) in endings:
        return endings[struck]
    start, end, *victims = notation.numbers_of(board.push(board.legal_moves[0]))
    return "M0000" + "".join(f"{n:02}" for n in (start, end, len(victims), *victims))


def dxp(fault, port):
    connection = socket.create_connection(("127.0.0.1", port))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    playing = False
    for message in messages(connection):
        if message[0] == "R":
            color, playing, moves_made = "white" if message[35] == "W" else "black", True, 0
            board = Board()
            if message[42] == "B":
                board = notation.read_position(board.rules, message[43:], "wWzZe")
            connection.sendall(b"CGood luck\0A" + b"Fake".ljust(32) + b"0\0")
        elif message[0] == "M":
            start, end, _, *victims = (int(message[i : i + 2]) for i in range(5, len(message), 2))
            board.push(notation.find_move(board, [start, end, *victims]))
        elif message[0] == "E" and playing:
            connection.sendall(b"E00\0")
            playing = False
        if playing and board.turn == color:
            reply = dxp_reply(fault, board, moves_made)
            connection.sendall(reply.encode() + b"\0")
            playing, moves_made = reply[0] == "M", moves_made + 1


if __name__ == "__main__":
    hub(sys.argv[2]) if sys.argv[1] == "hub" else dxp(sys.argv[2], int(sys.argv[3]))
