import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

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
