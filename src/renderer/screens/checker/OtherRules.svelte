<script lang="ts">
  import type { Variant } from '@shared/games'
  import { t } from '@shared/messages'
  import { viewOf } from '../../games/views'
  import { checkerState } from './state.svelte'

  interface Props {
    fits: Variant
    /** How many of a class's files follow these rules. */
    count?: number
    /** Called before the rules change, which removes the button. */
    onswitch: () => void
  }
  const { fits, count, onswitch }: Props = $props()

  const id = $props.id()
  const about = $derived({
    isOtherGame: fits.kind !== checkerState.choice.kind,
    game: t(`${fits.kind}.title`),
    rules: viewOf(fits.kind).describeRules(fits.rules),
  })

  function use() {
    onswitch()
    checkerState.use(fits)
  }
</script>

<div class="row">
  <p {id}>{count ? t('checker.filesFit', { ...about, count }) : t('checker.fits', about)}</p>
  <button class={{ primary: !count }} aria-describedby={id} onclick={use}>
    {t('checker.switch', about)}
  </button>
</div>

<style>
  p {
    flex: 1 1 14rem;
    max-width: max-content;
  }
</style>
