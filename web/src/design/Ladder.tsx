import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../parts/Notice";
import { TextInput } from "../parts/TextInput";
import { editRung, rungProblem, rungs, wrongCells } from "../state/form";
import { useText } from "../text/useText";

export function Ladder(): VNode {
  const [t, [focused, setFocused]] = [useText(), useState(0)];
  // While a rung is being added, the box for the next is there already, so that Tab leads to it.
  const isAdding = focused >= rungs.value.length || rungProblem(rungs.value.length + 1);
  const row = (pot: string, rung: number): VNode => {
    const [id, problem] = [`rung-${rung + 1}`, rungProblem(rung)];
    return (
      <tr key={rung}>
        <th scope="row">
          <label for={id}>{t("wins", { count: rung + 1 })}</label>
        </th>
        <td class="number">
          <TextInput
            id={id}
            inputMode="decimal"
            aria-invalid={!!problem}
            text={(problem && wrongCells.value[`rung ${rung}`]) ?? pot}
            enter={(text) => editRung(rung, text)}
            onFocus={() => setFocused(rung)}
          />
          <Refusal problem={problem && { ...problem, fixes: [] }} />
        </td>
      </tr>
    );
  };
  return (
    <>
      <p class="note">{t("lab-odds-ladder")}</p>
      <table id="ladder" class="odds">
        <tbody>{[...rungs.value, "", ...(isAdding ? [""] : [])].map(row)}</tbody>
      </table>
    </>
  );
}
