/** An attachment that gives an element the focus when it appears. */
export function focused(element: HTMLElement): void {
  element.focus({ preventScroll: true })
}
