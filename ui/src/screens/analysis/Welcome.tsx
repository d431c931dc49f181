import { localized } from "../../i18n";
import { preferVariant, VariantSelect } from "../../kit";
import { sizeOf, type Variant } from "../../position";
import { href, navigate } from "../../router";
import { type Game, usualFen } from "./game";
import { texts } from "./texts";

/** What stands in the place of the moves until there is one. */
export function Welcome({ game }: { game: Game }) {
  const t = localized(texts);
  function choose(variant: Variant) {
    const staysSetUp = sizeOf(variant) === sizeOf(game.variant) && game.fen !== usualFen(variant);
    preferVariant(variant);
    navigate(href("/analysis", { variant, fen: staysSetUp ? game.fen : null }));
  }
  return (
    <div class="analysis-welcome">
      <VariantSelect hideLabel value={game.variant} onChange={choose} />
      <p class="muted small">{t.empty}</p>
    </div>
  );
}
