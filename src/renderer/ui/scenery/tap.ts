import { prefersReducedMotion } from 'svelte/motion'
import { ARRIVALS } from '@shared/model/meadow'
import { playSound } from '../sound'

/** A thing in the meadow wiggles, and has a note of its own. */
export function answerTap(picture: Element | null | undefined): void {
  const name = picture?.getAttribute('data-arrival')
  const step = ARRIVALS.findIndex((arrival) => arrival === name)
  if (!picture || step < 0) return
  playSound(
    name === 'ducks' ? { name: 'call', token: 'duck' } : { name: 'survive', step: step % 10 },
  )
  if (prefersReducedMotion.current) return
  const transform = ['none', 'scale(1.25) rotate(-7deg)', 'scale(1.15) rotate(6deg)', 'none']
  picture.animate({ transform, easing: 'ease-in-out' }, 550)
}
