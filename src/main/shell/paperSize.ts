import { regionOf, type SystemLocale } from '@shared/messages/languages'

const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ')

export const paperSize = (system: SystemLocale): 'A4' | 'Letter' =>
  LETTER_REGIONS.includes(regionOf(system) ?? '') ? 'Letter' : 'A4'
