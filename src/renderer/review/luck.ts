import { item } from '@shared/lists'
import { say, t } from '@shared/messages'
import type { LuckChart } from '../games/view'
import { percent } from '../state/format'
import { binName, usualBins, type Bin } from '../ui/charts/bins'
import type { ChartTable } from '../ui/charts/Chart.svelte'

const MOST_BARS = 60

/** The bars that matter: the usual results, and everyone's own. */
export function luckBars({ shares, results, unfinished }: LuckChart): Bin[] {
  const held = results.filter((result) => result !== null)
  // The unfinished need room for their label, however late the game ended.
  if (unfinished) held.push(Math.ceil(unfinished.least * 1.6))
  return usualBins(shares, held, MOST_BARS)
}

export function luckTable(chart: LuckChart, bars: Bin[], names: string[]): ChartTable {
  const whoIsIn = ({ first, last }: Bin) =>
    chart.results.flatMap((result, seat) => {
      const value = result ?? chart.unfinished?.least ?? Infinity
      if (value < first || value > last) return []
      const name = item(names, seat)
      return result === null ? t('charts.whoAtLeast', { name }) : name
    })
  return {
    columns: [chart.measure, t('review.chance'), t('charts.who')],
    rows: bars.map((bin) => [binName(bin), percent(bin.share, 2), say({ allOf: whoIsIn(bin) })]),
  }
}
