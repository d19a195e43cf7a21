/** An attachment that gives an element the focus when it appears. */
export function focused(element: HTMLElement): void {
  // A dialog can take the focus only once it is open, which is after its contents attach.
  queueMicrotask(() => element.focus({ preventScroll: true }))
}
