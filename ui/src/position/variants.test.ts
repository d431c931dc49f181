import { expect, test } from "vitest";
import { variantOf } from "./variants";

test.each([
  ["W:W31-50:B1-20", "international"],
  ["B:WK4:B1:H0:F1", "international"],
  ["32-28,19-23", "international"],
  ["W:Wc3:Bb8", "russian"],
  ["W:WKA1:BB8", "russian"],
  ["d4:b6", "russian"],
  ["", undefined],
])("%j is taken for %s", (notation, variant) => {
  expect(variantOf(notation)).toBe(variant);
});
