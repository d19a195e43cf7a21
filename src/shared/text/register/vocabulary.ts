import { looseKey } from '../names'

/** Without case, accents, spaces or punctuation, so that "Prénom(s) :" meets "prenom". */
const keyOf = (text: string) =>
  looseKey(text)
    .replace(/\(.*\)/, '')
    .replace(/^(?:legal|preferred|(?:student|pupil|child)s?)[ _](?=\p{L}{4})/u, '')
    .replace(/[ _]of[ _](?:student|pupil|child)$/, '')
    .replace(/[^\p{L}\p{N}]/gu, '')

function oneOf(...lines: string[]) {
  let keys: Set<string> | undefined
  return (cell: string) =>
    cell.length < 50 && (keys ??= new Set(lines.join().split(',').map(keyOf))).has(keyOf(cell))
}

// These are words that registers hold, whichever language the app is in: a line to a language.

export const headsFirstNames = oneOf(
  'first name, first names, first, forename, forenames, given name, given names, christian name',
  'nombre de pila, primer nombre, nombre propio',
  'prénom, prénoms',
  'vorname, vornamen, rufname',
  'primeiro nome, nome próprio',
  '名, 名字',
  'الاسم الأول, الاسم الشخصي',
)

export const headsSurnames = oneOf(
  'surname, surnames, last name, last, family name, second name, long name',
  'apellido, apellidos, primer apellido, apellido 1, apellido paterno',
  'nom de famille, nom de naissance, nom d’usage',
  'nachname, familienname, zuname',
  'sobrenome, apelido, último nome',
  'прізвище',
  '姓, 姓氏',
  'اسم العائلة, العائلة, اللقب, الاسم الأخير, النسب, الاسم العائلي, الكنية, الشهرة',
)

/** Alone, these head whole names. Beside first names or surnames, they head the other half. */
export const headsNames = oneOf(
  'name, names, full name, pupil, pupils, student, students, child, children, kid, kids, learner, player, players',
  'first name last name, surname first name, surname forename, last name first name',
  'nombre, nombres, nombre completo, nombre y apellidos, apellidos y nombre, apellidos y nombres',
  'alumno, alumna, alumnos, alumno/a, estudiante, estudiantes, nombre del alumno',
  'alumnas, alumnado, nombre y apellido, apellido y nombre, nombre del estudiante',
  'nom, noms, nom complet, nom prénom, nom et prénom, prénom nom, élève, élèves, nom de l’élève',
  'prénom et nom, noms et prénoms, nom des élèves',
  'namen, name vorname, vor- und nachname, schüler, schülerin, schüler/in, schüler/innen',
  'vorname name, vorname nachname, nachname vorname, schülername, name des kindes, kind, kinder',
  'nome, nomes, nome completo, aluno, aluna, alunos, estudante, nome do aluno',
  'alunas, aluno/a, estudantes, nome da aluna, nome do estudante, nome e sobrenome, criança',
  'ім’я, піб, прізвище та ім’я, прізвище ім’я, прізвище ім’я по батькові, учень, учні, піб учня',
  'ім’я та прізвище, учениця, ім’я учня, прізвище та ім’я учня, піб дитини, прізвище ім’я учня',
  '姓名, 学生, 学生姓名, 學生姓名, 学生名字, 幼儿姓名, 名单, 学生名单',
  'الاسم, الاسم الكامل, اسم الطالب, اسم الطالبة, اسم التلميذ, الطالب',
  'الأسماء, الاسم الثلاثي, الاسم الرباعي, الاسم واللقب, الاسم والنسب, اسم التلميذة, التلميذ, الطالبة',
)

/** Each heads a list of its own, beside the other. */
export const headsList = oneOf(
  'boys, girls',
  'niños, niñas, chicos, chicas',
  'garçons, filles',
  'jungen, mädchen',
  'meninos, meninas',
  'хлопці, дівчата',
  '男生, 女生',
  'البنين, البنات, بنين, بنات',
)

export const isAdult = (name: string): boolean =>
  /^(?:Mr|Mrs|Ms|Miss|Dr|Sr|Sra|Srta|Mme|Frau|Herr|Prof|Profa)\.? /.test(name)

export const isHeading = (cell: string): boolean =>
  headsNames(cell) || headsFirstNames(cell) || headsSurnames(cell)

export const isGenderOrAnswer = oneOf(
  'm, f, x, male, female, boy, girl, y, n, yes, no, true, false, present, absent',
  'h, masculino, femenino, feminino, hombre, mujer, niño, niña, menino, menina',
  'g, masculin, féminin, garçon, fille',
  'w, d, männlich, weiblich, junge, mädchen',
  'ч, ж, чоловіча, жіноча',
  '男, 女',
  'ذكر, أنثى',
)

const CLASS =
  /^(?:(?:class|year|grade|room|clase|curso|classe|klasse|turma|клас|الصف) (?:\p{Nd}|list|register)|\p{Nd}.{0,4} клас|.{0,6}[\p{Nd}一二三四五六七八九十)）]班(?:名单)?$)/iu

/** A colon in a note or a time makes no title. */
const NO_TITLE = /\([^()]{0,99}\)|\p{Nd}:\p{Nd}/gu

/** Such as "Class 4B", "Girls:" or "Teacher: Mrs Jones". */
export const isTitle = (line: string): boolean =>
  CLASS.test(line) || /[:：]|^total\b/i.test(line.replace(NO_TITLE, ''))
