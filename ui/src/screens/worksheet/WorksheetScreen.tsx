import { Printer, Shuffle } from "lucide-preact";
import { api, call, useLoad } from "../../api";
import { localized } from "../../i18n";
import {
  askedVariant,
  Button,
  Callout,
  Empty,
  Loaded,
  Page,
  Segmented,
  Select,
  VariantSelect,
} from "../../kit";
import { currentQuery, href, navigate } from "../../router";
import { PUZZLE_VARIANTS, puzzleVariantFor, type Theme, ThemeSelect } from "../../training";
import { Sheets } from "./Sheets";
import { texts } from "./texts";
import "./worksheet.css";

const DIFFICULTIES = ["any", "easy", "medium", "hard"] as const;
const PER_PAGE = [6, 12] as const;
const PAGES = [1, 2, 3, 4] as const;
const SEEDS = 1_000_000;

/** The whole choice is in the address, so that a link gives the same sheet again. */
function useChoice() {
  const query = currentQuery();
  const variant = askedVariant();
  const oneOf = <T,>(name: string, values: readonly [T, ...T[]]) =>
    values.find((value) => String(value) === query.get(name)) ?? values[0];
  const choice = {
    variant: puzzleVariantFor(variant),
    theme: (query.get("theme") || undefined) as Theme | undefined,
    difficulty: oneOf("difficulty", DIFFICULTIES),
    perPage: oneOf("perPage", PER_PAGE),
    pages: oneOf("pages", PAGES),
    seed: Math.abs(Math.trunc(Number(query.get("seed")))) % SEEDS || 1,
    without: query.get("without") || undefined,
  };
  const change = (changes: Partial<typeof choice>) =>
    navigate(href("/worksheet", { ...choice, ...changes }), { replace: true });
  return [choice, change] as const;
}

export default function WorksheetScreen() {
  const t = localized(texts);
  const [{ variant, theme, difficulty, perPage, pages, seed, without }, change] = useChoice();
  const count = perPage * pages;
  const load = useLoad(
    async (signal) => {
      const level = difficulty === "any" ? undefined : difficulty;
      const query = { variant, theme, difficulty: level, count, seed, without };
      const found = await call(api.GET("/api/v1/worksheet", { params: { query }, signal }));
      return { ...found, ...query, perPage };
    },
    [variant, theme, difficulty, perPage, count, seed, without],
  );
  const actions = (
    <>
      <Button icon={Shuffle} onClick={() => change({ seed: Math.floor(Math.random() * SEEDS) })}>
        {t.others}
      </Button>
      <Button
        kind="primary"
        icon={Printer}
        disabled={!load.data?.puzzles.length}
        onClick={() => print()}
      >
        {t.print}
      </Button>
    </>
  );
  const numbers = <T extends number>(values: readonly T[]) =>
    values.map((value) => ({ value, label: value }));
  return (
    <Page title={t.title} lead={t.lead} actions={actions} class="worksheet">
      <div class="card worksheet-choices no-print">
        <VariantSelect
          value={variant}
          variants={PUZZLE_VARIANTS}
          onChange={(chosen) => change({ variant: chosen, theme: undefined })}
        />
        <ThemeSelect
          themes={load.data?.themes ?? []}
          value={theme}
          onChange={(chosen) => change({ theme: chosen })}
        />
        <Select
          label={t.difficulty}
          value={difficulty}
          options={DIFFICULTIES.map((value) => ({ value, label: t.difficulties[value] }))}
          onChange={(chosen) => change({ difficulty: chosen })}
        />
        <Segmented
          label={t.perPage}
          value={perPage}
          options={numbers(PER_PAGE)}
          onChange={(chosen) => change({ perPage: chosen })}
        />
        <Segmented
          label={t.pages}
          value={pages}
          options={numbers(PAGES)}
          onChange={(chosen) => change({ pages: chosen })}
        />
      </div>
      <Loaded from={load}>
        {(sheet) =>
          sheet.puzzles.length ? (
            <>
              {sheet.puzzles.length < sheet.count && (
                <Callout class="no-print">{t.tooFew(sheet.puzzles.length)}</Callout>
              )}
              <Sheets {...sheet} />
            </>
          ) : (
            <Empty title={t.none}>{t.chooseOther}</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
