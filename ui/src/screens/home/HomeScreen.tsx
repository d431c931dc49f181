import { askRules, useLoad } from "../../api";
import { Diagram } from "../../board";
import { common, errorText, localized } from "../../i18n";
import { Callout, LinkCard, Page } from "../../kit";
import { startPieces } from "../../position";
import { SECTIONS } from "../../router";
import { ContinueCard } from "./ContinueCard";
import { InvitationCards } from "./InvitationCards";
import { NewGameForm } from "./NewGameForm";
import { NextStepCard } from "./NextStepCard";
import { texts } from "./texts";
import { type Choices, useChoices } from "./useChoices";
import "./home.css";

export default function HomeScreen() {
  const t = localized(texts);
  const { sections } = localized(common);
  const choices = useChoices();
  return (
    <Page class="home" title={choices.fen ? t.fromPosition : t.title} lead={!choices.fen && t.lead}>
      <div class="home-top">
        <Preview choices={choices} />
        <NewGameForm choices={choices} />
      </div>
      <div class="grid">
        <ContinueCard />
        <InvitationCards />
        <NextStepCard />
        {SECTIONS.map(
          ({ name, href, icon }) =>
            name !== "play" &&
            name !== "learn" && (
              <LinkCard key={name} href={href} icon={icon} title={sections[name]}>
                {t.aboutSection[name]}
              </LinkCard>
            ),
        )}
      </div>
    </Page>
  );
}

/** The board as the game will begin. */
function Preview({ choices: { variant, fen, color, opponent } }: { choices: Choices }) {
  const given = useLoad(
    async (signal) => (fen ? askRules({ variant, fen }, signal) : null),
    [variant, fen],
  );
  if (given.error) return <Callout tone="bad">{errorText(given.error)}</Callout>;
  return (
    <div class={fen ? "home-preview home-given" : "home-preview"}>
      <Diagram
        variant={variant}
        pieces={fen ? (given.data?.pieces ?? {}) : startPieces(variant)}
        orientation={color === "black" && opponent !== "local" ? "black" : "white"}
        label={fen ? undefined : ""}
      />
    </div>
  );
}
