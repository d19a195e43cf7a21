/** Each language by its own name, with the formats of a region that has none for it. */
export const LANGUAGES = {
  en: { name: 'English', formats: 'en-GB' },
  es: { name: 'Español', formats: 'es' },
  fr: { name: 'Français', formats: 'fr' },
  de: { name: 'Deutsch', formats: 'de' },
  'pt-BR': { name: 'Português (Brasil)', formats: 'pt-BR' },
  uk: { name: 'Українська', formats: 'uk' },
  'zh-CN': { name: '简体中文', formats: 'zh-CN' },
  ar: { name: 'العربية', formats: 'ar' },
} as const

export type Language = keyof typeof LANGUAGES
export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as Language[]

export const directionOf = (language: Language) => (language === 'ar' ? 'rtl' : 'ltr')

/** What the user has told their computer. */
export interface SystemLocale {
  /** Best first. `Intl` may refuse them: under `LANG=C` the only one is `c`. */
  languages: readonly string[]
  /** Empty if it is not known. */
  country: string
}

export interface Locale {
  language: Language
  /** The tag that writes dates and numbers: the language, as the user's region has it. */
  formats: string
}

/** For what programs read, which is the same wherever it is made. */
export const ENGLISH: Locale = { language: 'en', formats: LANGUAGES.en.formats }

export const baseOf = (tag: string): string => tag.toLowerCase().replace(/[-_].*/, '')

const regionOf = ({ country, languages: [first] }: SystemLocale): string | undefined =>
  /-([A-Z]{2}|\d{3})\b/.exec(`-${country} ${first}`)?.[1]

function systemLanguage({ languages }: SystemLocale): Language {
  const ours = (wanted: string) => LANGUAGE_TAGS.filter((tag) => baseOf(tag) === baseOf(wanted))
  return languages.flatMap(ours)[0] ?? 'en'
}

export function localeFor(choice: Language | 'system', system: SystemLocale): Locale {
  const language = choice === 'system' ? systemLanguage(system) : choice
  const region = regionOf(system)
  const regional = region && `${baseOf(language)}-${region}`
  // Left to itself, `Intl` would give American dates to every region that has no English of its own.
  const isKnown = regional && new Intl.NumberFormat(regional).resolvedOptions().locale === regional
  return { language, formats: isKnown ? regional : LANGUAGES[language].formats }
}

const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ')

export const paperSize = (system: SystemLocale): 'A4' | 'Letter' =>
  LETTER_REGIONS.includes(regionOf(system) ?? '') ? 'Letter' : 'A4'
