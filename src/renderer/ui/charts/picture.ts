const PAINT = ['fill', 'stroke', 'stroke-width', 'stroke-dasharray', 'paint-order', 'text-anchor']
const LETTERING = ['font-size', 'font-weight']
const SHARPNESS = 2

/** A chart as a PNG, between its title and its caption. */
export async function pictureOf(
  svg: SVGSVGElement,
  title: string,
  caption: string,
): Promise<Uint8Array<ArrayBuffer>> {
  // Outside the page there is no style sheet, so each part carries its own looks.
  const copy = svg.cloneNode(true) as SVGSVGElement
  const copies = copy.querySelectorAll('*')
  svg.querySelectorAll('*').forEach((part, index) => {
    const style = getComputedStyle(part)
    copies[index]?.removeAttribute('style')
    for (const name of [...PAINT, ...LETTERING])
      copies[index]?.setAttribute(name, style.getPropertyValue(name))
  })
  copy.setAttribute('font-family', 'sans-serif')

  const image = new Image()
  const source = new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' })
  image.src = URL.createObjectURL(source)
  await image.decode().finally(() => URL.revokeObjectURL(image.src))

  const { backgroundColor, color, fontSize } = getComputedStyle(
    svg.closest('.card') ?? document.body,
  )
  const margin = parseFloat(fontSize) * 1.5
  const [width, height] = [image.width + 2 * margin, image.height + 4 * margin]
  const canvas = new OffscreenCanvas(width * SHARPNESS, height * SHARPNESS)
  const brush = canvas.getContext('2d')
  if (!brush) throw new Error('The picture could not be drawn')
  brush.scale(SHARPNESS, SHARPNESS)
  brush.fillStyle = backgroundColor
  brush.fillRect(0, 0, width, height)
  brush.fillStyle = color
  brush.font = `600 ${margin * 0.8}px "Fredoka Variable"`
  brush.fillText(title, margin, margin * 1.4, image.width)
  brush.font = `${margin * 0.55}px "Nunito Variable"`
  brush.fillText(caption, margin, height - margin * 0.8, image.width)
  brush.drawImage(image, margin, 2 * margin)
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
}
