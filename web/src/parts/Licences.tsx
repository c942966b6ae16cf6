import type { VNode } from "preact";
import { useState } from "preact/hooks";
import packed from "../../built/licences.txt.gz?inline";
import { unpacked } from "../core/engine";
import { useText } from "../text/useText";

/** The lab's own licences, and the notices of the code that is bundled in it. They are unpacked only when asked for. */
export function Licences(): VNode {
  const [t, [text, setText]] = [useText(), useState("")];
  const read = async (): Promise<void> => setText(await (await unpacked(packed)).text());
  return (
    <footer>
      <details id="licences" onToggle={() => void read()}>
        <summary>{t("lab-licences")}</summary>
        <pre lang="en">{text}</pre>
      </details>
    </footer>
  );
}
