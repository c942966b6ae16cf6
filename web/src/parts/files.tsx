import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { openFile } from "../state/files";

export function OpenButton({ title }: { title: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => input.current?.click()}>{title}</button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) openFile(currentTarget.files[0]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export function save(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
