import { useEffect, useState } from "preact/hooks";
import { api, call, type Load, patientApi, type Schemas, useLoad } from "../../api";
import type { Review } from "./model";

export interface Reviewing {
  review: Load<Review>;
  /** How far it has got, while the coach is at work. */
  progress: Schemas["ReviewProgress"] | null;
  /** Why the work broke off. */
  failure: unknown;
}

/** A game's review. Unless `stopped`, it asks for step after step until the review is whole. */
export function useReview(id: string, stopped: boolean): Reviewing {
  const params = { path: { game_id: id } };
  const review = useLoad(
    (signal) => call(api.GET("/api/v1/reviews/{game_id}", { params, signal })),
    [id, stopped],
  );
  const [progress, setProgress] = useState<Reviewing["progress"]>(null);
  const [failure, setFailure] = useState<unknown>(null);
  const { data, loading, reload } = review;

  useEffect(() => {
    if (loading) return;
    setFailure(null);
    setProgress(null);
    if (stopped || !data || data.done === data.total) return;
    const controller = new AbortController();
    const { signal } = controller;
    async function work() {
      for (let finished = false; !finished; ) {
        const step = await call(
          patientApi.POST("/api/v1/reviews/{game_id}/steps", { params, signal }),
        );
        setProgress(step);
        finished = step.done === step.total;
      }
      reload();
    }
    work().catch((error) => signal.aborted || setFailure(error));
    return () => controller.abort();
  }, [data, loading, stopped]);

  return { review, progress, failure };
}
