import { ArrowRight, ChevronLeft, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../api";
import { type Arrow, Board, useLine } from "../../board";
import { common, currentLang, localized } from "../../i18n";
import { Button, Callout, IconButton } from "../../kit";
import { type Frame, Lesson } from "../../solver";
import { texts } from "./texts";

type Scene = Schemas["SceneView"];

interface Props {
  frame: Frame;
  scenes: [Scene, ...Scene[]];
  /** The address of the exercise to go on to. */
  onward: string;
}

/** A step's idea. Each scene plays its moves by itself, and waits while its words are read. */
export function Example({ frame, scenes, onward }: Props) {
  const t = localized(texts);
  const lang = currentLang();
  const [index, setIndex] = useState(0);
  const scene = scenes[index] ?? scenes[0];
  const line = useLine(scene.start.pieces, scene.moves, { autoplay: true });
  const coming = scene.moves[line.moveIndex];
  const arrows: Arrow[] = coming ? [coming] : scene.arrows.map((path) => ({ path, tone: "info" }));
  const board = (
    <Board
      variant={frame.variant}
      {...line.board}
      orientation={scenes[0].start.turn}
      arrows={arrows}
      marks={coming ? [] : scene.marks.map((square) => ({ square, tone: "warn" }))}
      below={
        <span class="muted small">{`${t.example}: ${t.sceneOf(index + 1, scenes.length)}`}</span>
      }
    />
  );
  const isLast = index === scenes.length - 1;
  const actions = (
    <>
      <IconButton
        icon={ChevronLeft}
        label={t.sceneBack}
        disabled={index === 0}
        onClick={() => setIndex(index - 1)}
      />
      <IconButton
        icon={RotateCcw}
        label={t.showAgain}
        disabled={!scene.moves.length}
        onClick={line.play}
      />
      <Button
        kind="primary"
        icon={ArrowRight}
        href={isLast ? onward : undefined}
        onClick={isLast ? undefined : () => setIndex(index + 1)}
      >
        {isLast ? t.yourTurn : localized(common).next}
      </Button>
    </>
  );
  return <Lesson {...{ frame, board, actions }} status={<Callout>{scene.text[lang]}</Callout>} />;
}
