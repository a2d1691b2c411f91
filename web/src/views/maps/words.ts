import type { LineKind, MapSummary, Tiling } from "../../engine/generated/answers";

export const TILINGS: Record<Tiling, string> = {
  "flat-hexes": "Hexes, flat on top",
  "pointy-hexes": "Hexes, pointed on top",
  squares: "Squares",
};

/** What this map's cells are called: one, and many. */
export function cellNoun({ grid }: MapSummary): [string, string] {
  if (!grid) return ["cell", "cells"];
  return grid === "squares" ? ["square", "squares"] : ["hex", "hexes"];
}

export function lineNoun(kind: LineKind): string {
  if (kind === "trackless") return "way";
  return kind === "other" ? "line" : kind.replace("-", " ");
}
