const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ')

/**
 * The paper of the user's country, or else of their first language's. That need not be a tag that
 * `Intl` accepts: under `LANG=C` it is `c`.
 */
export function paperSize(country: string, [language = '']: string[]): 'A4' | 'Letter' {
  const region = country || /-([A-Z]{2})\b/.exec(language)?.[1]
  return region && LETTER_REGIONS.includes(region) ? 'Letter' : 'A4'
}
