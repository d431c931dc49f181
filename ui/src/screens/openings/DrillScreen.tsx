import { BookOpen, Eye, Microscope, Repeat, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, patientApi, type Schemas, useLoad } from "../../api";
import { type Arrow, Board } from "../../board";
import { common, currentLang, fromNow, localized } from "../../i18n";
import {
  BoardLayout,
  Button,
  Callout,
  confirm,
  ErrorState,
  Loading,
  Menu,
  MenuItem,
  Page,
  PanelSection,
  Progress,
  toastError,
  useTimeout,
} from "../../kit";
import { OpeningName, openingTexts } from "../../openings";
import { applyMove, type Color, type Move, piecesOf } from "../../position";
import { currentPath, currentQuery, href, navigate, type ScreenProps } from "../../router";
import { numbered } from "./moves";
import { type Repertoire, titleOf } from "./Repertoires";
import { texts } from "./texts";
import "./openings.css";

/** How long a right move stays on the board, where there is nothing to read about it. */
const RIGHT_SHOWN_MS = 600;

type Drill = Schemas["Drill"];

interface Attempt {
  of: Drill;
  answer: Schemas["DrillAnswer"];
  gaveUp: boolean;
  /** The repertoire's move, once it is on the board. */
  played?: Move;
}

export default function DrillScreen({ params }: ScreenProps) {
  const t = localized(texts);
  const o = localized(openingTexts);
  const path = { game_id: params.id ?? "", color: params.color as Color };
  // With `after` in the address, every position is asked in turn, whether it is due or not.
  const after = currentQuery().has("after") ? Number(currentQuery().get("after")) : undefined;
  const { data, error, reload } = useLoad(
    (signal) => {
      const params = { path, query: { after } };
      return call(api.GET("/api/v1/repertoires/{game_id}/{color}", { params, signal }));
    },
    [path.game_id, path.color, after],
  );
  if (error) {
    return (
      <Page title={t.repertoires} width="narrow">
        <ErrorState error={error} onRetry={Object(error).status === 404 ? undefined : reload}>
          <Button href="/openings">{o.openings}</Button>
        </ErrorState>
      </Page>
    );
  }
  if (!data) return <Loading />;
  const next = () => (after === undefined ? reload() : askAfter(data.question?.number));
  return <Asking drill={data} isWhole={after !== undefined} onNext={next} />;
}

const askAfter = (after: number | undefined) =>
  navigate(href(currentPath(), { after }), { replace: true });

function Asking(props: { drill: Drill; isWhole: boolean; onNext: () => void }) {
  const t = localized(texts);
  const c = localized(common);
  const { drill, isWhole, onNext } = props;
  const { repertoire, question } = drill;
  const { game, color, positions } = repertoire;
  const position = question?.position;
  const [kept, setAttempt] = useState<Attempt>();
  const attempt = kept?.of === drill ? kept : undefined;
  const played = attempt?.played;
  const known = attempt?.answer.moves ?? [];
  const others = known.filter(({ move }) => move.text !== played?.text);
  const comment = known.find(({ move }) => move.text === played?.text)?.comment;
  const waits = Boolean(comment) || others.length > 0;
  useTimeout(onNext, played && !waits ? RIGHT_SHOWN_MS : null, [played]);

  async function answer(move?: Move) {
    // Only the first move counts. After a wrong one, the right one is played to be remembered.
    if (attempt) {
      const isKnown = known.some((each) => each.move.text === move?.text);
      return setAttempt({ ...attempt, played: isKnown ? move : undefined });
    }
    const params = { path: { game_id: game.id, color } };
    const body = { fen: position?.fen ?? "", move: move?.text };
    try {
      const route = "/api/v1/repertoires/{game_id}/{color}/answers";
      const answer = await call(patientApi.POST(route, { params, body }));
      setAttempt({ of: drill, answer, gaveUp: !move, played: answer.right ? move : undefined });
    } catch (error) {
      toastError(error);
      if (Object(error).code === "not_in_repertoire") onNext();
    }
  }

  const pieces = position?.pieces ?? piecesOf(game.fen);
  const before = position ? [position.start, ...position.moves] : [];
  const board = (
    <Board
      variant={game.variant}
      orientation={color}
      pieces={played ? applyMove(pieces, played) : pieces}
      lastMove={played ?? position?.moves.at(-1) ?? null}
      legalMoves={played ? [] : position?.legal_moves}
      onMove={position && answer}
      arrows={played ? [] : known.map(({ move }): Arrow => ({ ...move, tone: "good" }))}
    />
  );
  const left = isWhole ? positions - (question?.number ?? positions + 1) + 1 : repertoire.due;
  const learned = t.learned(repertoire.learned, positions);
  const otherMoves = others.map(({ move }) => move.text).join(", ");
  return (
    <BoardLayout fixed title={titleOf(repertoire)} board={board} class="drill">
      <PanelSection shrink>
        {!question ? (
          <Finished repertoire={repertoire} />
        ) : !attempt ? (
          <Callout title={c.yourMove}>{t.yourMove}</Callout>
        ) : played ? (
          <Callout
            tone={attempt.answer.right ? "good" : "info"}
            title={attempt.answer.right ? t.right : t.shown}
          >
            {[comment, otherMoves && t.also(otherMoves)].filter(Boolean).join(" ")}
          </Callout>
        ) : (
          <Callout
            tone={attempt.gaveUp ? "info" : "warn"}
            title={attempt.gaveUp ? t.shown : t.notThat}
          >
            {t.playShown(otherMoves)}
          </Callout>
        )}
      </PanelSection>
      <PanelSection grow>
        <div class="spread one-line">
          <h2>{titleOf(repertoire)}</h2>
          {left > 0 && <span class="muted small drill-left">{t.due(left)}</span>}
        </div>
        <Progress value={repertoire.learned} max={positions} label={learned} />
        <p class="muted small">
          {t.as[color]} · {learned}
        </p>
        <OpeningName variant={game.variant} line={before} fenOf={({ fen }) => fen} />
        <Line position={position} />
      </PanelSection>
      <PanelSection actions>
        {!question ? (
          <Button icon={Repeat} onClick={() => askAfter(0)}>
            {t.goThrough}
          </Button>
        ) : played ? (
          <Button kind="primary" onClick={onNext}>
            {c.next}
          </Button>
        ) : (
          <Button icon={Eye} disabled={Boolean(attempt)} onClick={() => answer()}>
            {t.show}
          </Button>
        )}
        <More repertoire={repertoire} />
      </PanelSection>
    </BoardLayout>
  );
}

function Line({ position }: { position: Schemas["ReplayView"] | undefined }) {
  if (!position) return null;
  const moves = position.moves.map(({ text }) => text);
  const skipped = position.start.turn === "black" ? ["…"] : [];
  return <p class="muted small notation">{numbered([...skipped, ...moves])}</p>;
}

function Finished({ repertoire }: { repertoire: Repertoire }) {
  const t = localized(texts);
  return (
    <Callout tone="good" title={t.finished}>
      {t.comesBack(fromNow(repertoire.next_at, currentLang()))}
    </Callout>
  );
}

function More({ repertoire: { game, color } }: { repertoire: Repertoire }) {
  const t = localized(texts);
  const o = localized(openingTexts);
  const c = localized(common);
  const openings = href("/openings", { variant: game.variant });

  async function remove() {
    const question = { title: `${t.remove}?`, text: t.removeText, action: t.remove, danger: true };
    if (!(await confirm(question))) return;
    const params = { path: { game_id: game.id, color } };
    await call(api.DELETE("/api/v1/repertoires/{game_id}/{color}", { params })).then(
      () => navigate(openings, { replace: true }),
      toastError,
    );
  }

  return (
    <Menu label={c.more}>
      <MenuItem icon={BookOpen} href={openings}>
        {o.openings}
      </MenuItem>
      <MenuItem icon={Microscope} href={href("/analysis", { game: game.id, color })}>
        {t.edit}
      </MenuItem>
      <MenuItem icon={Trash2} onClick={remove}>
        {t.remove}
      </MenuItem>
    </Menu>
  );
}
