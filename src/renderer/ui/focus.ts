/** An attachment that gives an element the focus when it appears. */
export function focused(element: HTMLElement): void {
  // A dialog can take the focus only once it is open, which is after its contents attach.
  queueMicrotask(() => element.focus({ preventScroll: true }))
}

/**
 * An attachment for a view's heading. Choosing a view leaves the focus on the choice, but a button
 * that leads to one goes with the view that held it.
 */
export function takeLostFocus(heading: HTMLElement): void {
  queueMicrotask(() => document.activeElement === document.body && heading.focus())
}
