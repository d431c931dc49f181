import { PaperDiagram } from "../../board";
import { localized } from "../../i18n";
import { classes, Sentence } from "../../kit";
import { numberedPairs, turnOf, type Variant } from "../../position";
import { texts } from "./texts";

/** One diagram with its answer. */
export interface Item {
  variant: Variant;
  fen: string;
  aim: keyof typeof texts.en.aims;
  /** The coach's own words under the diagram. */
  task?: string;
  solution: readonly string[];
  /** Stands after the answer. */
  note?: string;
}

interface Props {
  title?: string;
  subject: string;
  items: readonly Item[];
  perPage: number;
}

/** The pages as they print: the diagrams, and then the answers on a page of their own. */
export function Sheets({ title, subject, items, perPage }: Props) {
  const t = localized(texts);
  const pages = Array.from({ length: Math.ceil(items.length / perPage) }, (_, page) => page);
  // On paper the diagrams leave room for a title of two lines, and for the longest task.
  const longest = Math.max(...items.map(({ task = "" }) => task.length));
  const lines = Math.ceil(longest / (perPage > 6 ? 30 : 42));
  return (
    <>
      {pages.map((page) => (
        <section key={page} class="card worksheet-page">
          <header class="worksheet-head">
            <div>
              <h2>{title ?? t.task}</h2>
              <p class="small">{subject}</p>
              <p class="small">{t.legend}</p>
            </div>
            <p class="worksheet-blank worksheet-name">{t.name}</p>
          </header>
          <div
            class={classes(
              `worksheet-diagrams worksheet-of-${perPage}`,
              title !== undefined && "worksheet-worded",
            )}
            style={{ "--lines": lines }}
          >
            {items
              .slice(page * perPage, (page + 1) * perPage)
              .map(({ variant, fen, aim, task }, index) => (
                <figure key={index}>
                  <PaperDiagram {...{ variant, fen }} />
                  <figcaption>
                    <span class="worksheet-blank">
                      {t.number(page * perPage + index + 1)}
                      <span class="worksheet-aim">
                        {turnOf(fen) === "white" ? "○" : "●"} {t.aims[aim]}
                      </span>
                    </span>
                    {task && (
                      <p class="worksheet-task">
                        <Sentence>{task}</Sentence>
                      </p>
                    )}
                  </figcaption>
                </figure>
              ))}
          </div>
        </section>
      ))}
      <section class="card worksheet-page">
        <header class="worksheet-head">
          <h2>{t.answers}</h2>
          <p class="small">{title ?? subject}</p>
        </header>
        <ol class="worksheet-answers">
          {items.map(({ fen, solution, note }, index) => (
            <li key={index}>
              <strong>{t.number(index + 1)}</strong>
              <p>
                {numberedPairs(turnOf(fen), solution).map((pair) => (
                  <span key={pair} class="notation">
                    {pair}{" "}
                  </span>
                ))}
                {note && (
                  <i>
                    <Sentence>{note}</Sentence>
                  </i>
                )}
              </p>
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}
