<script lang="ts">
  import type { Participant } from '../../state/seating'

  /** A long name shrinks and then wraps. It is never cut, since pupils must find their own. */
  const { of: player }: { of: Participant } = $props()
  let width = $state(0)
</script>

<span class="room">
  <span class="ruler" data-name={player.name} bind:offsetWidth={width}></span>
  <bdi style:--width={width} title={player.name}>{player.name}</bdi>
</span>

<style>
  .room {
    container-type: inline-size;
    position: relative;
    display: flex;
    flex: 1;
    justify-content: inherit;
    overflow: clip;

    /* Arabic hangs further below its line. */
    &:has(bdi:dir(rtl)) {
      overflow-y: visible;
      translate: 0 -0.15em;
    }
  }

  .ruler {
    position: absolute;
    font-size: 100px;
    white-space: nowrap;
    visibility: hidden;

    &::before {
      content: attr(data-name);
    }
  }

  /* The ruler gives the name's width in hundredths of an em. A twentieth is left spare. */
  bdi {
    max-height: 2.3em;
    font-size: clamp(0.6em, 95 * 100cqi / var(--width), 1em);
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-align: start;
  }
</style>
