import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import type { Game, Grade, Point, Value } from "../core/types";
import { decimalsOfStandings, profit, signedFixed, useText } from "../text/useText";

export interface Line {
  name: VNode | string;
  value: Value;
  /** A line without points is drawn horizontally at `value`. */
  points?: Point[];
  pen: Pen;
}

interface Pen {
  colour: string;
  dash: number[];
  width: number;
}

export const PENS: readonly [Pen, ...Pen[]] = [
  { colour: "--blue", dash: [], width: 3 },
  { colour: "--green", dash: [6, 3], width: 2 },
  { colour: "--pink", dash: [10, 3, 2, 3], width: 2 },
  { colour: "--red", dash: [3, 2], width: 2 },
];
const HEIGHT = 260;

/** The best that an agent with this observation can earn, if that is known and is less than perfect play. */
export function bestInReach({ best, best_for_observation: inReach }: Grade): Grade["best"] {
  return inReach && Math.abs(inReach.per_episode - (best?.per_episode ?? Infinity)) > 1e-9 ? inReach : null;
}

/** The lines of perfect play and of chance, from the top down. */
export function useLevels(game: Game, grade: Grade | undefined): Line[] {
  const t = useText();
  if (!grade) return [];
  const [{ best, random }, inReach] = [grade, bestInReach(grade)];
  return [
    best && { name: t(`player-${game.perfect}`), value: best, pen: { colour: "--ink", dash: [], width: 1 } },
    inReach && { name: t("player-same-view"), value: inReach, pen: { colour: "--orange", dash: [12, 6], width: 1.5 } },
    { name: t(`player-${game.chance}`), value: random, pen: { colour: "--soft", dash: [2, 5], width: 1.5 } },
  ].filter((line) => !!line);
}

function useIsDark(): boolean {
  const [query] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const [isDark, setDark] = useState(query.matches);
  useEffect(() => {
    query.onchange = () => setDark(query.matches);
    return () => void (query.onchange = null);
  }, [query]);
  return isDark;
}

function drawn(box: HTMLElement, pens: Pen[], label: string): uPlot {
  const colour = (name: string): string => getComputedStyle(box).getPropertyValue(name);
  const line = { stroke: colour("--rule"), width: 1 };
  const axis = { stroke: colour("--soft"), grid: line, ticks: { ...line, size: 4 }, labelFont: "12px system-ui" };
  const short = new Intl.NumberFormat(document.documentElement.lang, { notation: "compact" });
  const powersOfTen = (_: uPlot, __: number, ___: number, most: number): number[] => {
    const count = Math.floor(Math.log10(most) + 1e-9) + 1;
    return Array.from({ length: count }, (_, power) => 10 ** power).filter((_, power) => count < 9 || power % 2 === 0);
  };
  const options: uPlot.Options = {
    width: box.clientWidth,
    height: HEIGHT,
    legend: { show: false },
    cursor: { show: false },
    padding: [8, 22, 0, 0],
    scales: { x: { time: false, distr: 3, range: (_, least, most) => [least, most] } },
    axes: [
      {
        ...axis,
        label,
        size: 26,
        splits: powersOfTen,
        filter: (_, all) => all,
        values: (_, all) => all.map((x) => short.format(x)),
      },
      { ...axis, size: 46 },
    ],
    series: [
      {},
      ...pens.map(({ colour: name, dash, width }) => ({
        stroke: colour(name),
        dash: dash.map((length) => length * devicePixelRatio),
        width,
        spanGaps: true,
        points: { show: false },
      })),
    ],
  };
  return new uPlot(options, [[]], box);
}

/** The learning curve, above a table that serves as its legend and gives each line's last value. */
export function Curve({ lines, episodes }: { lines: Line[]; episodes: number }): VNode {
  const [t, isDark, box] = [useText(), useIsDark(), useRef<HTMLDivElement>(null)];
  const [plot, setPlot] = useState<uPlot>();
  const decimals = decimalsOfStandings(Float64Array.from(lines, ({ value }) => value.per_episode));
  const pens = JSON.stringify(lines.map((line) => line.pen));

  useEffect(() => {
    if (!box.current) return;
    const [element, plot] = [box.current, drawn(box.current, JSON.parse(pens) as Pen[], t("curve-x"))];
    const sizes = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height: HEIGHT }));
    sizes.observe(element);
    setPlot(plot);
    return () => {
      sizes.disconnect();
      plot.destroy();
    };
  }, [box, pens, isDark, t]);

  useEffect(() => {
    if (plot?.series.length !== lines.length + 1) return;
    const last = Math.max(10, episodes, ...lines.map((line) => line.points?.at(-1)?.episodes ?? 0));
    const table = ({ points, value }: Line): uPlot.AlignedData =>
      points
        ? [points.map((point) => point.episodes), points.map((point) => point.per_episode)]
        : [
            [1, last],
            [value.per_episode, value.per_episode],
          ];
    plot.setData(uPlot.join([[[1, last]], ...lines.map(table)]));
  }, [plot, lines, episodes]);

  return (
    <>
      <div ref={box} class="plot" style={{ height: HEIGHT }} aria-hidden="true" />
      <table class="standings">
        <tbody>
          {lines.map(({ name, value, pen }, number) => (
            <tr key={number} class={pen === PENS[0] ? "mine" : undefined}>
              <td>
                <svg width="34" height="8" aria-hidden="true">
                  <path
                    d="M0 4h34"
                    stroke={`var(${pen.colour})`}
                    stroke-width={pen.width}
                    stroke-dasharray={pen.dash.join(" ")}
                  />
                </svg>
              </td>
              <th scope="row">{name}</th>
              <td class="number">{value.exact ? signedFixed(value.per_episode, decimals) : t(profit(value))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {lines.some((line) => !line.value.exact) && <p class="note">{t("lab-estimate")}</p>}
    </>
  );
}
