import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const USAGE = `Usage: mudlark [options] [FILE.mudlark...]

Two dice games, with exact winning chances at every throw. Files are imported.

Options:
  --user-data-dir=DIR  keep players and games in DIR
  --version            print the version and exit
  --help               print this help and exit
`

/** The game files among the arguments. Chromium adds and reorders switches, so names decide. */
export const filesIn = (argv: string[], workingDirectory: string): string[] =>
  argv
    .filter((argument) => !argument.startsWith('-') && /\.(mudlark|json)$/i.test(argument))
    .map((file) =>
      file.startsWith('file:') ? fileURLToPath(file) : resolve(workingDirectory, file),
    )
