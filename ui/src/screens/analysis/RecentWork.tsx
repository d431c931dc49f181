import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Diagram } from "../../board";
import { common, currentLang, formatDate, localized } from "../../i18n";
import { confirm, IconButton } from "../../kit";
import { piecesOf } from "../../position";
import { draftAddress } from "./address";
import type { DraftCard, Drafts } from "./drafts";
import { openTexts } from "./openTexts";

/** Earlier work that is not in the library, so that opening something else loses nothing. */
export function RecentWork({ drafts, except }: { drafts: Drafts; except: string }) {
  const t = localized(openTexts);
  const c = localized(common);
  const lang = currentLang();
  const unsaved = () => drafts.cards().filter((card) => card.unsaved && card.id !== except);
  const [cards, setCards] = useState(unsaved);

  async function discard({ id }: DraftCard) {
    if (!(await confirm({ title: t.discardQuestion, action: t.discard, danger: true }))) return;
    drafts.forget(id);
    setCards(unsaved);
  }

  if (!cards.length) return null;
  return (
    <section class="stack">
      <h3>{t.recent}</h3>
      <ul class="analysis-choices">
        {cards.map((card) => (
          <li key={card.id}>
            <a href={draftAddress(card.id)}>
              <Diagram variant={card.variant} pieces={piecesOf(card.fen)} label="" />
              <span>
                <strong>{card.title || c.variants[card.variant]}</strong>{" "}
                <span class="muted small">
                  {t.moves(Math.ceil(card.halfMoves / 2))} ·{" "}
                  {formatDate(new Date(card.touched).toISOString(), lang)}
                </span>
              </span>
            </a>
            <IconButton icon={Trash2} label={t.discard} onClick={() => discard(card)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
