/** One path of a drawing. A drawing is a list of them, from back to front. */
export interface Shape {
  d: string
  fill: string
  stroke?: string
  width?: number
  transform?: string
}

export type Box = Record<'x' | 'y' | 'width' | 'height', number>

export const INK = '#33261a'
export const WHITE = '#fffdf6'
export const SHINE = '#ffffff55'

// Each animal sets these for itself: see `coatOf`.
export const FUR = 'var(--fur)'
export const TRIM = 'var(--trim)'
export const BIB = 'var(--bib)'
export const CLOTH = 'var(--cloth)'

export const edgeOf = (colour: string): string => `color-mix(in oklab, ${colour} 66%, #3a1c14)`

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`

export const patch = (d: string, fill: string): Shape => ({ d, fill })

/** A patch with a darker edge, which holds it clear of grass, sky or paper. */
export const solid = (d: string, fill: string): Shape => ({
  d,
  fill,
  stroke: edgeOf(fill),
  width: 1.6,
})

export const line = (d: string, stroke: string, width: number): Shape => ({
  d,
  fill: 'none',
  stroke,
  width,
})

/** A thick line with the edge of a solid. */
export const cord = (d: string, colour: string, width: number): Shape[] => [
  line(d, edgeOf(colour), width + 3),
  line(d, colour, width),
]

export const moved = (transform: string, ...shapes: Shape[]): Shape[] =>
  shapes.map((shape) => ({ ...shape, transform: `${transform} ${shape.transform ?? ''}` }))

/** Shapes on the left, and their mirror image on the right. */
export const pair = (...shapes: Shape[]): Shape[] => [...shapes, ...moved('scale(-1 1)', ...shapes)]

const pathOf = ({ d, fill, stroke = 'none', width = 1, transform = '' }: Shape) =>
  `<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${width}" transform="${transform}"/>`

/** A drawing as the address of an image, which costs the page far less than its paths would. */
export function imageOf(shapes: readonly Shape[], box: Box, style = ''): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.x} ${box.y} ${box.width} ${box.height}"
    style="${style}" stroke-linecap="round" stroke-linejoin="round">${shapes.map(pathOf).join('')}</svg>`
  return `data:image/svg+xml;base64,${btoa(svg)}`
}
