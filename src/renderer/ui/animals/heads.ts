// An animal's head: in parts for the rig to move, and as one still picture for lists and charts.
import { CHEEKS, eyesOf, mouthOf, type Face } from './face'
import { HAT_SHAPES } from './hats'
import { coatOf, type Look } from './look'
import { STANCES } from './poses'
import { FUR, imageOf, moved, oval, solid, type Shape } from './shapes'
import { SPECIES, type Species } from './species'

type Headwear = keyof typeof HAT_SHAPES | null | undefined

interface Part {
  shapes?: readonly Shape[]
  transform?: string
  /** Set for a part that moves by itself. */
  name?: string
}

export function partsOfHead(species: Species, face: Face, hat: Headwear): Part[] {
  const eyes = species.eyes ?? { x: 19, y: -6 }
  return [
    { shapes: species.ear, name: 'ear' },
    { shapes: species.ear, transform: 'scale(-1 1)' },
    {
      shapes: [
        ...(hat ? [] : (species.crest ?? [])),
        solid(species.skull ?? oval(0, 0, 47, 41), FUR),
        ...(species.markings ?? []),
        ...CHEEKS,
        ...mouthOf(face, species.mouth),
        ...(species.muzzle ?? []),
      ],
    },
    { shapes: eyesOf(face, eyes.x), transform: `translate(0 ${eyes.y})`, name: 'eyes' },
    { shapes: hat ? HAT_SHAPES[hat] : [], transform: `translate(0 ${species.hatAt ?? -36})` },
  ]
}

/** What a picture covers, around the middle of the face. It has room for the tallest ears and hat. */
export const HEAD_BOX = { x: -90, y: -125, width: 180, height: 180 }

function draw(look: Look, hat: Headwear): string {
  // A picture cannot see the page's colours, so it carries those that it needs.
  const theme = getComputedStyle(document.documentElement)
  const style = Object.entries(coatOf(look))
    .map(([name, colour]) => `--${name}:${colour}`)
    .join(';')
    .replace(/var\((.+?)\)/g, (_, name: string) => theme.getPropertyValue(name))
  const shapes = partsOfHead(SPECIES[look.token], STANCES.ready, hat).flatMap(
    ({ shapes = [], transform = '' }) => moved(transform, ...shapes),
  )
  return imageOf(shapes, HEAD_BOX, style)
}

const pictures = new Map<string, string>()

/** The address of a head's picture. */
export function headPicture(look: Look, hat: Headwear = look.hat): string {
  const key = [look.token, look.isTinted && look.colour, hat].join()
  const picture = pictures.get(key) ?? draw(look, hat)
  pictures.set(key, picture)
  return picture
}
