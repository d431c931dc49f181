import { BookOpen, MessageCircleQuestionMark, Microscope, Plus } from "lucide-preact";
import { coachWords, GRADE_LOOKS } from "../../coach";
import { common, localized } from "../../i18n";
import { IconButton, Menu, MenuItem, MoveList, PanelSection, StepButtons } from "../../kit";
import { OpeningName } from "../../openings";
import { keyOf, startPieces } from "../../position";
import { href } from "../../router";
import { ThreatSwitch } from "./Advice";
import { allowsHelp, canTakeBack, type Game, isMyTurn, mySide, positionAfter } from "./game";
import { texts } from "./texts";

interface Props {
  game: Game;
  /** How many half-moves are on the board. */
  halfMoves: number;
  onBrowse: (halfMoves: number) => void;
  /** Asks the coach about a half-move, counted from 1, that was played or is to be. */
  onAsk: (number: number) => void;
}

/** The moves so far, and the buttons that step through them. */
export function History({ game, halfMoves, onBrowse, onAsk }: Props) {
  const t = localized(texts);
  const c = localized(common);
  const moves = game.moves.map(({ text, grade }) => ({
    text,
    ...(grade && { ...GRADE_LOOKS[grade], note: c.grades[grade] }),
  }));
  const isToMove = halfMoves === moves.length && isMyTurn(game);
  // Reading the openings' names would hold up the first reply on a phone.
  const mayHaveName =
    moves.length > 1 || keyOf(game.start.pieces) !== keyOf(startPieces(game.variant));
  return (
    <div class="play-history">
      <PanelSection grow class="play-moves">
        {game.coach && !game.outcome && !canTakeBack(game) && <ThreatSwitch />}
        {!moves.length && isMyTurn(game) && <p class="play-first muted small">{t.howToMove}</p>}
        {mayHaveName && (
          <OpeningName
            variant={game.variant}
            line={[game.start, ...game.moves]}
            fenOf={({ fen }) => fen}
          />
        )}
        <MoveList
          moves={moves}
          current={halfMoves}
          onSelect={onBrowse}
          blackFirst={game.start.turn === "black"}
        />
      </PanelSection>
      <PanelSection class="play-steps">
        <StepButtons current={halfMoves} last={moves.length} onSelect={onBrowse}>
          {game.coach && (
            <IconButton
              icon={MessageCircleQuestionMark}
              label={localized(coachWords).whyNot}
              onClick={() => onAsk(isToMove ? halfMoves + 1 : Math.max(halfMoves, 1))}
            />
          )}
          {allowsHelp(game) && (
            <IconButton
              icon={Microscope}
              label={c.openInAnalysis}
              href={analysisOf(game, halfMoves)}
            />
          )}
          <Menu label={c.more}>
            <MenuItem icon={Plus} href="/">
              {t.newGame}
            </MenuItem>
            <MenuItem icon={BookOpen} href={href("/rules", { variant: game.variant })}>
              {t.rules}
            </MenuItem>
            {game.coach && <ThreatSwitch />}
          </Menu>
        </StepButtons>
      </PanelSection>
    </div>
  );
}

/** The whole game where it is in the visitor's library, and otherwise the position alone. */
function analysisOf(game: Game, ply: number): string {
  const inLibrary = game.you.length > 0 && game.moves.length > 0;
  const what = inLibrary
    ? { game: game.id, ply }
    : { variant: game.variant, fen: positionAfter(game, ply).fen };
  return href("/analysis", { ...what, color: mySide(game) });
}
