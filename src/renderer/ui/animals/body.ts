import { BIB, CLOTH, cord, edgeOf, FUR, line, oval, patch, SHINE, solid, TRIM } from './shapes'

// The trunk is drawn up from the ground, and each left limb down from its joint.

export const TRUNK = [
  solid('M-24-88Q-41-58-35-39Q-29-22 0-22T35-39Q41-58 24-88Z', FUR),
  patch(oval(0, -49, 21, 21), BIB),
]

export const SCARF = [
  solid('M7-74L19-76L25-55Q19-51 12-52Z', CLOTH),
  line('M13-59l9-2.5', SHINE, 2.6),
  solid('M-27-87Q0-78 27-87Q31-82 28-76Q0-63-28-76Q-31-82-27-87Z', CLOTH),
]

export const BOOT = [
  solid('M-10 2H10V24Q10 28 6 28H-15Q-21 28-20 22Q-18 16-10 15Z', CLOTH),
  line('M-18 26.5H8', edgeOf(CLOTH), 3),
  line('M-15 20.5q2-2 5-2', SHINE, 2),
  solid('M-9-1H9a3 3 0 0 1 0 7H-9a3 3 0 0 1 0-7Z', `color-mix(in oklab, ${CLOTH} 65%, white)`),
]

export const UPPER_ARM = cord('M0 0v17', TRIM, 12.5)

// A forearm's outline is open at the elbow, so that no seam shows there.
const forearm = (outline: string) => [
  patch(`${outline}L6 0A6 6 0 0 0-6 0Z`, TRIM),
  line(outline, edgeOf(TRIM), 1.6),
]

export const PAW = [
  ...forearm('M-7 2L-8.5 16a8.5 8.5 0 0 0 17 0L7 2'),
  line('M-2.8 23.5v-3M2.8 23.5v-3', edgeOf(TRIM), 1.3),
]
export const WING = forearm('M-7 2L-10 13Q-12 20-7 20Q-7 27-2 24Q0 30 4 28Q10 16 7 2')
