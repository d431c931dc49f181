import {
  Ellipsis,
  ListPlus,
  Microscope,
  NotebookPen,
  Printer,
  RefreshCw,
  ScanSearch,
  Target,
} from "lucide-preact";
import { api, call, patientApi } from "../../api";
import { isError } from "../../coach";
import { common, localized } from "../../i18n";
import { Button, Menu, MenuItem, PanelSection, toast, toastError } from "../../kit";
import type { Color } from "../../position";
import { currentPath, href, navigate } from "../../router";
import { COLORS, fenAfter, mistakesOf, type Review } from "./model";
import { texts } from "./texts";

interface Props {
  id: string;
  review: Review;
  current: number;
  onDiscard: () => void;
}

export function Actions({ id, review, current, onDiscard }: Props) {
  const t = localized(texts);
  const c = localized(common);
  const params = { path: { game_id: id } };
  const analysis = href("/analysis", { game: id, ply: current, color: review.you });
  // At an error, the exercise is to find a better move.
  const verdict = review.verdicts[current - 1];
  const played = verdict && isError(verdict) ? review.moves[current - 1]?.text : undefined;
  const fen = fenAfter(review, played ? current - 1 : current);
  const whole = review.done === review.total;
  const sides = whole ? (review.you ? [review.you] : COLORS) : [];
  const toRetry = sides.filter((color) => mistakesOf(review, color).length);
  const toKeep = sides.filter((color) => review[color].puzzles);

  async function keep(color: Color) {
    const { added } = await call(
      patientApi.POST("/api/v1/reviews/{game_id}/mistakes", { params, body: { color } }),
    );
    toast(added ? t.kept(added) : t.keptAlready, {
      action: {
        label: t.open,
        run: () => navigate(href("/puzzles", { variant: review.variant, mode: "mistakes" })),
      },
    });
  }

  const discard = () => call(api.DELETE("/api/v1/reviews/{game_id}", { params })).then(onDiscard);
  // The first step puts a deeper review in the place of this one, and the usual steps go on with it.
  const deepen = () =>
    call(
      patientApi.POST("/api/v1/reviews/{game_id}/steps", {
        params: { ...params, query: { deep: true } },
      }),
    ).then(onDiscard);

  return (
    <PanelSection actions>
      {toRetry.map((color) => (
        <Button
          key={color}
          kind={toRetry.length === 1 ? "primary" : "plain"}
          icon={toRetry.length === 1 ? Target : undefined}
          href={href(currentPath(), { retry: color })}
        >
          {review.you ? t.retryMine : t.retryOf[color]}
        </Button>
      ))}
      {!toRetry.length && (
        <Button icon={Microscope} href={analysis}>
          {c.openInAnalysis}
        </Button>
      )}
      {whole && (
        <Menu label={c.more} icon={Ellipsis}>
          {toRetry.length > 0 && (
            <MenuItem icon={Microscope} href={analysis}>
              {c.openInAnalysis}
            </MenuItem>
          )}
          {toKeep.map((color) => (
            <MenuItem key={color} icon={ListPlus} onClick={() => keep(color).catch(toastError)}>
              {t.keepOf[color](review[color].puzzles)}
            </MenuItem>
          ))}
          <MenuItem
            icon={NotebookPen}
            href={href("/exercise", { variant: review.variant, fen, played })}
          >
            {c.makeExercise}
          </MenuItem>
          <MenuItem icon={Printer} href={href("/analysis", { game: id, reviewed: 1, print: 1 })}>
            {t.print}
          </MenuItem>
          {!review.deep && (
            <MenuItem icon={ScanSearch} onClick={() => deepen().catch(toastError)}>
              {t.deeper}
            </MenuItem>
          )}
          <MenuItem icon={RefreshCw} onClick={() => discard().catch(toastError)}>
            {t.again}
          </MenuItem>
        </Menu>
      )}
    </PanelSection>
  );
}
