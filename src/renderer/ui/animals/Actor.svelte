<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import { playSound } from '../sound'
  import Animal from './Animal.svelte'

  const GREETING = 1_100

  /** An animal that answers a tap. */
  const props: ComponentProps<typeof Animal> = $props()

  let taps = $state(0)

  function onpointerdown() {
    taps++
    playSound({ name: 'call', token: props.of.token })
  }

  $effect(() => {
    if (taps === 0) return
    const timer = setTimeout(() => (taps = 0), GREETING)
    return () => clearTimeout(timer)
  })

  const greeting = $derived((props.pose === 'cheer') === (taps % 2 === 1) ? 'wave' : 'cheer')
</script>

<div role="presentation" {onpointerdown}>
  <Animal {...props} pose={taps > 0 ? greeting : props.pose} />
</div>

<style>
  div {
    cursor: pointer;
  }
</style>
