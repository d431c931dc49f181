import { Eye, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../api";
import { Diagram } from "../../board";
import { common, currentLang, formatDate, localized } from "../../i18n";
import {
  Button,
  Card,
  classes,
  confirm,
  Dialog,
  Empty,
  Field,
  Form,
  Icon,
  Menu,
  MenuItem,
  Select,
  toast,
} from "../../kit";
import { currentQuery, href, navigate } from "../../router";
import { type LiveTournament, ownBoard, type Tournament, tournamentTexts } from "../../tournaments";
import { requestsFor, type Where } from "./requests";
import { DEFAULTS, PLAYED, type Result, resultText } from "./scores";
import { texts } from "./texts";

type Round = Schemas["RoundView"];

/** One round's boards, the latest unless the address names another. */
export function Rounds({ live }: { live: LiveTournament }) {
  const t = localized(texts);
  const c = localized(common);
  const shared = localized(tournamentTexts);
  const { tournament, act } = live;
  const { id, pairings, organiser, online, system } = tournament;
  const round = pairings[Number(currentQuery().get("round")) - 1] ?? pairings.at(-1);
  if (!round) return <Empty title={t.noPairings} />;
  const { number, boards, free, excused } = round;
  const isLatest = number === pairings.length;
  const results = boards.flatMap(({ games }) => games.map(({ result }) => result));
  const canUnpair = organiser && isLatest && !online && !PLAYED.some((r) => results.includes(r));
  const own = isLatest ? ownBoard(tournament)?.place : undefined;

  function choose(chosen: number) {
    const query = { tab: "rounds", round: chosen < pairings.length ? chosen : null };
    navigate(href(`/tournament/${id}`, query), { replace: true });
  }

  async function unpair() {
    if (await confirm({ title: t.unpairQuestion, text: t.aboutUnpairing, action: t.unpair })) {
      await act(requestsFor(id).unpair(number));
    }
  }

  return (
    <Card>
      <div class="spread">
        <h2>
          {shared.round(number)}{" "}
          <span class="muted small">{formatDate(round.date, currentLang())}</span>
        </h2>
        {pairings.length > 1 && (
          <Select
            class="no-print"
            hideLabel
            label={t.whichRound}
            value={number}
            options={pairings.map(({ number }) => ({ value: number, label: shared.round(number) }))}
            onChange={choose}
          />
        )}
      </div>
      {round.opening && <DrawnOpening tournament={tournament} opening={round.opening} />}
      <div class="tournament-boards">
        <div class="tournament-game muted small" aria-hidden="true">
          <span>№</span>
          <span>{c.colors.white}</span>
          <span />
          <span>{c.colors.black}</span>
        </div>
        {boards.map((board, index) => (
          <div
            key={`${number} ${index}`}
            class={classes("tournament-board", own === index + 1 && "tournament-own")}
          >
            {board.games.map((leg, second) => (
              <Game
                key={second}
                live={live}
                leg={leg}
                where={{ number, place: index + 1, game: second + 1 }}
                white={second ? board.black : board.white}
                black={second ? board.white : board.black}
              />
            ))}
          </div>
        ))}
      </div>
      {free.length > 0 && <p>{(system === "swiss" ? t.bye : t.free)(free.join(", "))}</p>}
      {excused.length > 0 && <p>{t.excusedNow(excused.join(", "))}</p>}
      {canUnpair && (
        <div class="no-print">
          <Button small kind="quiet" icon={Undo2} onClick={unpair}>
            {t.unpair}
          </Button>
        </div>
      )}
    </Card>
  );
}

interface OpeningProps {
  tournament: Tournament;
  opening: NonNullable<Round["opening"]>;
}

function DrawnOpening({ tournament, opening: { name, moves, pieces, turn } }: OpeningProps) {
  const numbered = moves.map((move, at) => (at % 2 ? move : `${at / 2 + 1}.\u00a0${move}`));
  return (
    <div class="tournament-opening">
      <Diagram variant={tournament.variant} pieces={pieces} />
      <div>
        <p class="muted small">{localized(texts).drawnOpening}</p>
        {name && <h3>{name[currentLang()]}</h3>}
        <p class="notation">
          {numbered.map((move, at) => (
            <span key={at}>
              <span class="unbroken">{move}</span>{" "}
            </span>
          ))}
        </p>
        <p class="small">{localized(common).toMove[turn]}</p>
      </div>
    </div>
  );
}

interface GameProps {
  live: LiveTournament;
  leg: Schemas["LegView"];
  where: Where;
  white: string;
  black: string;
}

function Game(props: GameProps) {
  const t = localized(texts);
  const { live, leg, where, white, black } = props;
  const { tournament } = live;
  const score = leg.result ? resultText(tournament, leg.result) : ":";
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a subgrid
    <div role="group" class="tournament-game" aria-label={`${where.place}. ${white} – ${black}`}>
      <span class="muted">{where.game === 1 && where.place}</span>
      <span>{white}</span>
      <span class="tournament-score notation">
        {leg.game_id && (leg.has_moves || !leg.result) ? (
          <a href={`/game/${leg.game_id}`} title={t.watch}>
            {leg.result ? score : <Icon of={Eye} />}
            <span class="sr-only">{t.watch}</span>
          </a>
        ) : (
          score
        )}
      </span>
      <span>{black}</span>
      {tournament.organiser && <ResultTools {...props} />}
    </div>
  );
}

function ResultTools({ live, leg, where, white, black }: GameProps) {
  const t = localized(texts);
  const { tournament, act, show } = live;
  const { online, system, pairings } = tournament;
  const requests = requestsFor(tournament.id);
  const [typing, setTyping] = useState(false);
  const meaning = (result: Result) => t.results[result](white, black);

  async function enter(result: Result | null) {
    if (result === leg.result) return;
    const question = { title: t.endGameQuestion, text: t.aboutEndingGame, action: t.endGame };
    if (leg.game_id && !leg.result && !(await confirm(question))) return;
    const saved = requests.setResult(where, result).then((view) => {
      if (system === "swiss" && where.number < pairings.length) toast(t.laterPairingsStay);
      return view;
    });
    await act(saved);
  }

  async function saveMoves(field: (name: string) => string) {
    show(await requests.setMoves(where, field("moves")));
    setTyping(false);
  }

  return (
    <div class={classes("tournament-tools no-print", !online && "tournament-typed")}>
      {!online &&
        PLAYED.map((result) => (
          <Button
            key={result}
            kind={leg.result === result ? "primary" : "plain"}
            title={meaning(result)}
            aria-pressed={leg.result === result}
            onClick={() => enter(result)}
          >
            {resultText(tournament, result)}
          </Button>
        ))}
      <Menu label={t.otherResult}>
        {[...(online ? PLAYED : []), ...DEFAULTS].map((result) => (
          <MenuItem key={result} onClick={() => enter(result)}>
            {meaning(result)}
          </MenuItem>
        ))}
        {!online && leg.result && <MenuItem onClick={() => enter(null)}>{t.clearResult}</MenuItem>}
        {!online && (
          <MenuItem onClick={() => setTyping(true)}>
            {leg.has_moves ? t.replaceMoves : t.addMoves}
          </MenuItem>
        )}
      </Menu>
      {typing && (
        <Dialog title={`${white} – ${black}`} onClose={() => setTyping(false)}>
          <Form action={t.save} onSubmit={saveMoves}>
            <Field label={t.moves} hint={leg.has_moves ? t.aboutReplacingMoves : t.aboutMoves}>
              <textarea name="moves" rows={6} maxLength={20000} />
            </Field>
          </Form>
        </Dialog>
      )}
    </div>
  );
}
