import * as fc from 'fast-check'

const AWKWARD = [undefined, null, '', '\0', '\ud800', -1, 0, 0.5, 7, 1e300, NaN, [], {}, true, 'a']

const pathsIn = (value, path = []) => [
  path,
  ...(typeof value === 'object' && value && !ArrayBuffer.isView(value)
    ? Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))
    : []),
]

function replaced(value, [key, ...rest], part) {
  if (key === undefined) return part
  return Object.assign(Array.isArray(value) ? [] : {}, value, {
    [key]: replaced(value[key], rest, part),
  })
}

/** A good value with one part replaced. Parts near the top, which are few, get their share. */
export function mangled(value) {
  const byDepth = Map.groupBy(pathsIn(value), ({ length }) => length).values()
  const aPath = fc.oneof(...byDepth.map((paths) => fc.constantFrom(...paths)))
  const aPart = fc.oneof(fc.constantFrom(...AWKWARD), fc.jsonValue(), fc.string({ unit: 'binary' }))
  return fc.tuple(aPath, aPart).map(([path, part]) => replaced(value, path, part))
}

/** A text's bytes with a stretch cut out, and perhaps something else put there. */
export function spliced(text) {
  const bytes = Buffer.from(text)
  const aPlace = fc.noBias(fc.nat(bytes.length))
  const aPatch = fc.oneof(fc.uint8Array({ maxLength: 4 }), fc.string({ maxLength: 4 }))
  return fc
    .tuple(aPlace, fc.oneof(fc.nat(3), aPlace), aPatch)
    .map(([at, cut, patch]) =>
      Buffer.concat([bytes.subarray(0, at), Buffer.from(patch), bytes.subarray(at + cut)]),
    )
}
