import { item } from '@shared/lists'
import { say, t } from '@shared/messages'
import type { Luck } from '@shared/model/frames'
import type { LuckChart } from '../../../games/view'
import { percent } from '../../../state/format'
import { binName, usualBins, type Bin } from '../../../ui/charts/bins'
import type { ChartTable } from '../../../ui/charts/Chart.svelte'

const MOST_BARS = 60

export const scoreChart = (scores: number[], { distribution }: Luck): LuckChart => ({
  measure: t('charts.score'),
  shares: distribution,
  results: scores,
})

/** The bars that matter: the usual results, and everyone's own. */
export function luckBars({ shares, results, openEnd }: LuckChart): Bin[] {
  const held = results.map((result) => result ?? openEnd?.least ?? 0)
  return usualBins(shares, held, MOST_BARS)
}

export function luckTable(chart: LuckChart, bars: Bin[], names: string[]): ChartTable {
  const least = chart.openEnd?.least ?? 0
  const whoIsIn = ({ first, last }: Bin) =>
    chart.results.flatMap((result, seat) => {
      const value = result ?? least
      if (value < first || value > last) return []
      const name = item(names, seat)
      return result === null ? t('charts.whoAtLeast', { name }) : name
    })
  const rows = bars.map((bin) => [
    binName(bin),
    percent(bin.share, 2),
    say({ allOf: whoIsIn(bin) }),
  ])
  return { columns: [chart.measure, t('review.chance'), t('charts.who')], rows }
}
