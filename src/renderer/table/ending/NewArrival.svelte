<script lang="ts">
  import { t } from '@shared/messages'
  import type { Arrival } from '@shared/model/meadow'
  import { link } from '../../state/navigation.svelte'
  import { pictureOf } from '../../ui/scenery/arrivals'

  const { arrival }: { arrival: Arrival } = $props()
</script>

<a class="card" href={link('meadow')}>
  <img alt="" src={pictureOf(arrival)} />
  <span><small>{t('meadow.new')}</small> {t(`meadow.${arrival}`)}</span>
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: var(--em-s);
    padding-block: var(--em-2xs);
    padding-inline: var(--em-2xs) var(--em-l);
    border: 0.15em solid var(--action);
    border-radius: var(--em-l);
    font: 600 var(--text-larger) / calc(1.1 + var(--marks)) var(--heading);
    text-decoration: none;
    animation: arrive calc(var(--tempo) * 600ms) ease-out;
  }

  img {
    width: 3.2em;
    padding: var(--em-3xs);
    border-radius: var(--em-m);
    background: linear-gradient(#cfe9f3 60%, #b0da7d 0);
    forced-color-adjust: none;
  }

  small {
    display: block;
    color: var(--soft-ink);
    font-size: var(--text-smaller);
  }

  @keyframes arrive {
    from {
      scale: 0;
    }
    70% {
      scale: 1.15;
    }
  }
</style>
