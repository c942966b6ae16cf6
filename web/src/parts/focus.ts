/** When the control that has the focus is removed or disabled, the focus moves to what held it, and not to the top. */
export function keepFocus(): void {
  let path: HTMLElement[] = [];
  const isUsable = (element: HTMLElement): boolean =>
    element.isConnected && !element.matches(":disabled") && !element.closest("[hidden], [inert]");
  addEventListener("focusin", (event) => (path = event.composedPath().filter((each) => each instanceof HTMLElement)));
  new MutationObserver(() => {
    const [control] = path;
    if (!control || isUsable(control) || ![document.body, control].some((each) => each === document.activeElement))
      return;
    const holder = path.find(isUsable);
    if (holder && holder.tabIndex < 0) holder.tabIndex = -1;
    holder?.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled", "hidden", "inert"] });
}
