/**
 * An attachment for a view's heading. Choosing a view leaves the focus on the choice, but a button
 * that leads to one goes with the view that held it.
 */
export function takeLostFocus(heading: HTMLElement): void {
  queueMicrotask(() => document.activeElement === document.body && heading.focus())
}
