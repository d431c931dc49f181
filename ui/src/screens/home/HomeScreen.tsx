import { api, askRules, call, type Schemas, useLoad } from "../../api";
import { Diagram } from "../../board";
import { common, errorText, localized } from "../../i18n";
import { Callout, Card, LinkCard, Loaded, Page } from "../../kit";
import { LadderGrid, opponentTexts, useStanding } from "../../opponents";
import { startPieces } from "../../position";
import { href, SECTIONS } from "../../router";
import { PlayingCards } from "../../tournaments";
import { HomeworkCard, JoinCard } from "./HomeworkCard";
import { InvitationCards } from "./InvitationCards";
import { NewGameForm } from "./NewGameForm";
import { NextStepCard } from "./NextStepCard";
import { texts } from "./texts";
import { type Choices, useChoices } from "./useChoices";
import { WhatNext } from "./WhatNext";
import "./home.css";

export default function HomeScreen() {
  const choices = useChoices();
  return choices.fen ? (
    <FromPosition choices={choices} fen={choices.fen} />
  ) : (
    <Home choices={choices} />
  );
}

function Home({ choices }: { choices: Choices }) {
  const t = localized(texts);
  const o = localized(opponentTexts);
  const { sections } = localized(common);
  const { variant } = choices;
  const load = useStanding(variant);
  const game = useLoad((signal) => call(api.GET("/api/v1/games", { signal })), []).data?.[0];
  const next = load.data?.next;
  return (
    <Page class="home" title={t.title}>
      <PlayingCards />
      <div class="home-columns home-full">
        <LeadingBoard
          game={game}
          variant={variant}
          start={next && href("/play", { variant, level: next })}
        />
        <div class="stack">
          <HomeworkCard />
          <WhatNext choices={choices} game={game} next={next} />
          <NextStepCard />
          <InvitationCards />
          <Card>
            <div class="spread">
              <h2>{t.ladder}</h2>
              {load.data?.rating && (
                <a href={href("/progress", { variant })}>
                  {o.rating} {load.data.rating}
                </a>
              )}
            </div>
            <Loaded from={load}>{(standing) => <LadderGrid {...{ standing, variant }} />}</Loaded>
          </Card>
        </div>
        <NewGameForm choices={choices} standing={load.data} />
        <div class="stack">
          {SECTIONS.map(
            ({ name, href, icon }) =>
              name !== "play" &&
              name !== "learn" &&
              name !== "teach" && (
                <LinkCard key={name} href={href} icon={icon} title={sections[name]}>
                  {t.aboutSection[name]}
                </LinkCard>
              ),
          )}
          <JoinCard />
        </div>
      </div>
    </Page>
  );
}

interface BoardProps {
  game: Schemas["GameSummary"] | undefined;
  variant: Choices["variant"];
  /** The address of a game against the next opponent. */
  start: string | undefined;
}

/** The unfinished game, or else a new one. The buttons beside it lead to the same place. */
function LeadingBoard({ game, variant, start }: BoardProps) {
  const t = localized(texts);
  return (
    <a class="home-board" href={game ? `/game/${game.id}` : start}>
      <span class="sr-only">{t.toTheBoard}</span>
      <Diagram
        variant={game?.variant ?? variant}
        pieces={game?.pieces ?? startPieces(variant)}
        orientation={game?.you[0]}
        label=""
      />
    </a>
  );
}

function FromPosition({ choices, fen }: { choices: Choices; fen: string }) {
  const t = localized(texts);
  const { variant, color, opponent } = choices;
  const given = useLoad((signal) => askRules({ variant, fen }, signal), [variant, fen]);
  const standing = useStanding(variant).data;
  return (
    <Page class="home" title={t.fromPosition}>
      <div class="home-columns">
        {given.error ? (
          <Callout tone="bad">{errorText(given.error)}</Callout>
        ) : (
          <div class="home-board home-given">
            <Diagram
              variant={variant}
              pieces={given.data?.pieces ?? {}}
              orientation={color === "black" && opponent !== "local" ? "black" : "white"}
            />
          </div>
        )}
        <NewGameForm choices={choices} standing={standing} />
      </div>
    </Page>
  );
}
