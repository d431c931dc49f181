/** The browser edition takes seconds to start. Meanwhile a game shows the board as it last was. */
import { useEffect } from "preact/hooks";
import { inBrowser } from "../../api";
import { Diagram } from "../../board";
import { common, localized } from "../../i18n";
import { BoardLayout, Loading } from "../../kit";
import type { Color, Pieces, Variant } from "../../position";
import { stored } from "../../storage";
import type { Game } from "./game";

type Seen = { id: string; variant: Variant; pieces: Pieces; orientation: Color };

const last = stored<Seen | null>("lastBoard", null);

export function useKeptBoard({ id, variant, position }: Game, orientation: Color): void {
  useEffect(() => {
    if (inBrowser) last.value = { id, variant, pieces: position.pieces, orientation };
  }, [id, position.pieces, orientation]);
}

export function LastBoard({ gameId }: { gameId: string | undefined }) {
  const seen = last.peek();
  if (!seen || seen.id !== gameId) return <Loading />;
  const { variant, pieces, orientation } = seen;
  const board = <Diagram {...{ variant, pieces, orientation }} />;
  return (
    <BoardLayout
      fixed
      title={localized(common).variants[variant]}
      board={board}
      class="play play-last"
    >
      <Loading />
    </BoardLayout>
  );
}
