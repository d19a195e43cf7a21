/** An attachment that gives an element the focus when it appears. */
export function focused(element: HTMLElement): void {
  // A dialog can take the focus only once it is open, which is after its contents attach.
  queueMicrotask(() => element.focus({ preventScroll: true }))
}

/**
 * An attachment that focuses a heading if the focus was lost, as when the pressed button is
 * removed.
 */
export function takeLostFocus(heading: HTMLElement): void {
  queueMicrotask(() => document.activeElement === document.body && heading.focus())
}
