import { Eraser, RotateCcw, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Board, type Mark, PieceIcon } from "../../board";
import { common, localized } from "../../i18n";
import {
  BoardLayout,
  Button,
  Field,
  Icon,
  PanelSection,
  Segmented,
  VariantSelect,
} from "../../kit";
import { opposite, type Piece, type Pieces, type Square } from "../../position";
import { href } from "../../router";
import { PositionCheck } from "./PositionCheck";
import { texts } from "./texts";
import { useSetup } from "./useSetup";
import "./editor.css";

const TOOLS = ["w", "W", "b", "B", "erase"] as const;
const LONGEST_FEN = 1000;

export default function EditorScreen() {
  const t = localized(texts);
  const c = localized(common);
  const setup = useSetup();
  const { variant, pieces, turn, fen, color, position, faults, orientation, change } = setup;
  const [tool, setTool] = useState<(typeof TOOLS)[number]>("w");

  const tap = (square: Square) =>
    change({
      pieces: put(pieces, square, tool === "erase" || pieces[square] === tool ? null : tool),
    });
  function drag(from: Square, to: Square | null) {
    const lifted = put(pieces, from, null);
    change({ pieces: to ? put(lifted, to, pieces[from] ?? null) : lifted });
  }

  const marks = faults.flatMap(({ square }): Mark[] =>
    square && pieces[square] ? [{ square, tone: "bad" }] : [],
  );
  const board = (
    <Board
      variant={variant}
      pieces={pieces}
      marks={marks}
      orientation={orientation}
      onFlip={() => setup.setOrientation(opposite(orientation))}
      onSquare={tap}
      onDrag={drag}
      below={
        <>
          <Button small kind="quiet" icon={Trash2} onClick={setup.clear}>
            {t.clear}
          </Button>
          <Button small kind="quiet" icon={RotateCcw} onClick={setup.reset}>
            {t.reset}
          </Button>
        </>
      }
    />
  );
  const isPlayable = position !== undefined && !position.outcome;
  return (
    <BoardLayout title={t.title} class="editor" board={board}>
      <PanelSection grow class="editor-form">
        <Segmented
          label={t.place}
          class="editor-tools"
          value={tool}
          onChange={setTool}
          options={TOOLS.map((value) => ({ value, label: <ToolLabel tool={value} /> }))}
        />
        <p class="editor-hint muted small">{t.hint}</p>
        <Segmented
          label={t.turn}
          hideLabel
          value={turn}
          onChange={(side) => change({ turn: side })}
          options={(["white", "black"] as const).map((value) => ({
            value,
            label: c.toMove[value],
          }))}
        />
        <PositionCheck setup={setup} />
        <div class="editor-fields">
          <VariantSelect value={variant} onChange={setup.chooseVariant} />
          <Field label="FEN">
            <input
              value={fen}
              maxLength={LONGEST_FEN}
              spellcheck={false}
              autocapitalize="none"
              onInput={(event) => setup.type(event.currentTarget.value)}
            />
          </Field>
        </div>
      </PanelSection>
      <PanelSection actions>
        <Button
          kind="primary"
          disabled={!position}
          href={href("/analysis", { variant, fen, color })}
        >
          {t.analyse}
        </Button>
        <Button disabled={!isPlayable} href={href("/", { variant, fen })}>
          {t.play}
        </Button>
        <Button disabled={!isPlayable} href={href("/exercise", { variant, fen })}>
          {t.exercise}
        </Button>
      </PanelSection>
    </BoardLayout>
  );
}

function ToolLabel({ tool }: { tool: (typeof TOOLS)[number] }) {
  const t = localized(texts);
  return (
    <>
      {tool === "erase" ? <Icon of={Eraser} /> : <PieceIcon piece={tool} />}
      <span class="sr-only">{t.tools[tool]}</span>
    </>
  );
}

function put(pieces: Pieces, square: Square, piece: Piece | null): Pieces {
  const { [square]: _, ...others } = pieces;
  return piece ? { ...others, [square]: piece } : others;
}
