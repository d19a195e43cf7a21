<script lang="ts">
  import Face from '../Face.svelte'
  import Tumbling from './Tumbling.svelte'

  interface Props {
    face: number
    /** In pixels. */
    size: number
    /** How long the die tumbles before it lands on `face`; 0 for a die at rest. */
    tumble?: number
    /** Varies the tumble from die to die. */
    spin?: number
    muddy?: boolean
    splashed?: boolean
    counts?: number[]
  }
  const { face, size, tumble = 0, spin = 0, ...looks }: Props = $props()
</script>

<div class={['die', { stands: !looks.muddy }]} style:--size="{size}px">
  {#if tumble > 0}
    <Tumbling {face} {size} time={tumble} {spin} />
  {:else}
    <div class="resting"><Face {face} size="100%" {...looks} /></div>
  {/if}
</div>

<style>
  .die {
    position: relative;
    width: var(--size);
    height: var(--size);
    forced-color-adjust: none;
  }

  .stands::before {
    position: absolute;
    inset: 92% -9% -19%;
    border-radius: 50%;
    background: #10200830;
    content: '';
  }

  .resting {
    position: absolute;
    inset: 0;
  }

  .stands .resting {
    border-radius: 20%;
    box-shadow: 0 calc(var(--size) * 0.08) 0 var(--die-edge);
  }
</style>
