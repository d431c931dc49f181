import { Microscope, Plus } from "lucide-preact";
import { common, useTexts } from "../i18n";
import { GRADE_LOOKS, IconButton, MoveList, PanelSection, StepButtons } from "../kit";
import { href } from "../router";
import { allowsHelp, type Game, isMyTurn, positionAfter } from "./game";
import { texts } from "./texts";

interface Props {
  game: Game;
  /** How many half-moves are on the board. */
  halfMoves: number;
  onBrowse: (halfMoves: number) => void;
}

/** The moves so far, and the buttons that step through them. */
export function History({ game, halfMoves, onBrowse }: Props) {
  const t = useTexts(texts);
  const c = useTexts(common);
  const moves = game.moves.map(({ text, grade }) => ({
    text,
    ...(grade && { ...GRADE_LOOKS[grade], note: c.grades[grade] }),
  }));
  const analysis = href("/analysis", {
    variant: game.variant,
    fen: positionAfter(game, halfMoves).fen,
  });
  return (
    <>
      <PanelSection grow class="play-moves">
        {!moves.length && isMyTurn(game) && <p class="play-first muted small">{t.howToMove}</p>}
        <MoveList
          moves={moves}
          current={halfMoves}
          onSelect={onBrowse}
          blackFirst={game.start.turn === "black"}
        />
      </PanelSection>
      <PanelSection class="play-steps">
        <StepButtons
          canBack={halfMoves > 0}
          canForward={halfMoves < moves.length}
          onFirst={() => onBrowse(0)}
          onBack={() => onBrowse(halfMoves - 1)}
          onForward={() => onBrowse(halfMoves + 1)}
          onLast={() => onBrowse(moves.length)}
        >
          {allowsHelp(game) && (
            <IconButton icon={Microscope} label={c.openInAnalysis} href={analysis} />
          )}
          <IconButton icon={Plus} label={t.newGame} href="/" />
        </StepButtons>
      </PanelSection>
    </>
  );
}
