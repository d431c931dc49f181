import { useEffect } from "preact/hooks";
import { common, localized } from "../../i18n";
import { askedVariant, Button, Callout, Card, Page, VariantSelect } from "../../kit";
import { VARIANTS, type Variant } from "../../position";
import { href, navigate } from "../../router";
import { captureTexts } from "./captureTexts";
import { LiveDiagram } from "./LiveDiagram";
import { PAGES, TOPICS } from "./pages";
import { texts } from "./texts";
import "./rules.css";

export default function RulesScreen() {
  const t = localized(texts);
  const variant = askedVariant();

  // The browser looked for the anchor before this screen had loaded.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);

  const choose = (chosen: Variant) =>
    navigate(href("/rules", { variant: chosen }), { replace: true });
  const choice = <VariantSelect hideLabel value={variant} onChange={choose} />;
  return (
    <Page class="rules" title={t.title} lead={t.lead} actions={choice}>
      <GameRules key={variant} variant={variant} />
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
        <Button kind="primary" href={href("/play", { variant, level: "novice", coach: 1 })}>
          {t.play}
        </Button>
        <Button href={href("/learn", { variant })}>{t.learn}</Button>
      </div>
    </Page>
  );
}

const paragraphs = (lines: string[]) => lines.map((line) => <p key={line}>{line}</p>);

function GameRules({ variant }: { variant: Variant }) {
  const t = localized(texts);
  const page = PAGES[variant];
  const draws = localized(page.draws);
  const captures = localized(captureTexts);
  const own = {
    ...localized(page.board),
    choice: page.choice.map((name) => captures[name]),
    crowning: page.crowning.map((name) => captures[name]),
  };
  return (
    <>
      {TOPICS.map((topic) => (
        <section key={topic} id={topic} class="rules-topic card">
          <div class="stack">
            <h2>{t.titles[topic === "choice" ? page.choiceTitle : topic]}</h2>
            {paragraphs(t.shared[topic])}
            {paragraphs(own[topic])}
          </div>
          <LiveDiagram variant={variant} example={page.examples[topic]} />
        </section>
      ))}
      <section id="draws" class="card stack">
        <h2>{t.endTitle}</h2>
        {paragraphs(t.end)}
        <ul class="stack">
          {draws.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        <Callout title={t.whatFollowsTitle}>{draws.whatFollows}</Callout>
        <p class="muted small">{draws.note}</p>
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
