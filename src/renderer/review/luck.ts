import type { Luck } from '@shared/frames'
import { item } from '@shared/lists'
import { say, t } from '@shared/messages'
import type { LuckChart } from '../games/view'
import { percent } from '../state/format'
import { binName, usualBins, type Bin } from '../ui/charts/bins'
import type { ChartTable } from '../ui/charts/Chart.svelte'

const MOST_BARS = 60
const UNSEEN = 1e-6

/** The last entry stands for all higher scores. As a bar it would be a false spike. */
export function scoreChart(scores: number[], { distribution }: Luck): LuckChart {
  const chart = { measure: t('charts.score'), shares: distribution, results: scores }
  const [least, share] = [distribution.length - 1, item(distribution, -1)]
  if (share < UNSEEN) return chart
  const label = t('charts.restShare', { value: least, percent: percent(share) })
  return { ...chart, shares: distribution.slice(0, -1), openEnd: { least, share, label } }
}

/** The bars that matter: the usual results, and everyone's own. */
export function luckBars({ shares, results, openEnd }: LuckChart): Bin[] {
  const held = results.map((result) => result ?? openEnd?.least ?? 0)
  if (openEnd?.share === undefined) return usualBins(shares, held, MOST_BARS)
  const highest = openEnd.least - 1
  const below = held.map((value) => Math.min(value, highest))
  return usualBins(shares, below, MOST_BARS).map((bin) => ({
    ...bin,
    last: Math.min(bin.last, highest),
  }))
}

export function luckTable(chart: LuckChart, bars: Bin[], names: string[]): ChartTable {
  const { least = 0, share } = chart.openEnd ?? {}
  const whoIsIn = ({ first, last }: Bin) =>
    chart.results.flatMap((result, seat) => {
      const value = result ?? least
      if (value < first || value > last) return []
      const name = item(names, seat)
      return result === null ? t('charts.whoAtLeast', { name }) : name
    })
  const rowOf = (name: string, bin: Bin) => [
    name,
    percent(bin.share, 2),
    say({ allOf: whoIsIn(bin) }),
  ]
  const rows = bars.map((bin) => rowOf(binName(bin), bin))
  if (share !== undefined) {
    rows.push(rowOf(t('charts.orMore', { value: least }), { first: least, last: Infinity, share }))
  }
  return { columns: [chart.measure, t('review.chance'), t('charts.who')], rows }
}
