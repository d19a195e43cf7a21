<script lang="ts">
  import type { Kind } from '@shared/games'
  import type { LessonView } from '../../games/lab'
  import Animal from '../../ui/animals/Animal.svelte'
  import Face from '../../ui/Face.svelte'

  const { animals, bars }: LessonView<Kind>['picture'] = $props()
</script>

<div class="picture" aria-hidden="true">
  {#each animals as { token, pose, dice } (token)}
    <div class="side">
      <div class="animal"><Animal of={{ token }} {pose} tempo={0} /></div>
      <div class="dice">
        {#each dice as die, place (place)}<Face {...die} size="1.5em" />{/each}
      </div>
    </div>
  {/each}
  {#if bars}
    <div class="bars" dir="ltr">
      {#each bars as height, place (place)}<span style:height="{height * 100}%"></span>{/each}
    </div>
  {/if}
</div>

<style>
  .picture {
    display: flex;
    align-items: end;
    justify-content: space-evenly;
    height: 100%;
    padding-block-end: var(--em-s);
    background: linear-gradient(var(--sky) 58%, var(--grass) 0);
  }

  .side {
    display: grid;
    justify-items: center;
    gap: var(--em-2xs);
  }

  .animal {
    width: 4.4em;
  }

  .dice,
  .bars {
    display: flex;
    align-items: end;
    gap: var(--em-3xs);
  }

  .bars {
    height: 6em;
    margin-block-end: var(--em-s);
    padding: var(--em-s);
    border-radius: var(--em-s);
    background: var(--card);
  }

  span {
    width: 1em;
    border-radius: var(--em-2xs);
    background: var(--owl);
  }
</style>
