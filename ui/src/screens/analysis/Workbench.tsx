import { useRef, useState } from "preact/hooks";
import { type Question, WhyNot } from "../../coach";
import { localized } from "../../i18n";
import { BoardLayout, Callout, classes, ErrorState, PanelSection, type Tone } from "../../kit";
import { explorerOpen } from "../../library";
import { OpeningName } from "../../openings";
import { Actions, type OpenDialog } from "./Actions";
import { AnalysisBoard } from "./AnalysisBoard";
import type { Drafts } from "./drafts";
import { EnginePanel } from "./EnginePanel";
import { Explorer } from "./Explorer";
import { GameTitle } from "./GameDetails";
import { fenAt, queryAt } from "./game";
import { useKeys } from "./keys";
import { CommentBox, type Drawer, MoveTools } from "./MoveTools";
import { MoveTree } from "./MoveTree";
import { PenTools } from "./PenTools";
import { Fork } from "./Stepping";
import type { Study } from "./study";
import { texts } from "./texts";
import { endOfLine, lineTo } from "./tree";
import { useAdvice, useThreat } from "./useAdvice";
import { useDraftSaving } from "./useDraftSaving";
import { usePosition, useSettled } from "./usePosition";
import { Welcome } from "./Welcome";
import "./analysis.css";
import "./dialogs.css";
import "./tree.css";

/** The board and its panel, for one study. */
export function Workbench({ study, drafts }: { study: Study; drafts: Drafts }) {
  const t = localized(texts);
  const { game, current } = study;
  const isKept = useDraftSaving(study, drafts);
  const settled = useSettled(current);
  const { position, error, reload } = usePosition(game, current, settled);
  // A recorded game may go on past a draw, and the advice goes on with it.
  const isOver = position?.outcome && (position.outcome.winner || !current.children.length);
  const engine = useAdvice(game, current, Boolean(settled && position && !isOver));
  const threat = useThreat(game, current);
  const [pointed, setPointed] = useState<number | null>(null);
  const [dialog, setDialog] = useState<OpenDialog>(null);
  const [drawer, setDrawer] = useDrawer();
  const [question, setQuestion] = useState<Question>();
  const menu = useRef<HTMLSpanElement>(null);
  const openMenu = () => setTimeout(() => menu.current?.querySelector("button")?.click());
  const [ink, setInk] = useState<Tone>("good");
  const togglePen = () => setDrawer(drawer === "pen" ? null : "pen");
  useKeys(study, {
    engine,
    threat,
    comment: () => setDrawer("comment"),
    togglePen,
    isOn: !question,
  });

  function askWhyNot() {
    const position = queryAt(game, current.parent ?? current);
    setQuestion({ position, move: current.move ?? undefined });
  }

  if (question) {
    const close = () => setQuestion(undefined);
    return <WhyNot question={question} orientation={study.orientation} onClose={close} />;
  }
  const shared = { study, position, engine, threat };
  return (
    <BoardLayout
      title={t.title}
      class={classes("analysis", drawer && `analysis-with-${drawer}`)}
      board={
        <AnalysisBoard {...shared} pointed={pointed} pen={drawer === "pen" ? ink : undefined} />
      }
    >
      <EnginePanel {...shared} onPoint={setPointed} />
      <PanelSection grow flush class="analysis-moves">
        {!isKept && <Callout tone="warn">{t.notKept}</Callout>}
        {error ? <ErrorState error={error} onRetry={reload} /> : null}
        <GameTitle study={study} onEdit={() => setDialog("details")} />
        <OpeningName
          link
          variant={game.variant}
          line={[game.root, ...lineTo(endOfLine(current))]}
          fenOf={(node) => fenAt(game, node)}
        />
        {!game.root.children.length && <Welcome game={game} />}
        <MoveTree study={study} onMenu={openMenu} />
      </PanelSection>
      {drawer === "explorer" && (
        <PanelSection grow flush>
          <Explorer {...shared} tables={engine.advice?.tables} isSettled={settled !== null} />
        </PanelSection>
      )}
      <PanelSection flush class="analysis-controls">
        {drawer === "comment" && <CommentBox study={study} onClose={() => setDrawer(null)} />}
        {drawer === "pen" && <PenTools study={study} ink={ink} onInk={setInk} />}
        <Fork study={study} />
        <MoveTools
          study={study}
          threat={threat}
          drawer={drawer}
          onDrawer={setDrawer}
          menu={menu}
          onAsk={askWhyNot}
        />
      </PanelSection>
      <Actions study={study} drafts={drafts} dialog={dialog} onDialog={setDialog} />
    </BoardLayout>
  );
}

/** The explorer stays open from one visit to the next; the other drawers do not. */
function useDrawer(): [Drawer, (drawer: Drawer) => void] {
  const [other, setOther] = useState<Drawer>(null);
  function open(drawer: Drawer) {
    explorerOpen.value = drawer === "explorer";
    setOther(drawer === "explorer" ? null : drawer);
  }
  return [other ?? (explorerOpen.value ? "explorer" : null), open];
}
