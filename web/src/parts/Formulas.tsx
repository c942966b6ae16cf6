import type { VNode } from "preact";
import type { Formula, Game, Term } from "../core/types";
import { actionName, useText } from "../text/useText";

export function Formulas({ game, formulas }: { game: Game; formulas: Formula[] }): VNode {
  const t = useText();
  const term = ({ factor, share }: Term): string =>
    `${factor < 0 ? "-" : "+"}${Math.abs(factor).toFixed(2)}${share ? `·${t.charts.shares[share]}` : ""}`;
  const hasExact = formulas.some((formula) => formula.exact);
  return (
    <>
      <p class="note">{t.charts.formulaKey}</p>
      <div class="scroll formulas" tabIndex={0} role="group" aria-label={t.charts.formulas}>
        <table>
          <thead>
            <tr>
              <th>{t.card}</th>
              <th>{t.cell.call}</th>
              <th>{t.charts.learned}</th>
              {hasExact && <th>{t.charts.exact}</th>}
            </tr>
          </thead>
          <tbody>
            {formulas.map(({ card, action, action_number, learned, exact }) => (
              <tr key={card + action}>
                <th scope="row">{card}</th>
                <td>{actionName(t, game, action_number)}</td>
                <td>{learned.map(term).join(" ")}</td>
                {hasExact && <td>{exact?.map(term).join(" ")}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
