<script lang="ts">
  import Earlier from '@lucide/svelte/icons/chevron-left'
  import Later from '@lucide/svelte/icons/chevron-right'
  import { item, range } from '@shared/lists'
  import { currentLocale, say, t } from '@shared/messages'
  import { bridge } from '../../state/bridge'
  import { date } from '../../state/format'
  import { historyView as view } from '../../state/historyView.svelte'
  import { liveQuery } from '../../state/query.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { gameList } from './gameList.svelte'

  /** When the latest game began. The calendar opens on its month. */
  const { latest, onjump }: { latest?: string; onjump: () => void } = $props()

  const { formats } = currentLocale()
  const { firstDay: firstWeekday } = new Intl.Locale(formats).getWeekInfo()
  const inWords = (day: Date, parts: Intl.DateTimeFormatOptions) =>
    day.toLocaleDateString(formats, { ...parts, calendar: 'gregory' })
  /** 1 January 2024 was a Monday, which is day 1. */
  const weekdays = range(7, firstWeekday).map((day) =>
    inWords(new Date(2024, 0, day), { weekday: 'narrow' }),
  )
  /** As a date field holds it. */
  const fieldValue = (day: Date) => day.toLocaleDateString('sv')

  const opening = $derived(new Date(latest ?? Date.now()))
  const openingMonth = $derived(opening.getFullYear() * 12 + opening.getMonth())
  let month = $derived(openingMonth)
  const dayOf = (date: number) => new Date(Math.floor(month / 12), month % 12, date)
  const length = $derived(new Date(Math.floor(month / 12), (month % 12) + 1, 0).getDate())
  const midnights = $derived(range(length + 1, 1).map(dayOf))
  const title = $derived(inWords(dayOf(1), { month: 'long', year: 'numeric' }))

  const played = liveQuery(() =>
    bridge.daysPlayed({ ...gameList.filter, midnights: midnights.map((day) => day.toISOString()) }),
  )
</script>

<section class="card" aria-labelledby="month">
  <div class="top">
    <h2 id="month" aria-live="polite">{title}</h2>
    <span class="mirrored">
      <IconButton icon={Earlier} label={t('history.earlierMonth')} onclick={() => month--} />
    </span>
    <span class="mirrored">
      <IconButton icon={Later} label={t('history.laterMonth')} onclick={() => month++} />
    </span>
  </div>
  <div class="days" role="radiogroup" aria-label={t('history.daysPlayed')}>
    {#each weekdays as weekday, place (place)}<b aria-hidden="true">{weekday}</b>{/each}
    {#each range(length) as index (index)}
      {const day = $derived(item(midnights, index))}
      {const column = $derived(
        index === 0 ? ((day.getDay() - firstWeekday + 7) % 7) + 1 : undefined,
      )}
      {#if played.value?.[index]}
        <label style:grid-column={column}>
          <input
            class="covering"
            type="radio"
            name="day"
            aria-label={date(day.toISOString())}
            checked={view.jumpedTo === fieldValue(day)}
            onclick={() => (view.jumpTo(fieldValue(day)), onjump())}
          />
          {say(index + 1)}
        </label>
      {:else}
        <span class="soft" aria-hidden="true" style:grid-column={column}>{say(index + 1)}</span>
      {/if}
    {/each}
  </div>
</section>

<style>
  section {
    padding: var(--space-2xs) var(--space-m) var(--space-m);
  }

  .top {
    display: flex;
    align-items: center;
  }

  h2 {
    flex: 1;
    font-size: var(--text-l);
  }

  .days {
    display: grid;
    grid-auto-rows: 1.7rem;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: var(--space-3xs);
    font-size: var(--text-s);
  }

  .days > * {
    position: relative;
    display: grid;
    place-items: center;
    border-radius: var(--radius-s);
  }

  label {
    border: 1px solid transparent;
    background: var(--grass);
    font-weight: 700;
  }

  label:has(:checked) {
    background: var(--ink);
    color: var(--paper);

    @media (forced-colors: active) {
      outline: 0.2rem solid Highlight;
    }
  }
</style>
