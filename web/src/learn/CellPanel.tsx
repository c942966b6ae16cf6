import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Job } from "../core/engine";
import type { CellFacts, Place } from "../core/types";
import { useAnswer } from "../core/useAnswer";
import { Refusal } from "../parts/Notice";
import type { Run } from "../state/run";
import { isRunning } from "../state/training";
import {
  actionName,
  decimalsOfColumn,
  grouped,
  message,
  odds,
  operand,
  percentFixed,
  sentences,
  signedFixed,
  useText,
} from "../text/useText";

type Row = CellFacts["actions"][number];

function costliestMistake({ snapshot }: Run): Place | undefined {
  const cells = snapshot.map.cells.flatMap((cells, row) =>
    cells.map((cell, column) => ({ cell, place: [row, column] as const })),
  );
  const mistakes = cells.filter(({ cell }) => cell?.is_mistake && cell.action !== null);
  return mistakes.sort((a, b) => (b.cell?.cost ?? 0) - (a.cell?.cost ?? 0))[0]?.place;
}

export function CellPanel({ run, place, choose }: { run: Run; place?: Place; choose: (place: Place) => void }): VNode {
  const t = useText();
  const { agent, game, snapshot } = run;
  const job = useMemo<Job<{ place: Place; facts: CellFacts }> | undefined>(
    () => place && (async (core) => ({ place, facts: await core.cell(agent, place) })),
    [agent, place],
  );
  const { value, problem, outdated } = useAnswer(job);
  const [shown, costliest] = [place && (value ?? outdated), costliestMistake(run)];
  const preferences = snapshot.map.are_preferences;
  const facts = shown?.facts;
  const maybe = (number: number | null | undefined, show: (number: number) => string): string | undefined =>
    typeof number === "number" ? show(number) : undefined;
  const amounts = facts?.actions.flatMap((row) => [row.q, row.true_q ?? 0, row.choice?.expected ?? 0]) ?? [];
  const inColumn = (amount: number): string => signedFixed(amount, decimalsOfColumn(Float64Array.from(amounts)));
  const columns = (
    [
      [t("lab-cell-q", { preferences }), (row) => inColumn(row.q)],
      [t("lab-cell-true-q"), (row) => maybe(row.true_q, inColumn)],
      [t("lab-cell-updates"), (row) => maybe(row.visits, grouped)],
      [t("column-odds"), (row) => maybe(row.choice?.odds, odds)],
      [t("column-win-chance"), (row) => maybe(row.choice?.win_chance, (chance) => percentFixed(chance, 1))],
      [t("column-expected"), (row) => maybe(row.choice?.expected, inColumn)],
    ] satisfies [string, (row: Row) => string | undefined][]
  ).filter(([, read]) => facts?.actions.some(read));
  const axis = snapshot.map.axis_kind;
  const where = ([row, column]: Place): string =>
    t("tip-card", { card: snapshot.map.rows[row] ?? "" }) +
    (axis === "none"
      ? ""
      : ` · ${t("within", { place: t(`axis-${axis}`), cause: snapshot.map.columns[column] ?? "" })}`);

  return (
    <section class="panel cell">
      <div class="heading">
        <h2>{shown ? where(shown.place) : t("lab-cell")}</h2>
        {costliest && <button onClick={() => choose(costliest)}>{t("lab-cell-costliest")}</button>}
      </div>
      <Refusal problem={problem} />
      {!facts ? (
        <p>{place ? t("lab-working") : t("lab-cell-choose")}</p>
      ) : facts.actions.length === 0 ? (
        <p>{t("lab-cell-never")}</p>
      ) : (
        // During training every answer is a frame behind, as the charts are.
        <div class={outdated && !isRunning.value ? "stale" : undefined}>
          <div class="scroll">
            <table>
              <thead>
                <tr>
                  <th>{t("column-action")}</th>
                  {columns.map(([title]) => (
                    <th key={title} class="number">
                      {title}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {facts.actions.map((row) => (
                  <tr key={row.action}>
                    <th scope="row">{actionName(t, game, row.action)}</th>
                    {columns.map(([title, read]) => (
                      <td key={title} class="number">
                        {read(row)}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          <p id="reason">{t(facts.reason ?? "policy-has-no-best")}</p>
          <p class="note">
            {t(
              sentences(
                facts.situations > 1 && message("lab-cell-means", { count: facts.situations }),
                facts.aims_at
                  ? message("lab-cell-aims", { gamma: facts.aims_at[0], epsilon: operand(facts.aims_at[1]) })
                  : message("lab-cell-no-truth", { preferences }),
              ),
            )}
          </p>
        </div>
      )}
    </section>
  );
}
