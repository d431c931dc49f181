import { Printer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { api, call, useLoad } from "../../api";
import { localized } from "../../i18n";
import { Button, Page, Segmented, Select } from "../../kit";
import { currentQuery, href, navigate } from "../../router";
import { texts } from "./texts";
import "./worksheet.css";

const PER_PAGE = [6, 12] as const;
const PAGES = [1, 2, 3, 4] as const;

/** The whole choice is in the address, so that a link gives the same sheet again. */
export function change(changes: Record<string, string | number | undefined>): void {
  const choice = { ...Object.fromEntries(currentQuery()), ...changes };
  navigate(href("/worksheet", choice), { replace: true });
}

export const oneOf = <T,>(name: string, values: readonly [T, ...T[]]) =>
  values.find((value) => String(value) === currentQuery().get(name)) ?? values[0];

export const chosenSize = () => ({
  perPage: oneOf("perPage", PER_PAGE),
  pages: oneOf("pages", PAGES),
});

interface Props {
  canPrint: boolean;
  /** Whether the number of pages is a choice. */
  hasPages?: boolean;
  actions?: ComponentChildren;
  choices?: ComponentChildren;
  children: ComponentChildren;
}

/** What stands above a worksheet, whatever it is made from. */
export function Frame({ canPrint, hasPages, actions, choices, children }: Props) {
  const t = localized(texts);
  const size = chosenSize();
  const number = (name: keyof typeof size, values: readonly number[]) => (
    <Segmented
      label={t[name]}
      value={size[name]}
      options={values.map((value) => ({ value, label: value }))}
      onChange={(chosen) => change({ [name]: chosen })}
    />
  );
  const buttons = (
    <>
      {actions}
      <Button kind="primary" icon={Printer} disabled={!canPrint} onClick={() => print()}>
        {t.print}
      </Button>
    </>
  );
  return (
    <Page title={t.title} lead={t.lead} actions={buttons} class="worksheet">
      <div class="card worksheet-choices no-print">
        <SourceSelect />
        {choices}
        {number("perPage", PER_PAGE)}
        {hasPages && number("pages", PAGES)}
      </div>
      {children}
    </Page>
  );
}

/** Is shown only to somebody who has a lesson or a class. Each choice is a query. */
function SourceSelect() {
  const t = localized(texts);
  const query = currentQuery();
  const { data } = useLoad(
    (signal) =>
      Promise.all([
        call(api.GET("/api/v1/lessons", { signal })),
        call(api.GET("/api/v1/classes", { signal })),
      ]),
    [],
  );
  const [lessons = [], classes = []] = data ?? [];
  if (!lessons.length && !classes.length) return null;
  const kind = ["lesson", "class"].find((name) => query.get(name));
  return (
    <Select
      label={t.source}
      value={kind ? `${kind}=${query.get(kind)}` : ""}
      options={[
        { value: "", label: t.puzzles },
        ...lessons.map(({ id, title }) => ({ value: `lesson=${id}`, label: t.lesson(title) })),
        ...classes.map(({ id, name }) => ({ value: `class=${id}`, label: t.mistakesOf(name) })),
      ]}
      onChange={(chosen) =>
        navigate(href("/worksheet", Object.fromEntries(new URLSearchParams(chosen))), {
          replace: true,
        })
      }
    />
  );
}
