import { Shuffle } from "lucide-preact";
import { api, call, useLoad } from "../../api";
import { common, currentLang, localized } from "../../i18n";
import { askedVariant, Button, Callout, Empty, Loaded, Select, VariantSelect } from "../../kit";
import { currentQuery } from "../../router";
import { PUZZLE_VARIANTS, puzzleVariantFor, type Theme, ThemeSelect } from "../../training";
import { change, chosenSize, Frame, oneOf } from "./Frame";
import { type Item, Sheets } from "./Sheets";
import { texts } from "./texts";

const DIFFICULTIES = ["any", "easy", "medium", "hard"] as const;
const SEEDS = 1_000_000;

/** A worksheet of the shipped puzzles. */
export function PuzzlesSheet() {
  const t = localized(texts);
  const c = localized(common);
  const lang = currentLang();
  const asked = currentQuery();
  const variant = puzzleVariantFor(askedVariant());
  const theme = (asked.get("theme") || undefined) as Theme | undefined;
  const difficulty = oneOf("difficulty", DIFFICULTIES);
  const seed = Math.abs(Math.trunc(Number(asked.get("seed")))) % SEEDS || 1;
  const without = asked.get("without") || undefined;
  const { perPage, pages } = chosenSize();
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
  const others = (
    <Button
      icon={Shuffle}
      onClick={() => change({ variant, seed: Math.floor(Math.random() * SEEDS) })}
    >
      {t.others}
    </Button>
  );
  const choices = (
    <>
      <VariantSelect
        value={variant}
        variants={PUZZLE_VARIANTS}
        onChange={(chosen) => change({ variant: chosen, theme: undefined })}
      />
      <ThemeSelect
        themes={load.data?.themes ?? []}
        value={theme}
        onChange={(chosen) => change({ variant, theme: chosen })}
      />
      <Select
        label={t.difficulty}
        value={difficulty}
        options={DIFFICULTIES.map((value) => ({ value, label: t.difficulties[value] }))}
        onChange={(chosen) => change({ variant, difficulty: chosen })}
      />
    </>
  );
  return (
    <Frame
      canPrint={Boolean(load.data?.puzzles.length)}
      hasPages
      actions={others}
      choices={choices}
    >
      <Loaded from={load}>
        {(sheet) => {
          if (!sheet.puzzles.length) return <Empty title={t.none}>{t.chooseOther}</Empty>;
          const subject = [
            c.variants[sheet.variant],
            sheet.themes.find(({ id }) => id === sheet.theme)?.name[lang],
            sheet.difficulty && t.difficulties[sheet.difficulty],
          ];
          const items = sheet.puzzles.map(
            ({ fen, solution, kind, themes }): Item => ({
              variant: sheet.variant,
              fen,
              solution,
              aim: kind === "defence" ? "defend" : kind === "draw" ? "draw" : "win",
              note: sheet.theme ? undefined : themes[0]?.name[lang],
            }),
          );
          return (
            <>
              {items.length < sheet.count && (
                <Callout class="no-print">{t.tooFew(items.length)}</Callout>
              )}
              <Sheets
                items={items}
                perPage={sheet.perPage}
                subject={subject.filter(Boolean).join(" · ")}
              />
            </>
          );
        }}
      </Loaded>
    </Frame>
  );
}
