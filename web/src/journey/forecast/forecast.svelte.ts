/** The further questions about a route or a trip. */
import { onDestroy } from "svelte";
import { ask } from "../../engine/client.svelte";
import type { ForecastAnswer } from "../../engine/generated/answers";
import type { ForecastRequest, ForecastQuestion, Subject } from "../../engine/generated/questions";
import { query, type Query } from "../../engine/query.svelte";
import { style } from "../../report/style";
import { atlas } from "../../store/atlas.svelte";
import { Saved } from "../../store/saved.svelte";
import { travel } from "../../store/settings.svelte";
import { followRenames } from "../renames.svelte";

/** All as typed. */
export const terms = new Saved(
  "forecast",
  {
    seed: 1 as number | null,
    by: "",
    pursuers: "6 human on light horse",
    lead: "1 day",
    /** Where the pursuers start, by the id of the map. */
    starts: {} as Record<string, string>,
    words: "",
    hours: "",
    push: false,
  },
  { fileFields: { pursuers: "party" } },
);

followRenames(
  () => [terms.value.starts[atlas.id] ?? ""],
  (_, now) => (terms.value.starts[atlas.id] = now),
);

export function forecastRequest(subject: Subject, asked: ForecastQuestion): ForecastRequest {
  const { seed } = terms.value;
  return { travel: travel(), subject, asked: { ...asked, seed }, style: style() };
}

/** Like `query`, but the trials are run in slices: the answer sharpens as they go, and a new question stops them. */
export function rolling(
  run: "odds" | "deadline" | "chase",
  question: () => ForecastRequest | undefined,
): Query<ForecastAnswer> {
  let soFar = $state.raw<ForecastAnswer>();
  let asked = 0;

  async function roll(request: ForecastRequest) {
    const turn = asked;
    try {
      for (let resume = false; ; resume = true) {
        soFar = await ask("forecast", { request, run, resume });
        if (soFar.done === 1 || turn !== asked) return soFar;
      }
    } finally {
      soFar = undefined;
    }
  }

  const whole = query(() => {
    asked++;
    return question();
  }, roll);
  onDestroy(() => asked++);

  return {
    get answer() {
      return soFar ?? whole.answer;
    },
    get problems() {
      return soFar ? [] : whole.problems;
    },
    get busy() {
      return whole.busy;
    },
  };
}
