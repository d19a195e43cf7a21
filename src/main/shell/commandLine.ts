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

/** The arguments on either side of `check`, if that is the command. */
export function checkCallIn(argv: string[], namesApp: boolean): [string[], string[]] | null {
  const words = argv.keys().filter((index) => index > 0 && !argv[index]?.startsWith('-'))
  // An Electron that is not packaged is told the app's folder first.
  const [command] = words.drop(namesApp ? 1 : 0)
  if (command === undefined || argv[command] !== 'check') return null
  return [argv.slice(1, command), argv.slice(command + 1)]
}

/** The game files among the arguments. Chromium adds and reorders switches, so names decide. */
export const filesIn = (argv: string[], workingDirectory: string): string[] =>
  argv
    .filter((argument) => !argument.startsWith('-') && /\.(mudlark|json)$/i.test(argument))
    .map((file) => pathOf(file, workingDirectory))
