import type { CSSProperties, VNode } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Game, MapCell, Place, PolicyMap } from "../core/types";
import { useText } from "../text/useText";

interface Choosing {
  chosen?: Place;
  choose?: (place: Place) => void;
}

export interface ChartProps extends Choosing {
  game: Game;
  map: PolicyMap;
}

export interface CellLook {
  label: string;
  text?: string;
  class?: string;
  style?: CSSProperties;
}

interface Props extends Choosing {
  map: PolicyMap;
  title: string;
  draw: (cell: MapCell) => CellLook;
}

const MOVES: Partial<Record<string, Place>> = {
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A chart with a row for each card, with the highest card on top. */
export function CardGrid({ map, title, draw, chosen, choose }: Props): VNode {
  const [t, id] = [useText(), useId()];
  const [axis, across] = [map.axis_kind, t(`axis-${map.axis_kind}`)];
  const frame = useRef<HTMLDivElement>(null);
  const [rows, columns] = [map.rows.length, map.columns.length];
  const labelEvery = columns > 30 ? 5 : columns > 12 ? 4 : 1;
  const [chosenRow, chosenColumn] = chosen ?? [];

  useEffect(() => {
    const [box, cell] = [frame.current, frame.current?.querySelector<HTMLElement>("[aria-selected=true]")];
    if (
      box &&
      cell &&
      (cell.offsetLeft < box.scrollLeft + 32 || cell.offsetLeft > box.scrollLeft + box.clientWidth - 16)
    ) {
      box.scrollLeft = cell.offsetLeft - box.clientWidth / 2;
    }
  }, [chosenRow, chosenColumn]);

  const move = (event: KeyboardEvent): void => {
    const by = MOVES[event.key];
    if (!by || !choose) return;
    event.preventDefault();
    const within = (number: number, count: number): number => Math.min(Math.max(number, 0), count - 1);
    choose(chosen ? [within(chosen[0] + by[0], rows), within(chosen[1] + by[1], columns)] : [rows - 1, 0]);
  };
  const cell = (row: number, content: MapCell | null, column: number): VNode => {
    const { label = "", text, ...look } = content ? draw(content) : {};
    return (
      <i
        {...look}
        id={`${id}-${row}-${column}`}
        role="gridcell"
        title={`${map.rows[row]}${axis === "none" ? "" : `, ${across} ${map.columns[column]}`}: ${label}`}
        aria-selected={row === chosenRow && column === chosenColumn}
        onClick={() => choose?.([row, column])}
      >
        {text}
      </i>
    );
  };
  return (
    <>
      <div class="grid-frame" ref={frame}>
        <div
          class={columns > 12 ? "card-grid dense" : "card-grid"}
          style={{ "--columns": columns }}
          role="grid"
          tabIndex={0}
          aria-label={choose ? `${title}. ${t("lab-arrow-keys")}` : title}
          aria-activedescendant={chosen && `${id}-${chosenRow}-${chosenColumn}`}
          onKeyDown={move}
        >
          {map.cells
            .map((cells, row) => (
              <div key={row} role="row">
                <b role="rowheader">{map.rows[row]}</b>
                {cells.map((content, column) => cell(row, content, column))}
              </div>
            ))
            .reverse()}
          <div aria-hidden="true">
            <b />
            {axis !== "none" &&
              map.columns.map((name, column) => <u key={column}>{column % labelEvery ? "" : name}</u>)}
          </div>
        </div>
      </div>
      <p class="axis">
        {across} {columns > 30 && <span class="on-phones">{t("lab-scroll")}</span>}
      </p>
    </>
  );
}
