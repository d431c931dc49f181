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
        en="starting with {move}, {hero} {hero:gives/give} up {given}; {victim} must capture "
        "each time, and {hero} {hero:takes/take} {taken}",
        ru="начиная с хода {move}, {hero} {hero:отдают/отдаёте} {given}; {victim} каждый раз "
        "обязаны бить, и {hero} {hero:забирают/забираете} {taken}",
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
        en="with {move} {hero} {hero:attacks/attack} the piece on {squares} and {outcome}",
        ru="ходом {move} {hero} {hero:нападают/нападаете} на шашку {squares} и {outcome}",
    ),
    "fork": Text(
        en="with {move} {hero} {hero:attacks/attack} {squares} at once and {outcome}",
        ru="ходом {move} {hero} {hero:нападают/нападаете} сразу на {squares} и {outcome}",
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
    "to-trap": Text(en="catch a king", ru="поймать дамку"),
    "to-crown": Text(en="get a king", ru="пройти в дамки"),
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
        en="the game stays about level, but after {move} it is easier for {other} than it was",
        ru="игра остаётся примерно равной, но после {move} у {other.of} становится меньше забот",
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
