let firstClicked: Element | null = null

/**
 * For the window's capture phase. The second half of a double click often lands on whatever has
 * taken the first control's place, such as the next game's bin, and must not press it. A control
 * marked `data-once` does not take it either.
 */
export function dropStrayClick(event: MouseEvent): void {
  if (!(event.target instanceof Element)) return
  const control = event.target.closest('button, a, [data-once]')
  if (event.detail <= 1) firstClicked = control
  else if (control && (control !== firstClicked || control.hasAttribute('data-once'))) {
    event.preventDefault()
    event.stopPropagation()
  }
}
