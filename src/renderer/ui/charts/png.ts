import { pageDirection } from '../../state/format'

const PAINT = ['fill', 'stroke', 'stroke-width', 'stroke-dasharray', 'paint-order', 'text-anchor']
const JOINS = ['stroke-linecap', 'stroke-linejoin']
const LETTERING = ['font-size', 'font-weight', 'direction', 'unicode-bidi']
const SHARPNESS = 2

/** A copy in the light theme. Outside the page there is no style sheet, so each part carries its looks. */
function lightCopy(svg: SVGSVGElement) {
  const copy = svg.cloneNode(true) as SVGSVGElement
  copy.style.cssText += 'color-scheme: only light; color: var(--ink); forced-color-adjust: none'
  svg.after(copy)
  const { color: ink } = getComputedStyle(copy)
  const parts = [...copy.querySelectorAll('*')].map((part) => {
    const style = getComputedStyle(part)
    const looks = [...PAINT, ...JOINS, ...LETTERING].map(
      (name) => [name, style.getPropertyValue(name)] as const,
    )
    return { part, looks }
  })
  copy.remove()

  for (const { part, looks } of parts) {
    part.removeAttribute('style')
    for (const [name, value] of looks) part.setAttribute(name, value)
  }
  copy.removeAttribute('style')
  copy.setAttribute('font-family', 'sans-serif')
  return { copy, ink }
}

/** A drawing on the page as an image that a canvas can take, with the colour of its text. */
async function imageOf(svg: SVGSVGElement) {
  const { copy, ink } = lightCopy(svg)
  const image = new Image()
  const source = new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' })
  image.src = URL.createObjectURL(source)
  await image.decode().finally(() => URL.revokeObjectURL(image.src))
  return { image, ink }
}

/** A chart as a PNG, between its title and its caption. It is dark on white, for paper and slides. */
export async function pngOf(
  svg: SVGSVGElement,
  title: string,
  caption: string,
): Promise<Uint8Array<ArrayBuffer>> {
  const { image, ink } = await imageOf(svg)

  const page = getComputedStyle(document.body)
  const margin = parseFloat(page.fontSize) * 1.5
  const [width, height] = [image.width + 2 * margin, image.height + 4 * margin]
  const canvas = new OffscreenCanvas(width * SHARPNESS, height * SHARPNESS)
  const context = canvas.getContext('2d')
  if (!context) throw new Error('The picture could not be drawn')
  context.scale(SHARPNESS, SHARPNESS)
  context.fillStyle = 'white'
  context.fillRect(0, 0, width, height)
  context.fillStyle = ink
  context.direction = pageDirection()
  const start = context.direction === 'ltr' ? margin : width - margin
  context.font = `600 ${margin * 0.8}px ${page.getPropertyValue('--heading')}`
  context.fillText(title, start, margin * 1.4, image.width)
  context.font = `${margin * 0.55}px ${page.fontFamily}`
  context.fillText(caption, start, height - margin * 0.8, image.width)
  context.drawImage(image, margin, 2 * margin)
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
}
