import { useEffect } from "preact/hooks";
import { sizeOf, VARIANTS } from "../../board";
import { common, localized } from "../../i18n";
import { askedVariant, Button, Callout, Card, Page, Segmented } from "../../kit";
import { href, navigate } from "../../router";
import { EXAMPLES, GAMES, type RulesGame, TOPICS } from "./examples";
import { internationalTexts } from "./internationalTexts";
import { LiveDiagram } from "./LiveDiagram";
import { russianTexts } from "./russianTexts";
import { texts } from "./texts";
import "./rules.css";

const GAME_TEXTS = { international: internationalTexts, russian: russianTexts };

export default function RulesScreen() {
  const t = localized(texts);
  const c = localized(common);
  const size = sizeOf(askedVariant());
  const game = GAMES.find((each) => sizeOf(each) === size) ?? "international";

  // The browser looked for the anchor before this screen had loaded.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);

  const choice = (
    <Segmented
      hideLabel
      label={c.ruleSet}
      value={game}
      options={GAMES.map((value) => ({ value, label: c.variants[value] }))}
      onChange={(variant) => navigate(href("/rules", { variant }), { replace: true })}
    />
  );
  return (
    <Page class="rules" title={t.title} lead={t.lead} actions={choice}>
      <GameRules key={game} game={game} />
      <Differences />
      <Card title={t.questionsTitle}>
        <div>
          {t.questions.map(([question, answer]) => (
            <details key={question}>
              <summary>{question}</summary>
              <p>{answer}</p>
            </details>
          ))}
        </div>
      </Card>
      <div class="rules-next row no-print">
        <Button kind="primary" href={href("/play", { variant: game, level: "novice", coach: 1 })}>
          {t.play}
        </Button>
        <Button href="/learn">{t.learn}</Button>
      </div>
    </Page>
  );
}

const paragraphs = (lines: string[]) => lines.map((line) => <p key={line}>{line}</p>);

function GameRules({ game }: { game: RulesGame }) {
  const t = localized(texts);
  const own = localized(GAME_TEXTS[game]);
  return (
    <>
      {TOPICS.map((topic) => (
        <section key={topic} id={topic} class="rules-topic card">
          <div class="stack">
            <h2>{own.titles[topic] ?? t.titles[topic]}</h2>
            {paragraphs(t.shared[topic])}
            {paragraphs(own.topics[topic])}
          </div>
          <LiveDiagram variant={game} example={EXAMPLES[game][topic]} />
        </section>
      ))}
      <section id="draws" class="card stack">
        <h2>{t.endTitle}</h2>
        {paragraphs(t.end)}
        <ul class="stack">
          {own.draws.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        <Callout title={t.whatFollowsTitle}>{own.whatFollows}</Callout>
        <p class="muted small">{own.drawsNote}</p>
      </section>
      <section id="notation" class="card stack">
        <h2>{t.notationTitle}</h2>
        <dl class="rules-notation">
          {[...own.notation, ...t.marks].map(([written, meaning]) => (
            <div key={written}>
              <dt class="notation">{written}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </section>
    </>
  );
}

function Differences() {
  const t = localized(texts);
  const c = localized(common);
  return (
    <Card title={t.differencesTitle}>
      <table class="rules-differences">
        <thead>
          <tr>
            <th scope="col">{c.ruleSet}</th>
            {t.aspects.map((aspect) => (
              <th key={aspect} scope="col">
                {aspect}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {VARIANTS.map((variant) => (
            <tr key={variant}>
              <th scope="row">{c.variants[variant]}</th>
              {t.differences[variant].map((cell, index) => (
                <td key={cell} data-label={t.aspects[index]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
