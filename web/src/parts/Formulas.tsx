import type { VNode } from "preact";
import type { Formula, Game, Term } from "../core/types";
import { actionName, fixed, message, sentences, useText } from "../text/useText";

export function Formulas({ game, formulas }: { game: Game; formulas: Formula[] }): VNode {
  const t = useText();
  const term = ({ factor, share }: Term): string =>
    `${fixed(factor, 2).startsWith("-") ? "-" : "+"}${fixed(Math.abs(factor), 2)}${share ? `·${share[0]}` : ""}`;
  const hasExact = formulas.some((formula) => formula.exact);
  const has = (wanted: Term["share"]): boolean =>
    formulas.some(({ learned }) => learned.some(({ share }) => share === wanted));
  const key = sentences(
    has("higher") && message("formulas-shares"),
    has("wins") && message("formulas-wins"),
    has("balance") && message("formulas-balance"),
    hasExact && has("higher") && message("formulas-true"),
  );
  return (
    <>
      <p class="note">{t(key)}</p>
      <div class="scroll formulas" tabIndex={0} role="group" aria-label={t("formulas-heading")}>
        <table>
          <thead>
            <tr>
              <th>{t("card")}</th>
              <th>{t("column-action")}</th>
              <th>{t("column-learned")}</th>
              {hasExact && <th>{t("column-true")}</th>}
            </tr>
          </thead>
          <tbody>
            {formulas.map(({ card, action_number, learned, exact }, row) => (
              <tr key={row}>
                <th scope="row">{t(card)}</th>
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
