import { NotebookPen, Printer, Trophy, Users } from "lucide-preact";
import { common, localized } from "../../i18n";
import { LinkCard, Page } from "../../kit";
import { texts } from "./texts";

/** A card for each of a coach's tools. */
const CARDS = [
  // Each has its title and its line in `texts.cards`.
  { name: "classes", href: "/teach/classes", icon: Users },
  { name: "lessons", href: "/lessons", icon: NotebookPen },
  { name: "tournaments", href: "/teach/tournaments", icon: Trophy },
  { name: "worksheets", href: "/worksheet", icon: Printer },
] as const;

export default function TeachScreen() {
  const t = localized(texts);
  return (
    <Page title={localized(common).sections.teach} lead={t.lead} width="narrow">
      <div class="stack">
        {CARDS.map(({ name, href, icon }) => (
          <LinkCard key={name} href={href} icon={icon} title={t.cards[name].title}>
            {t.cards[name].about}
          </LinkCard>
        ))}
      </div>
    </Page>
  );
}
