"""What programs can use of Damka, as plain data: its Python names and its commands."""

import inspect
from importlib import import_module

import typer

from damka import Board, Engine, Stop, cli, coach, pdn

MODULES = ("damka", "damka.pdn", "damka.coach")
# What docs/programmers/python.md, pdn.md and coach-method.md say of each kind of object.
MEMBERS = {
    "Board": "legal_moves push parse pop outcome draw_countdown fen start_fen moves turn variant "
    "pieces copy _repr_svg_",
    "Move": "path captured routes start end crowns",
    "Outcome": "winner reason",
    "Countdown": "reason half_moves",
    "Engine": "play analyse clear",
    "Analysis": "best score lines depth nodes seconds",
    "Line": "score moves",
    "Stop": "set",
    "Game": "tags variant start_fen result root mainline nodes board errors is_whole number line "
    "from_board set_result",
    "Node": "move parent children comment comment_before mark nags add add_line board",
    "GameError": "game line move cause code in_variation",
    "Verdict": "move grade best refutation better chances_before chances_after shot themes explain "
    "advise to_json from_json",
}
# Programs are handed these, and have no need to make them.
NOT_CONSTRUCTED = {"damka.Move", "damka.pdn.Node", "damka.pdn.GameError", "damka.coach.Verdict"}


def documented():
    """Every public name: `damka.pdn.read` of a module, and `Board.push` of an object."""
    exported = [f"{module}.{name}" for module in MODULES for name in import_module(module).__all__]
    return exported + [f"{kind}.{name}" for kind in MEMBERS for name in MEMBERS[kind].split()]


def names(wanted):
    """A description of each of these names that exists."""
    objects, found = _samples(), {}
    for name in wanted:
        owner, _, member = name.rpartition(".")
        holder = import_module(owner) if owner in MODULES else objects[owner]
        if hasattr(holder, member) and (owner not in MODULES or member in holder.__all__):
            found[name] = _described(name, getattr(holder, member))
    return found


def commands():
    """Each command by its words, with its arguments and flags."""

    def walk(words, command):
        yield words, {"parameters": [_option(parameter) for parameter in command.params]}
        for name, subcommand in getattr(command, "commands", {}).items():
            yield from walk(f"{words} {name}", subcommand)

    return dict(walk("damka", typer.main.get_command(cli._build(""))))


def _samples():
    board, engine = Board("russian"), Engine()
    analysis, game = engine.analyse(board, depth=1), next(iter(pdn.parse("1. c3-d4 d4-e5 *")))
    return {
        "Board": board,
        "Move": board.legal_moves[0],
        "Outcome": Board(fen="B:W32:B").outcome(),
        "Countdown": Board(fen="W:WK46:BK1").draw_countdown(),
        "Engine": engine,
        "Analysis": analysis,
        "Line": analysis.lines[0],
        "Stop": Stop(),
        "Game": game,
        "Node": game.root.children[0],
        "GameError": game.errors[0],
        "Verdict": coach.judge(board, "c3-d4", engine=engine, nodes=2000),
    }


def _described(name, value):
    if inspect.isclass(value) and issubclass(value, Exception):
        bases = [base.__name__ for base in value.__mro__]
        return {"kind": "error", "caught_as": sorted({"ValueError", "InvalidMoveError"} & {*bases})}
    if not callable(value) or name in NOT_CONSTRUCTED:
        return {"kind": "class" if inspect.isclass(value) else "value"}
    parameters = inspect.signature(value).parameters.values()
    return {"kind": "callable", "parameters": [_argument(each) for each in parameters]}


def _argument(parameter):
    return {
        "names": [] if parameter.kind == parameter.POSITIONAL_ONLY else [parameter.name],
        "positional": parameter.kind != parameter.KEYWORD_ONLY,
        "required": parameter.default is parameter.empty,
        "default": _choice(parameter.default),
    }


def _option(parameter):
    positional = parameter.param_type_name == "argument"
    return {
        "names": [] if positional else [*parameter.opts, *parameter.secondary_opts],
        "positional": positional,
        "required": parameter.required,
        "default": _choice(parameter.default),
        "takes_value": not getattr(parameter, "is_flag", False),
        "repeats": parameter.multiple or parameter.nargs == -1,
        "variable": parameter.envvar,
        "minimum": getattr(parameter, "min", None),
        "maximum": getattr(parameter, "max", None),
    }


def _choice(default):
    """A default that chooses what is done. One that is a number is tuning, which may change."""
    return default if isinstance(default, str | bool) else None
