import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  /** Opens the fold, for example when a field in it is wrong. Only the user closes it again. */
  mustShow?: boolean;
  children: ComponentChildren;
}

export function Fold({ title, mustShow, children }: Props): VNode {
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (mustShow && details.current) details.current.open = true;
  }, [mustShow]);
  return (
    <details ref={details}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
