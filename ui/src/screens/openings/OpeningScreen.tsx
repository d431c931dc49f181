import { BookOpen, Ellipsis, Library, Microscope, Swords } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, patientApi, type Schemas, useLoad } from "../../api";
import { Board } from "../../board";
import { common, currentLang, localized } from "../../i18n";
import {
  BoardLayout,
  Button,
  Callout,
  ErrorState,
  type ListedMove,
  Loading,
  Menu,
  MenuItem,
  MoveList,
  Page,
  PanelSection,
  Select,
  StepButtons,
  toastError,
} from "../../kit";
import { DrillItems, openingAddress, openingTexts, useBooks } from "../../openings";
import { piecesOf, startPieces } from "../../position";
import { currentPath, currentQuery, href, navigate, type ScreenProps } from "../../router";
import { numberedAt } from "./moves";
import { texts } from "./texts";
import "./openings.css";

type Opening = Schemas["OpeningPage"];
type Trap = Schemas["TrapView"];

export default function OpeningScreen({ params }: ScreenProps) {
  const o = localized(openingTexts);
  const path = { opening_id: params.opening ?? "" };
  const { data, error, reload } = useLoad(
    (signal) => call(api.GET("/api/v1/openings/{opening_id}", { params: { path }, signal })),
    [path.opening_id],
  );
  const number = Number(currentQuery().get("trap"));
  if (error) {
    return (
      <Page title={o.opening} width="narrow">
        <ErrorState error={error} onRetry={Object(error).status === 404 ? undefined : reload}>
          <Button href="/openings">{o.openings}</Button>
        </ErrorState>
      </Page>
    );
  }
  if (!data) return <Loading />;
  return <Study key={data.id} opening={data} trap={data.traps[number - 1]} />;
}

/** The main line, or one of the traps, on a board. */
function Study({ opening, trap }: { opening: Opening; trap: Trap | undefined }) {
  const t = localized(texts);
  const lang = currentLang();
  const { variant, traps } = opening;
  const line = trap?.moves ?? opening.line;
  const [step, setStep] = useState<{ line: unknown; halfMoves: number }>();
  const current = step?.line === line ? step.halfMoves : (trap?.mistake ?? opening.moves.length);
  const select = (halfMoves: number) => setStep({ line, halfMoves });
  const last = line[current - 1];
  // The shot is the reader's to find, so its moves are listed only once it has begun.
  const listed = trap && current <= trap.mistake ? line.slice(0, trap.mistake) : line;
  const options = [t.mainLine, ...traps.map((_, index) => t.trap(index + 1))];

  const board = (
    <Board
      variant={variant}
      orientation={trap?.winner ?? "white"}
      pieces={last ? piecesOf(last.fen) : startPieces(variant)}
      lastMove={last ?? null}
      below={<StepButtons current={current} last={line.length} onSelect={select} />}
    />
  );
  return (
    <BoardLayout fixed title={opening.name[lang]} board={board} class="opening">
      <PanelSection class="opening-head">
        <h2>{opening.name[lang]}</h2>
        {traps.length > 0 && (
          <Select
            hideLabel
            label={t.lines}
            value={trap ? traps.indexOf(trap) + 1 : 0}
            options={options.map((label, value) => ({ value, label }))}
            onChange={(number) => navigate(href(currentPath(), { trap: number || null }))}
          />
        )}
      </PanelSection>
      <PanelSection shrink class="opening-text">
        {trap ? <TrapNote trap={trap} current={current} /> : <Idea opening={opening} />}
      </PanelSection>
      <PanelSection grow class="opening-moves">
        <MoveList
          moves={listed.map(({ text }, index) => ({ text, ...markOf(trap, index + 1) }))}
          current={current}
          onSelect={select}
        />
      </PanelSection>
      <Actions opening={opening} moves={line.map(({ text }) => text)} current={current} />
    </BoardLayout>
  );
}

function markOf(trap: Trap | undefined, halfMove: number): Partial<ListedMove> {
  if (halfMove === trap?.mistake) return { mark: "?", tone: "bad" };
  return halfMove - 1 === trap?.mistake ? { mark: "!", tone: "good" } : {};
}

function TrapNote({ trap, current }: { trap: Trap; current: number }) {
  const t = localized(texts);
  const mistake = numberedAt(trap.mistake - 1, trap.moves[trap.mistake - 1]?.text ?? "");
  return (
    <Callout tone="warn" title={t.mistake(mistake)}>
      {current > trap.mistake ? t.shot(trap) : `${t.shot(trap)} ${t.findIt}`}
    </Callout>
  );
}

/** What the opening is about, and the openings that it comes from and leads to. */
function Idea({ opening }: { opening: Opening }) {
  const t = localized(texts);
  const lang = currentLang();
  const all = useBooks().data?.flatMap((book) => book.openings) ?? [];
  const relatives = [
    [t.variationOf, all.filter(({ id }) => id === opening.parent)],
    [t.variations, all.filter(({ parent }) => parent === opening.id)],
  ] as const;
  return (
    <>
      {opening.idea && <p>{opening.idea[lang]}</p>}
      {relatives.map(
        ([label, openings]) =>
          openings.length > 0 && (
            <p key={label} class="muted small">
              {label}:{" "}
              {openings.map(({ id, name }, index) => [
                index > 0 && " · ",
                <a key={id} href={openingAddress(id)}>
                  {name[lang]}
                </a>,
              ])}
            </p>
          ),
      )}
    </>
  );
}

function Actions(props: { opening: Opening; moves: string[]; current: number }) {
  const t = localized(texts);
  const o = localized(openingTexts);
  const c = localized(common);
  const { id, variant, fen, pdn } = props.opening;
  const analysis = href("/analysis", { variant, moves: props.moves.join(" "), ply: props.current });

  async function saved() {
    const body = { pdn: pdn[currentLang()] };
    return call(patientApi.POST("/api/v1/library/games", { body })).then(
      (game) => game.id,
      (error) => void toastError(error),
    );
  }

  return (
    <PanelSection actions>
      <Button kind="primary" icon={Swords} href={href("/", { variant, fen })}>
        {t.play}
      </Button>
      <Menu label={c.more} icon={Ellipsis} text={c.more} kind="plain">
        <DrillItems saved={saved} />
        <MenuItem icon={Microscope} href={analysis}>
          {c.openInAnalysis}
        </MenuItem>
        <MenuItem icon={Library} href={href("/games", { opening: id })}>
          {t.myGames}
        </MenuItem>
        <MenuItem icon={BookOpen} href={href("/openings", { variant })}>
          {o.openings}
        </MenuItem>
      </Menu>
    </PanelSection>
  );
}
