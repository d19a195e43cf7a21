export interface Box {
  x: number
  y: number
  width: number
  height: number
}

export const PREFERRED_SIZE = { width: 1280, height: 830 }

/** Enough of the title bar to take hold of. */
const GRIP = { width: 120, height: 30 }

function titleBarIsOn(area: Box, { x, y, width }: Box): boolean {
  const visible = Math.min(x + width, area.x + area.width) - Math.max(x, area.x)
  return (
    visible >= GRIP.width && y >= area.y - GRIP.height && y <= area.y + area.height - GRIP.height
  )
}

/** Where the window was, if that is still on a display, or else the middle of the primary one. */
export function placeWindow(last: Box | undefined, areas: Box[], primary: Box): Box {
  if (last && areas.some((area) => titleBarIsOn(area, last))) return last
  const width = Math.min((last ?? PREFERRED_SIZE).width, primary.width)
  const height = Math.min((last ?? PREFERRED_SIZE).height, primary.height)
  return {
    x: primary.x + Math.round((primary.width - width) / 2),
    y: primary.y + Math.round((primary.height - height) / 2),
    width,
    height,
  }
}
