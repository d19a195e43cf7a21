/** A length that is not from ui/scales.css. A sum in brackets may have one, as a fluid size needs. */
const BARE_LENGTH = String.raw`/^(?:[^()]|\([^()]*\))*?(?<![\w.-])-?[\d.]+(?:r?em|px)\b/`

/** Their text is sized in the units of an SVG picture. */
const ARTWORK = ['ui/Face', 'games/race/PaperBoard', 'games/race/Poster', 'screens/knockout/Name']

export default {
  ignoreFiles: ARTWORK.map((name) => `src/renderer/${name}.svelte`),
  rules: {
    'declaration-property-value-disallowed-list': [
      { '/^(font|font-size|.*gap|padding.*|margin.*|border.*radius)$/': [BARE_LENGTH] },
      { message: (property) => `Take ${property} from the scales in ui/scales.css.` },
    ],
  },
  overrides: [{ files: ['**/*.svelte'], customSyntax: 'postcss-html' }],
}
