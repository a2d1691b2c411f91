/** Finds room on the screen for places and their names, the chief ones first. */
import type { Mark, Point } from "../engine/generated/answers";
import type { Footprint } from "./pins";

export interface Lettered {
  mark: Mark;
  /** From the mark to its name's centre, in pixels; none if there is no room for the name. */
  offset?: Point;
  fontSize: number;
}

type Box = [left: number, top: number, right: number, bottom: number];

/** With more marks than this in view, some are left out, so that the land shows between the rest. */
const CROWD = 80;
/** How much further from its place a name may stand to clear a pin, in pixels. */
const PAST_A_CAMP = 7;

const ruler = new OffscreenCanvas(1, 1).getContext("2d");

/** `radius` is half a symbol's width, in pixels. */
export function letter(marks: Mark[], pins: Footprint[], scale: number, radius: number): Lettered[] {
  const taken: Box[] = [];
  const isCrowded = marks.length > CROWD;
  const isFree = (box: Box) => !taken.some((other) => overlap(box, other, isCrowded ? 14 : 0));
  const around = (
    { at }: { at: Point },
    x: number,
    y: number,
    halfWidth: number,
    halfHeight: number,
  ): Box => {
    const [left, top] = [at.x * scale + x - halfWidth, at.y * scale + y - halfHeight];
    return [left, top, left + 2 * halfWidth, top + 2 * halfHeight];
  };
  const covered = pins.map((pin) => around(pin, 0, -pin.rise, pin.radius, pin.radius));

  return marks.flatMap((mark) => {
    const symbol = around(mark, 0, 0, radius * 0.7, radius * 0.7);
    if (mark.symbol && !isFree(symbol)) return [];
    const fontSize = Math.min(17, 9.5 + radius * 0.4) * (mark.chief ? 1.1 : 0.95);
    const [halfWidth, halfHeight] = [widthOf(mark, fontSize) / 2 + 2, fontSize / 2];
    const boxAt = ({ x, y }: Point) => around(mark, x, y, halfWidth, halfHeight);
    const offsets = mark.symbol ? besideSymbol(radius, halfWidth, halfHeight) : aroundMiddle(fontSize);
    const free = mark.name ? offsets.filter((offset) => isFree(boxAt(offset))) : [];
    const isInTheOpen = (offset: Point) => !covered.some((pin) => overlap(boxAt(offset), pin, 0));
    const offset = free.find(isInTheOpen) ?? free[0];
    if (mark.name && !offset && isCrowded) return [];
    taken.push(symbol, ...(offset ? [boxAt(offset)] : []));
    return [{ mark, offset, fontSize }];
  });
}

/** Where the centre of a region's name can go, the best first. */
function aroundMiddle(fontSize: number): Point[] {
  return [0, -1.5, 1.5, -3, 3].map((lines) => ({ x: 0, y: lines * fontSize }));
}

/** Where the centre of a place's name can go, the best first. */
function besideSymbol(radius: number, halfWidth: number, halfHeight: number): Point[] {
  const [across, down] = [halfWidth + radius + 1, halfHeight + radius * 0.75];
  const aside = Math.max(0, halfWidth - radius);
  const aboveAndBelow = (y: number) =>
    [0, aside, -aside].flatMap((x) => [
      { x, y },
      { x, y: -y },
    ]);
  return [
    { x: 0, y: down },
    { x: 0, y: down + PAST_A_CAMP },
    { x: across, y: 0 },
    { x: -across, y: 0 },
    ...aboveAndBelow(down),
    ...aboveAndBelow(down + PAST_A_CAMP),
  ];
}

function widthOf({ name, symbol }: Mark, fontSize: number): number {
  if (!ruler) return 0;
  ruler.font = `600 ${fontSize}px Alegreya, serif`;
  // The names of regions are spaced out.
  return ruler.measureText(name).width + (symbol ? 0 : name.length * fontSize * 0.12);
}

function overlap(a: Box, b: Box, gap: number): boolean {
  return a[0] < b[2] + gap && b[0] < a[2] + gap && a[1] < b[3] + gap && b[1] < a[3] + gap;
}
