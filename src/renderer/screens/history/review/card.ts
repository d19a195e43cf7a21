// A game as a square picture to send to someone, and its highlights as a GIF.
import { area } from 'd3-shape'
import { item } from '@shared/lists'
import { currentLocale, say, t } from '@shared/messages'
import type { Frame } from '@shared/model/frames'
import { facesOf } from '@shared/model/game'
import { namesOf, resultHeadline } from '../../../games/result'
import { sentences, type GameSoFar } from '../../../games/view'
import { viewOf } from '../../../games/views'
import { date, dotList, pageDirection } from '../../../state/format'
import type { Participant } from '../../../state/seating'
import { headPicture } from '../../../ui/animals/heads'
import { colourOf } from '../../../ui/animals/look'
import { SPOT_RADIUS, spotsOf } from '../../../ui/dice/spots'
import { outlineOf } from './outline'
import { highlightsOf, stackedBelow } from './story'

/** The card is drawn at this size. A phone shows it at about a third of it. */
export const SIDE = 1080
const MARGIN = 48
const WIDTH = SIDE - 2 * MARGIN
const GIF_SIDE = 540
/** Milliseconds for which each picture of the GIF stays. */
const READING_TIME = 2800

/** A card is the same in either theme. */
const COLOURS = {
  sky: '#cfe9f3',
  grass: '#b0da7d',
  card: '#fff',
  ink: '#33261a',
  winner: '#ffc83d',
  die: '#fffdf6',
}

export interface Face {
  plain: HTMLImageElement
  crowned: HTMLImageElement
  colour: string
}

async function load(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src })
  await image.decode()
  return image
}

/** A canvas knows nothing of the page's themes, so the page works the colour out. */
function byDay(colour: string): string {
  const sample = document.body.appendChild(document.createElement('i'))
  Object.assign(sample.style, {
    color: colour,
    colorScheme: 'only light',
    forcedColorAdjust: 'none',
  })
  const { color } = getComputedStyle(sample)
  sample.remove()
  return color
}

export const loadFaces = (players: Participant[]): Promise<Face[]> =>
  Promise.all(
    players.map(async (player) => ({
      plain: await load(headPicture(player)),
      crowned: await load(headPicture(player, 'crown')),
      colour: byDay(colourOf(player)),
    })),
  )

type Pen = CanvasRenderingContext2D

function box(
  pen: Pen,
  fill: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius = 36,
) {
  pen.fillStyle = fill
  pen.beginPath()
  pen.roundRect(x, y, width, height, radius)
  pen.fill()
}

function useFont(pen: Pen, size: number) {
  pen.font = `600 ${size}px ${getComputedStyle(document.body).getPropertyValue('--heading')}`
  pen.fillStyle = COLOURS.ink
}

function linesOf(pen: Pen, text: string, width: number): string[] {
  const lines = ['']
  const words = new Intl.Segmenter(currentLocale().language, { granularity: 'word' }).segment(text)
  for (const { segment, isWordLike } of words) {
    const line = item(lines, -1) + segment
    if (isWordLike && pen.measureText(line).width > width) lines.push(segment)
    else lines[lines.length - 1] = line
  }
  return lines.filter(Boolean)
}

/** Writes in the middle of a space, in the largest type that fits it. */
function write(
  pen: Pen,
  text: string,
  [x, y]: [number, number],
  [width, height]: [number, number],
  size: number,
) {
  useFont(pen, size)
  const lines = linesOf(pen, text, width)
  const leading = size * 1.2
  if (lines.length * leading > height && size > 16)
    return write(pen, text, [x, y], [width, height], size - 2)
  for (const [place, line] of lines.entries())
    pen.fillText(line.trim(), x, y + (place - (lines.length - 1) / 2) * leading, width)
}

function drawDice(pen: Pen, faces: number[]) {
  const size = Math.min(130, WIDTH / faces.length / 1.15)
  for (const [die, face] of faces.entries()) {
    pen.save()
    pen.translate(
      SIDE / 2 + (die - (faces.length - 1) / 2) * size * 1.15 - size / 2,
      125 - size / 2,
    )
    pen.scale(size / 100, size / 100)
    box(pen, '#d9cab0', -3, -3, 106, 106, 22)
    box(pen, COLOURS.die, 0, 0, 100, 100, 19)
    for (const { x, y } of spotsOf(face))
      box(pen, COLOURS.ink, x - SPOT_RADIUS, y - SPOT_RADIUS, 2 * SPOT_RADIUS, 2 * SPOT_RADIUS)
    pen.restore()
  }
}

/** The winners, or else whoever has just thrown. */
const isLit = ({ winners, event }: Frame, seat: number) =>
  winners ? winners.includes(seat) : event?.seat === seat

function drawPlayers(pen: Pen, { players, frame }: GameSoFar, faces: Face[]) {
  const room = Math.min(WIDTH / players.length, 420)
  const size = Math.min(room * 1.4, 340)
  for (const [seat, { name, label = name }] of players.entries()) {
    const x =
      SIDE / 2 + (seat - (players.length - 1) / 2) * room * (pageDirection() === 'rtl' ? -1 : 1)
    const face = item(faces, seat)[frame.winners?.includes(seat) ? 'crowned' : 'plain']
    pen.drawImage(face, x - size / 2, 672 - size * 0.95, size, size)
    box(
      pen,
      isLit(frame, seat) ? COLOURS.winner : COLOURS.card,
      x - room / 2 + 8,
      670,
      room - 16,
      150,
    )
    useFont(pen, 30)
    const fits = pen.measureText(name).width < room - 36
    write(pen, fits ? name : label, [x, 708], [room - 36, 60], 46)
    write(pen, say(item(frame.scores, seat)), [x, 774], [room - 36, 100], 80)
  }
}

function drawChances(pen: Pen, { past, frame }: GameSoFar, last: number, faces: Face[]) {
  const [top, height] = [845, 145]
  pen.save()
  box(pen, COLOURS.card, MARGIN, top, WIDTH, height, 24)
  pen.clip()
  for (const [seat, { colour }] of faces.entries()) {
    const edge = (seat: number) => (then: Frame) => top + height * stackedBelow(then, seat)
    pen.beginPath()
    area<Frame>(
      ({ at }) => MARGIN + (WIDTH * at) / Math.max(1, last),
      edge(seat),
      edge(seat + 1),
    ).context(pen)(past)
    pen.fillStyle = colour
    pen.globalAlpha = isLit(frame, seat) ? 1 : 0.35
    pen.fill()
  }
  pen.restore()
}

/** Draws the whole game, or else the throw that led to the frame `at`. */
export function drawCard(pen: Pen, whole: GameSoFar, faces: Face[], at?: number): void {
  const { game, frame: end } = whole
  const soFar =
    at === undefined
      ? whole
      : { ...whole, past: whole.past.slice(0, at + 1), frame: item(whole.past, at) }
  const { story } = viewOf(game.kind)
  pen.reset()
  pen.scale(pen.canvas.width / SIDE, pen.canvas.height / SIDE)
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', direction: pageDirection() })
  box(pen, COLOURS.sky, 0, 0, SIDE, SIDE, 0)
  box(pen, COLOURS.grass, 0, 600, SIDE, SIDE, 0)
  box(pen, COLOURS.card, MARGIN, 40, WIDTH, 350)

  if (at === undefined) {
    const headline = end.winners
      ? resultHeadline(game, namesOf(whole), end.winners)
      : t('review.unfinished')
    write(pen, headline, [SIDE / 2, 125], [WIDTH - 60, 130], 96)
  } else drawDice(pen, facesOf(soFar.frame.input))
  const words =
    at === undefined ? item(outlineOf(whole, story), 0) : sentences(...story.recall(soFar))
  write(pen, words, [SIDE / 2, 288], [WIDTH - 60, 180], 48)

  drawPlayers(pen, soFar, faces)
  drawChances(pen, soFar, end.at, faces)
  write(
    pen,
    dotList(t(`${game.kind}.title`), date(game.startedAt), t('app.name')),
    [SIDE / 2, 1036],
    [WIDTH, 50],
    40,
  )
}

export async function highlightsGif(
  whole: GameSoFar,
  faces: Face[],
): Promise<Uint8Array<ArrayBuffer>> {
  const { encode } = await import('modern-gif')
  const size = { width: GIF_SIDE, height: GIF_SIDE }
  const pen = Object.assign(document.createElement('canvas'), size).getContext('2d', {
    willReadFrequently: true,
  })
  if (!pen) throw new Error('The picture could not be drawn')
  const throws = highlightsOf(whole.past).filter(
    (at) => facesOf(item(whole.past, at).input).length > 0,
  )
  const frames = [...throws, undefined].map((at) => {
    drawCard(pen, whole, faces, at)
    return { data: pen.getImageData(0, 0, GIF_SIDE, GIF_SIDE).data, delay: READING_TIME }
  })
  return new Uint8Array(await encode({ ...size, frames }))
}
