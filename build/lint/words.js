const LETTER = '/[A-Za-z]/'
const SPOKEN =
  '/^(aria-(label|valuetext|description)|title|placeholder|alt|legend|confirm|text|nobody|(\\w+L|l)abel)$/'

/** A string that an expression gives as it is. A message's id is an argument, so it is not one. */
const strings = (/** @type {string} */ parent) =>
  ['', ' > :matches(ConditionalExpression, LogicalExpression)'].flatMap((between) => [
    `${parent}${between} > Literal[value=${LETTER}]`,
    `${parent}${between} > TemplateLiteral > TemplateElement[value.raw=${LETTER}]`,
  ])

/** For `no-restricted-syntax`: words in markup, which no translation could reach. */
export const LITERAL_TEXT = [
  `:not(SvelteStyleElement) > SvelteText[value=${LETTER}]`,
  `SvelteAttribute[key.name=${SPOKEN}] > SvelteLiteral[value=${LETTER}]`,
  ...strings(`SvelteAttribute[key.name=${SPOKEN}] > SvelteMustacheTag`),
  ...strings(':not(SvelteAttribute, SvelteStyleDirective) > SvelteMustacheTag'),
].map((selector) => ({ selector, message: 'Put these words in the message catalogue.' }))
