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

# What a move has changed.
_CHANGES = {
    "turns": Text(
        en="this turns {before} position into {after} one",
        ru="позиция была {before}, а стала {after}",
    ),
    "won": Text(en="a won", ru="выигранной"),
    "better-one": Text(en="a better", ru="выгодной"),
    "level": Text(en="a level", ru="равной"),
    "worse-one": Text(en="a worse", ru="трудной"),
    "lost": Text(en="a lost", ru="проигранной"),
    "win-to-draw": Text(en="this turns a win into a draw", ru="вместо выигрыша — ничья"),
    "draw-to-loss": Text(en="this turns a draw into a loss", ru="вместо ничьей — проигрыш"),
    "deep": Text(
        en="the reason lies too deep to be shown in a few moves",
        ru="причина глубока, в несколько ходов её не показать",
    ),
}

# The causes of `reasons.Reason`: `victim` suffers, and `hero` is the other side.
_REASONS = {
    "by-force": Text(en="after {moves} {fact}", ru="после {moves} {fact}"),
    "for-example": Text(
        en="in a line such as {moves}, {fact}", ru="например, после {moves} {fact}"
    ),
    "far-off": Text(
        en="after {move} and {count} more of best play, {fact}",
        ru="после {move} при лучшей игре сторон через {count} {fact}",
    ),
    "zugzwang": Text(
        en="{victim} {victim:has/have} no safe move left: each one loses something",
        ru="у {victim.of} не остаётся полезных ходов: любой ведёт к потерям",
    ),
    "lock": Text(
        en="{hero.of} {holders} {weak}, and none of those men has a safe move",
        ru="{holders} шашки {weak}, и ни у одной из них нет безопасного хода",
    ),
    "holds": Text(en="man on {strong} holds", ru="шашка {strong} держит"),
    "hold": Text(en="men on {strong} hold", ru="шашки {strong} держат"),
    "opposition": Text(
        en="{hero} {hero:has/have} the opposition, and {victim} must give way",
        ru="оппозиция у {hero.of}, и {victim} вынуждены уступить дорогу",
    ),
    "spare-moves": Text(
        en="the turn to move is what hurts, and spare moves decide: {victim} {victim:has/have}"
        " {own}, and {hero} {other}",
        ru="очередь хода только мешает, и всё решают запасные темпы: у {victim.of} их {own}, а"
        " у {hero.of} — {other}",
    ),
    "outnumbered": Text(
        en="the man on {man} cannot be held: {hero} {hero:attacks/attack} it {attacks}, and "
        "{victim} can defend it only {defences}",
        ru="шашку {man} не удержать: {hero} {hero:нападают/нападаете} на неё {attacks}, а "
        "защититься удаётся только {defences}",
    ),
    "undefended": Text(
        en="the man on {man} is attacked from {strong}, and cannot be saved without loss",
        ru="шашка {man} попадает под нападение с {strong}, и спасти её без потерь нельзя",
    ),
    "not-worth-saving": Text(
        en="the man on {man} is attacked from {strong}, and there is no good way to save it",
        ru="шашка {man} попадает под нападение с {strong}, и хорошей защиты нет",
    ),
    "forked": Text(
        en="{weak} are attacked at once, and cannot all be saved",
        ru="под боем сразу {weak}, и без потерь не обойтись",
    ),
    "king-caught": Text(
        en="the king on {man} is attacked, and cannot get away without loss",
        ru="дамка {man} попадает под нападение, и уйти без потерь нельзя",
    ),
    "threatens": Text(
        en="{hero} {hero:threatens/threaten} a shot that starts with {move}, and every move "
        "loses something",
        ru="{hero} {hero:грозят/грозите} ударом, который начинается с {move}, и защиты без "
        "потерь нет",
    ),
    "hidden-shot": Text(
        en="the natural {move} fails to the shot {shot}",
        ru="на естественное {move} следует удар {shot}",
    ),
    "hidden-defence": Text(
        en="the man on {man} is attacked, and the natural defence {move} fails to the shot {shot}",
        ru="шашка {man} под боем, а на естественную защиту {move} следует удар {shot}",
    ),
    "open-wing": Text(
        en="{victim} cannot stop the man on {runner} without loss, and it gets through to {crown}",
        ru="шашку {runner} без потерь не остановить, и она проходит в дамки на {crown}",
    ),
    "base-man": Text(
        en="the square {man} is left unguarded, and {hero} {hero:gets/get} a king through it",
        ru="поле {man} остаётся без защиты, и через него {hero} {hero:проходят/проходите} в дамки",
    ),
    "isolated-outpost": Text(
        en="the man on {man} is cut off from its friends, and cannot be held",
        ru="шашка {man} оторвана от своих, и её не удержать",
    ),
    "edge-man": Text(
        en="the man on {man} is stuck on the edge with no safe move, and stays out of play",
        ru="шашка {man} застревает на борту без безопасного хода и выключается из игры",
    ),
    "backward-man": Text(
        en="the man on {man} is left behind, and stays out of play",
        ru="шашка {man} отстаёт и остаётся вне игры",
    ),
    "long-diagonal": Text(
        en="{hero.of} king takes the long diagonal, on {strong}",
        ru="{hero} {hero:ставят/ставите} дамку на большую дорогу, на {strong}",
    ),
    "draw-count": Text(
        en="the position would still be won, but the rules call it a draw in {count}, and the "
        "win now takes longer",
        ru="позиция ещё выиграна, но до ничьей по правилам всего {count}, и теперь выиграть не"
        " успеть",
    ),
    "drawn-by-rule": Text(
        en="the position would still be won, but the rules now call it a draw",
        ru="позиция ещё выиграна, но по правилам это уже ничья",
    ),
    "drawn-ending": Text(
        en="the ending that is left is a known draw", ru="остаётся теоретически ничейное окончание"
    ),
    "tries": Text(en="for instance, {tries}", ru="скажем, {tries}"),
    "other-tries": Text(en="of the others, {tries}", ru="остальные плохи: {tries}"),
    "try": Text(en="{move} is met by {reply}", ru="на {move} следует {reply}"),
    "cramped": Text(
        en="only {safe} of {victim.of} {all} moves can be played without loss",
        ru="у {victim.of} из {all} ходов без потерь можно сделать только {safe}",
    ),
    "missed-cramped": Text(
        en="leave {victim} short of safe moves", ru="отнять у {victim.of} почти все полезные ходы"
    ),
    "king-hunt": Text(
        en="the king on {man} can no longer escape, and with best play is caught in {count}",
        ru="дамке {man} уже не уйти: при лучшей игре её ловят за {count}",
    ),
    "missed-long-diagonal": Text(en="take the long diagonal", ru="занять большую дорогу"),
    "or-more": Text(en="{count} or more", ru="не меньше {count}"),
    "other-capture": Text(
        en="another capture would have left {side} with more material",
        ru="другое взятие было выгоднее",
    ),
    "later-shot": Text(
        en="{hero} {hero:has/have} the shot {shot}", ru="у {hero.of} есть удар {shot}"
    ),
    "missed-later-shot": Text(en="bring off a shot", ru="провести комбинацию"),
    "missed-zugzwang": Text(
        en="leave {victim} without a safe move", ru="оставить {victim.of} без безопасных ходов"
    ),
    "missed-lock": Text(en="lock {victim.of} men on {weak}", ru="связать шашки {weak}"),
    "missed-opposition": Text(en="take the opposition", ru="занять оппозицию"),
    "missed-spare-moves": Text(
        en="make {victim} run out of spare moves first", ru="выиграть борьбу за темпы"
    ),
    "missed-outnumbered": Text(en="win a man by attacking it", ru="выиграть шашку нападением"),
    "missed-fork": Text(en="attack two pieces at once", ru="напасть сразу на две шашки"),
    "missed-king-trap": Text(en="catch a king", ru="поймать дамку"),
    "missed-threat": Text(
        en="threaten a shot that cannot be stopped", ru="создать неотразимую угрозу удара"
    ),
    "missed-hidden-shot": Text(
        en="meet {victim.of} natural reply with a shot",
        ru="подготовить удар на естественный ответ {victim.of}",
    ),
    "missed-open-wing": Text(en="break through to a king", ru="прорваться в дамки"),
    "missed-weak-man": Text(
        en="play against the weak man on {man}", ru="сыграть против слабой шашки {man}"
    ),
}

# Why a move is good.
_MERITS = {
    "hung": Text(en="hanging piece: {story}", ru="{side} подставили шашку: {story}"),
    "left-hanging": Text(en="hanging piece: {story}", ru="{side} оставили шашку под боем: {story}"),
    "only-move": Text(
        en="the only good move: every other is a mistake",
        ru="единственный хороший ход: все остальные — ошибки",
    ),
    "meets": Text(
        en="it meets the threat of {move}, which would {prize}",
        ru="он защищает от угрозы {move}: так {other} могли {prize}",
    ),
    "makes": Text(
        en="it threatens a shot: {move} would {prize}",
        ru="он создаёт угрозу: ударом {move} можно будет {prize}",
    ),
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

PHRASES = _LINES | _OUTCOMES | _VERDICTS | _CHANGES | _REASONS | _MERITS | _ADVICE | _REVIEWS


def phrase(key: str, language: Language, /, **values: object) -> str:
    return PHRASES[key][language].format(**values)
