"""Everything that the coach says, as templates. `grammar.Side` explains the verbs."""

from .texts import Language, Text

# How a line goes: `hero` gains and `victim` loses.
_LINES = {
    "capture": Text(
        en="{hero} {hero:takes/take} {taken} with {move}",
        ru="{hero} {hero:бьют/бьёте} {move} и {hero:забирают/забираете} {taken}",
    ),
    "sacrifice": Text(
        en="{hero} {hero:gives/give} up {given} with {move}, {victim} must capture, "
        "and {hero} {hero:takes/take} {taken}",
        ru="{hero} {hero:отдают/отдаёте} {given} ходом {move}, {victim} обязаны бить, "
        "и {hero} {hero:забирают/забираете} {taken}",
    ),
    "sacrifices": Text(
        en="{hero} {hero:gives/give} up {given}, starting with {move}; {victim} must capture "
        "each time, and {hero} {hero:takes/take} {taken}",
        ru="{hero} {hero:начинают/начинаете} с {move} и {hero:отдают/отдаёте} {given}; {victim} "
        "каждый раз обязаны бить, и {hero} {hero:забирают/забираете} {taken}",
    ),
    "pure-sacrifice": Text(
        en="{hero} {hero:plays/play} {move}, {hero:gives/give} up {given} and {outcome}",
        ru="{hero} {hero:играют/играете} {move}, {hero:жертвуют/жертвуете} {given} и {outcome}",
    ),
    "surrender": Text(
        en="after {moves} {victim} {victim:has/have} nothing better than to give up {given} "
        "with {move}",
        ru="после {moves} у {victim.of} нет ничего лучше, чем отдать {given} ходом {move}",
    ),
    "no-safe-move": Text(
        en="after {moves} {victim} {victim:has/have} no safe move left, "
        "and {victim:loses/lose} {given}",
        ru="после {moves} у {victim.of} не остаётся безопасных ходов, и приходится отдать {given}",
    ),
    "left-attacked": Text(
        en="{hero} {hero:ignores/ignore} the attack and {hero:plays/play} {move}; "
        "{victim} must capture, and {hero} {outcome}",
        ru="{hero} не {hero:уходят/уходите} из-под боя, а {hero:играют/играете} {move}; "
        "{victim} обязаны бить, и {hero} {outcome}",
    ),
    "captures": Text(
        en="{hero} {hero:captures/capture} {move}, {victim} must capture too, "
        "and in the end {hero} {outcome}",
        ru="{hero} {hero:бьют/бьёте} {move}, {victim} обязаны бить в ответ, "
        "и в итоге {hero} {outcome}",
    ),
    "attack": Text(
        en="{hero} {hero:plays/play} {move}, attacking the piece on {squares}, and {outcome}",
        ru="{hero} ходом {move} {hero:нападают/нападаете} на шашку {squares} и {outcome}",
    ),
    "fork": Text(
        en="{hero} {hero:plays/play} {move}, attacking {squares} at once, and {outcome}",
        ru="{hero} ходом {move} {hero:нападают/нападаете} сразу на {squares} и {outcome}",
    ),
    "one-move": Text(
        en="{hero} {hero:plays/play} {move} and {outcome}",
        ru="{hero} {hero:играют/играете} {move} и {outcome}",
    ),
    "plan": Text(
        en="{hero} {hero:starts/start} with {move} and in {moves} {outcome}",
        ru="{hero} {hero:начинают/начинаете} с {move} и за {moves} {outcome}",
    ),
    "after": Text(en="after {moves}, {story}", ru="после {moves} {story}"),
    "named": Text(en="{theme}: {story}", ru="{theme}: {story}"),
    "forced-by-majority": Text(
        en="the majority rule forces the capture {move}",
        ru="по правилу большинства приходится бить {move}",
    ),
    "stopped-king": Text(
        en="the king has to stop on {square}, as the pieces it has jumped are still on the board",
        ru="дамка вынуждена остановиться на {square}: побитые шашки ещё стоят на доске",
    ),
}

# How it ends.
_OUTCOMES = {
    "wins": Text(en="{hero:wins/win} {taken}", ru="{hero:выигрывают/выигрываете} {taken}"),
    "wins-back": Text(
        en="{hero:wins/win} back {taken}", ru="{hero:отыгрывают/отыгрываете} {taken}"
    ),
    "trades": Text(
        en="{hero:takes/take} {taken} for {given}",
        ru="{hero:забирают/забираете} {taken} за {given}",
    ),
    "pays": Text(en="{hero:gives/give} up {given}", ru="{hero:отдают/отдаёте} {given}"),
    "crowns": Text(en="{hero:gets/get} a king", ru="{hero:проходят/проходите} в дамки"),
    "blocks": Text(
        en="{hero:leaves/leave} {victim} without a move",
        ru="{hero:оставляют/оставляете} {victim.of} без ходов",
    ),
    "wipes-out": Text(en="{hero:wins/win} the game", ru="{hero:побеждают/побеждаете}"),
    "as-well": Text(en="{first}, and {second} too", ru="{first}, да ещё и {second}"),
    "but": Text(en="{first} but {second}", ru="{first}, зато {second}"),
    "then-crowns": Text(
        en=", then {hero:gets/get} a king", ru=", а затем {hero:проходят/проходите} в дамки"
    ),
    "both-crown": Text(
        en=", though {victim} {victim:crowns/crown} as well",
        ru=", хотя дамка появляется и у {victim.of}",
    ),
    "and-crowns": Text(en=", getting a king", ru=", проходя в дамки"),
    "and-blocks": Text(en="; {victim} {victim:has/have} no move left", ru="; ходов больше нет"),
    "and-wipes-out": Text(en=", which wins the game", ru=" — и партия окончена"),
    "but-recaptures": Text(
        en="; {victim} {victim:takes/take} {given} back",
        ru="; в ответ {victim} {victim:забирают/забираете} {given}",
    ),
    "but-crowns": Text(
        en=", though {victim} {victim:gets/get} a king",
        ru=", хотя {victim} {victim:проходят/проходите} в дамки",
    ),
    "to-win": Text(en="win {taken}", ru="выиграть {taken}"),
    "to-win-back": Text(en="win back {taken}", ru="отыграть {taken}"),
    "to-trap": Text(en="catch a king", ru="поймать дамку"),
    "to-crown": Text(en="break through to a king", ru="прорваться в дамки"),
    "to-finish": Text(en="win the game", ru="выиграть партию"),
}

# About a move of `side`, whose opponent is `other`.
_VERDICTS = {
    "forced": Text(en="the only legal move", ru="единственный возможный ход"),
    "best": Text(en="the best move", ru="лучший ход"),
    "good": Text(en="a good move", ru="хороший ход"),
    "already-lost": Text(
        en="the position was already lost, so this move changes little",
        ru="позиция уже была проиграна, и этот ход мало что меняет",
    ),
    "still-won": Text(
        en="there was a stronger move, but {side} {side:is/are} still winning",
        ru="был ход сильнее, но позиция у {side.of} по-прежнему выиграна",
    ),
    "found": Text(en="well spotted!", ru="отлично найдено!"),
    "took-but": Text(
        en="{side} {side:takes/take} {taken}, but {story}",
        ru="{side} {side:забирают/забираете} {taken}, но {story}",
    ),
    "missed-shot": Text(
        en="{side} missed a shot that would {prize}",
        ru="{side} не заметили удар, которым можно было {prize}",
    ),
    "missed-chance": Text(
        en="{side} missed the chance to {prize}", ru="{side} упустили возможность {prize}"
    ),
    "missed-too": Text(
        en="{side} also missed the chance to {prize}",
        ru="к тому же {side} упустили возможность {prize}",
    ),
    "idea": Text(en="the idea: {theme}", ru="идея: {theme}"),
    "now-lost-by-force": Text(
        en="after {move} {other} {other:wins/win} by force",
        ru="после {move} {other} форсированно {other:выигрывают/выигрываете}",
    ),
    "now-lost": Text(
        en="after {move} {side.of} position is very hard to hold",
        ru="после {move} у {side.of} очень тяжёлая позиция",
    ),
    "now-worse": Text(
        en="after {move} {other} {other:has/have} the better position",
        ru="после {move} позиция у {other.of} лучше",
    ),
    "still-worse": Text(
        en="{side} stood worse already, and after {move} the defence is harder still",
        ru="у {side.of} и так было хуже, а после {move} защищаться ещё труднее",
    ),
    "still-level": Text(
        en="the game is still about level, but after {move} {other.of} task is easier",
        ru="игра по-прежнему примерно равна, но после {move} задача {other.of} упрощается",
    ),
    "now-level": Text(
        en="this lets the advantage slip: after {move} the game is about level",
        ru="этот ход упускает перевес: после {move} игра примерно равна",
    ),
    "still-better": Text(
        en="{side} still {side:stands/stand} better, but after {move} the advantage is smaller",
        ru="у {side.of} по-прежнему лучше, но после {move} перевес уменьшается",
    ),
    "drawn": Text(en="this move ends the game in a draw", ru="после этого хода — ничья"),
    "better": Text(en="better is {move}", ru="сильнее {move}"),
}

_ADVICE = {
    "threat": Text(en="there is a threat!", ru="есть угроза!"),
    "idea-only-move": Text(en="there is only one legal move", ru="здесь возможен только один ход"),
    "idea-capture": Text(
        en="you must capture, but you have a choice. See what each capture leaves behind",
        ru="бить обязательно, но есть выбор. Посмотрите, что получится после каждого взятия",
    ),
    "idea-prize": Text(en="there is a way to {prize}", ru="здесь можно {prize}"),
    "idea-defend": Text(
        en="your opponent threatens to {prize}. Look for a defence",
        ru="соперник грозит {prize}. Найдите защиту",
    ),
    "idea-exchange": Text(en="an exchange will help you", ru="здесь полезен размен"),
    "idea-offer": Text(
        en="do not be afraid to let your opponent capture", ru="не бойтесь дать сопернику побить"
    ),
    "idea-attack": Text(
        en="attack one of your opponent's pieces", ru="нападите на шашку соперника"
    ),
    "idea-king": Text(en="find a better square for a king", ru="найдите дамке поле получше"),
    "idea-quiet": Text(
        en="play a quiet move that improves your position and gives nothing away",
        ru="сделайте тихий ход, который усилит позицию и ничего не подставит",
    ),
    "look-at-man": Text(en="look at the man on {square}", ru="посмотрите на шашку {square}"),
    "look-at-king": Text(en="look at the king on {square}", ru="посмотрите на дамку {square}"),
    "play": Text(en="play {move}", ru="сыграйте {move}"),
}

_REVIEWS = {
    "accuracy": Text(
        en="{side}: accuracy {accuracy}%, blunders {blunder}, mistakes {mistake}, "
        "inaccuracies {inaccuracy}",
        ru="{side}: точность {accuracy}%, зевков — {blunder}, ошибок — {mistake}, "
        "неточностей — {inaccuracy}",
    ),
}

PHRASES = _LINES | _OUTCOMES | _VERDICTS | _ADVICE | _REVIEWS


def phrase(key: str, language: Language, /, **values: object) -> str:
    return PHRASES[key][language].format(**values)
