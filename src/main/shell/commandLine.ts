import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const USAGE = `Usage: mudlark [options] [FILE.mudlark...]

Two dice games, with exact winning chances at every throw. Files are imported.

Options:
  --user-data-dir=DIR  keep players and games in DIR
  --version            print the version and exit
  --help               print this help and exit
`

function pathOf(file: string, workingDirectory: string): string {
  try {
    return fileURLToPath(file)
  } catch {
    // Not the URL of a local file. If it is no path either, the import will say so.
    return resolve(workingDirectory, file)
  }
}

/** The game files among the arguments. Chromium adds and reorders switches, so names decide. */
export const filesIn = (argv: string[], workingDirectory: string): string[] =>
  argv
    .filter((argument) => !argument.startsWith('-') && /\.(mudlark|json)$/i.test(argument))
    .map((file) => pathOf(file, workingDirectory))
