import { basename, join } from 'node:path'
import { phrase } from '@shared/messages/phrase'
import { BATCH_LIMITS } from '@shared/model/checker'
import { Refusal } from '@shared/model/result'
import { CLUTTER, Disk } from './disk'
import { modulesAmong, partsOf } from './modules'

/** Something that a student handed in. */
export interface Submission {
  path: string
  name: string
}

export interface Listing {
  files: Submission[]
  passedOver: string[]
}

const PART_OF_A_PROGRAM = /^(src|source|code|lib|app|tests?)$/i

const CHECKABLE = /\.(txt|log|out|py)$/i
const PROGRAM = /\.(pyc|ipynb|java|class|jar|[cm]?js|ts|c|cpp|cs|h|rb|go|rs|sb3|sh|bat|ps1|exe)$/i
const PROJECT_FILE =
  /\.(json|toml|ya?ml|ini|cfg|xml|iml)$|^(readme|licen[cs]e|requirements)(\.\w+)?$|^(setup|__init__|conftest|test_.*|.*_test)\.py$/i

/** A program that is not Python, which Mudlark cannot run. */
export const isOtherProgram = (path: string): boolean => PROGRAM.test(path)

const isNoSubmission = (name: string) => isOtherProgram(name) || PROJECT_FILE.test(name)

/** Canvas gives students no folders. Of those who would get no row, each one's first file. */
function keptAmong(names: string[]): Set<string> {
  const byStudent = Map.groupBy(names, (name) => partsOf(name).student)
  byStudent.delete(undefined)
  return new Set(
    byStudent.values().flatMap((own) => (own.every(isNoSubmission) ? own.slice(0, 1) : [])),
  )
}

/** Puts 2 before 10, in the same order on every computer. */
const collator = new Intl.Collator('en', { numeric: true })
const naturally = (a: string, b: string) => collator.compare(a, b) || (a < b ? -1 : 1)

/** Where a walk has got to. */
interface Place {
  /** 0 for what was chosen. */
  depth: number
  /** A folder on the way down, other than a chosen one, has an output of its own. */
  isBesideOutput: boolean
  /** The names of the files here that another imports. */
  modules: Set<string>
  /** Files here that would be skipped, but are kept so that their students get a row. */
  kept: Set<string>
}

/**
 * A chosen folder may be one student's, or a class's with a folder for each. Deeper down, a folder is
 * a student's if it has a program, and is not just a part of someone's project.
 */
function isStudentsFolder(path: string, entries: string[], place: Place): boolean {
  if (place.depth <= 1) return true
  const isPartOfProject = place.isBesideOutput || PART_OF_A_PROGRAM.test(basename(path))
  return !isPartOfProject && entries.some(isOtherProgram)
}

/** The programs and outputs among these files and folders. A file that is named itself is never passed over. */
export function listSubmissions(paths: string[], disk = new Disk()): Listing {
  const listing: Listing = { files: [], passedOver: [] }
  const entered = new Set<string>()
  let [bytes, met] = [0, 0]

  function add(file: Submission): void {
    listing.files.push(file)
    bytes += disk.size(file.path)
  }

  function visit(path: string, name: string, place: Place): void {
    const { depth } = place
    const folder = disk.folder(path)
    if (!folder) {
      const isOther = isNoSubmission(basename(path)) || place.modules.has(basename(path))
      if (depth > 0 && isOther && !place.kept.has(basename(path))) listing.passedOver.push(name)
      else add({ path, name })
    } else if (!entered.has(folder.realPath)) {
      entered.add(folder.realPath)
      const before = listing.files.length
      // A folder that was chosen alone would only start every name with the same word.
      const prefix = depth === 0 && paths.length === 1 ? '' : name
      const entries = folder.names.filter((entry) => !CLUTTER.test(entry)).sort(naturally)
      const hasOutput = depth > 0 && entries.some((entry) => CHECKABLE.test(entry))
      const within = {
        depth: depth + 1,
        isBesideOutput: place.isBesideOutput || hasOutput,
        kept: keptAmong(entries),
        modules: modulesAmong(
          disk,
          path,
          entries.slice(0, 2 * BATCH_LIMITS.files).filter((entry) => !PROJECT_FILE.test(entry)),
        ),
      }
      for (const entry of entries) visit(join(path, entry), join(prefix, entry), within)
      // A student who handed in nothing that can be checked must not drop out of the class unnoticed.
      const gaveNothing = listing.files.length === before
      if (gaveNothing && isStudentsFolder(path, entries, place)) add({ path, name })
    }
    const { files, bytes: mostBytes, entries } = BATCH_LIMITS
    if (listing.files.length > files || bytes > mostBytes || ++met > entries)
      throw new Refusal('too-large', phrase('checkFiles.tooMany', { files, size: mostBytes / 1e6 }))
  }

  for (const path of paths)
    visit(path, basename(path), {
      depth: 0,
      isBesideOutput: false,
      modules: new Set(),
      kept: new Set(),
    })
  return listing
}
