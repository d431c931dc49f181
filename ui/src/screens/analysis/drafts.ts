import type { Color, Variant } from "../../position";
import { draftKey, readStored, storedKeys } from "../../storage";
import { type FlatGame, fenAt, flatten, knownTag, playersOf, unflatten } from "./game";
import { type Filing, Study } from "./study";
import { endOfLine, follow } from "./tree";

const MOST_DRAFTS = 50;

/** What is listed of a draft. It is stored apart from the game, as it changes at every step. */
export interface DraftCard extends Filing {
  id: string;
  variant: Variant;
  title: string;
  halfMoves: number;
  fen: string;
  place: number[];
  orientation: Color;
  /** In milliseconds since 1970. */
  touched: number;
}

/** Work for which the browser had no room. It lasts as long as the page. */
const unkept = new Map<string, Study>();

export const lacksRoom = (study: Study): boolean => unkept.has(study.id);

/**
 * One profile's recent work on the analysis board. It is kept in the browser, which can store it
 * while the tab closes or the server is away.
 */
export class Drafts {
  /** Stores the open study's pending changes now. `useDraftSaving` sets this function. */
  flush = () => {};

  constructor(private readonly profileId: number) {}

  /** The latest first. */
  cards(): DraftCard[] {
    return storedKeys()
      .filter((key) => key.startsWith(this.key("card", "")))
      .flatMap((key) => readStored<DraftCard>(key) ?? [])
      .sort((a, b) => b.touched - a.touched);
  }

  open(id: string): Study | undefined {
    const card = readStored<DraftCard>(this.key("card", id));
    const stored = this.game(id);
    if (unkept.has(id) || !card || !stored) return unkept.get(id);
    const study = new Study(stored.game, stored.filing, id);
    study.go(follow(stored.game.root, card.place));
    study.turnBoard(card.orientation);
    return study;
  }

  /** Returns whether there was room. Without `withGame`, only the place is stored anew. */
  keep(study: Study, withGame = true): boolean {
    const { id, game, filing } = study;
    const isStored = !withGame && !unkept.has(id) && storedKeys().includes(this.key("game", id));
    const isKept =
      (isStored || this.write(id, "game", { game: flatten(game), filing })) &&
      this.write(id, "card", cardOf(study));
    if (isKept) unkept.delete(id);
    else unkept.set(id, study);
    if (!isStored) for (const card of this.spare(id).slice(MOST_DRAFTS - 1)) this.forget(card.id);
    return isKept;
  }

  forget(id: string): void {
    for (const part of ["card", "game"] as const) localStorage.removeItem(this.key(part, id));
  }

  /** Keeps a study in step with other tabs that have it open, until the result is called. */
  follow(study: Study, adopted: () => void): () => void {
    const onStorage = ({ key }: StorageEvent) => {
      const stored = key === this.key("game", study.id) && this.game(study.id);
      if (!stored) return;
      study.adopt(stored.game, stored.filing);
      adopted();
    };
    addEventListener("storage", onStorage);
    return () => removeEventListener("storage", onStorage);
  }

  private key(part: "card" | "game", id: string): string {
    return draftKey(this.profileId, `${part}.${id}`);
  }

  private game(id: string) {
    const stored = readStored<{ game: FlatGame; filing: Filing }>(this.key("game", id));
    try {
      return stored && { game: unflatten(stored.game), filing: stored.filing };
    } catch {
      return undefined;
    }
  }

  /** The other drafts: unsaved ones first, and then the newest. The last is deleted first. */
  private spare(id: string): DraftCard[] {
    const others = this.cards().filter((card) => card.id !== id);
    return others.sort((a, b) => Number(b.unsaved) - Number(a.unsaved));
  }

  /** Where the storage is full, it makes room, but never at the cost of unsaved work. */
  private write(id: string, part: "card" | "game", value: unknown): boolean {
    const text = JSON.stringify(value);
    for (;;) {
      try {
        localStorage.setItem(this.key(part, id), text);
        return true;
      } catch {
        const last = this.spare(id).at(-1);
        if (!last || last.unsaved) return false;
        this.forget(last.id);
      }
    }
  }
}

function cardOf({ id, game, filing, current, place, orientation }: Study): DraftCard {
  return {
    ...filing,
    id,
    variant: game.variant,
    title: (playersOf(game) || knownTag(game, "Event")).slice(0, 100),
    halfMoves: endOfLine(game.root).ply,
    fen: fenAt(game, current),
    place,
    orientation,
    touched: Date.now(),
  };
}
