import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { range } from '../../lists'
import { REGISTER_LIMITS } from '../../model/group'
import * as is from '../../model/schemas'
import { Names } from '../names'
import { clashes, namesInRow, readRegister, ROLES, rolesAfter, shortened } from '.'

const namesOf = ({ rows }, roles) =>
  rows.flatMap(({ cells, isPupil }) => (isPupil ? namesInRow(cells, roles) : []))

function read(text) {
  const register = readRegister(text)
  return shortened(namesOf(register, register.roles))
}

const sample = (file) => readFileSync(`fixtures/examples/registers/${file}`, 'utf8')

test.each(JSON.parse(sample('expected.json')))('$file is right as proposed', ({ file, names }) => {
  expect(read(sample(file)).toSorted()).toEqual(names.toSorted())
})

test.each([
  'Sam Lee     Ana Diaz\nJo Hart     Max Roy',
  'No\tFirst\tSurname\tBorn\n101\tSam\tLee\t2016\n\tAna\tDiaz\n103\tJo\tHart\t2016\n104\tMax\tRoy\t2016',
  'Sam Lee\tAna Diaz\nJo Hart\tMax Roy',
  '1\tSam Lee\t3\tAna Diaz\n2\tJo Hart\t4\tMax Roy',
  'First\tSurname\tFirst\tSurname\nSam\tLee\tAna\tDiaz\nJo\tHart\tMax\tRoy',
  'Teacher: Mrs Jones\nSam Lee M 01/03/2016\nAna Diaz F 02/05/2016\nJo Hart (F)\nMax Roy boy\nTotal',
  'Sam Lee (EAL: yes)\nAna Diaz\nJo Hart\nMax Roy',
  `Name\tNote\nSam Lee\t"${'Long. '.repeat(80)}\nMore"\nAna Diaz\nName (class 2)\tNote\nJo Hart\nMax Roy`,
  'Girls\tBoys\nSam Lee\tAna Diaz\nJo Hart\tMax Roy',
  'Mrs Jones\nSam Lee (nut allergy)\nAna Diaz - leaves early\nPage 1 of 2\nJo Hart*\nMax Roy',
  '1\nSam Lee\n01/03/2016\n4B\nAna Diaz\n4B\nJo Hart\n4B\nMax Roy\n4B',
  'Class 4B\n1 Lee, Sam 01-Mar-2016 M\n2 Diaz, Ana 02-Mar-2016 F\n3 Hart, Jo 03-Mar-2016 F\n4 Roy, Max 04-Mar-2016 M\nPage 1 of 1',
  'Sam Lee\tHot dinner\nAna Diaz\tPacked lunch\nJo Hart\tHot dinner\nMax Roy\tPacked lunch',
  'Sam\tLee\tOak\nAna\tDiaz\tAsh\nJo\tHart\tOak\nMax\tRoy\tAsh',
])('nobody is lost, and nothing is added: %j', (text) => {
  expect(read(text)).toEqual(['Sam Lee', 'Ana Diaz', 'Jo Hart', 'Max Roy'])
})

test('a class of numbers or of adults is still a class', () => {
  expect(read('Mrs Lee\nMr Roy')).toEqual(['Mrs Lee', 'Mr Roy'])
  expect(read('1A\n1B\n2A')).toEqual(['1A', '1B', '2A'])
})

test('initials are not taken for genders', () => {
  expect(read('Sam M\nSam G')).toEqual(['Sam M', 'Sam G'])
  expect(read('Sam M\nAna F\nJo H')).toEqual(['Sam M', 'Ana F', 'Jo H'])
})

test('a row that is no pupil is still in the table', () => {
  const { rows } = readRegister(sample('canvas-gradebook.txt'))
  expect(rows.flatMap(({ cells, isPupil }) => (isPupil ? [] : cells[0]))).toEqual([
    'Student',
    'Points Possible',
    'Student, Test',
  ])
})

test.each([
  'Sam\nAna\nJoe',
  '\ufeff Sam \r\n\r\n\u00a0A\u200bna\u200d\rJoe\u2028\t\n',
  '1. Sam\n2) Ana\n(3) Joe\n4.',
  '1 Sam\n2 Ana\n3 Joe',
  '1.\tSam\n2.\tAna\n3.\tJoe',
  '1. Sam 2. Ana 3. Joe',
  '1.Sam, 2.Ana, 3.Joe',
  '١- Sam\n٢- Ana\n٣- Joe',
  '1、Sam 2、Ana 3、Joe',
  'a) Sam\nb) Ana\nc) Joe',
  '• Sam\n- Ana\n\uf0b7\tJoe\n-----',
  '• Sam • Ana • Joe',
  'Sam, Ana and Joe',
  'Names: Sam, Ana, and Joe.',
  '1 Sam 2 Ana 3 Joe',
  'Kid\tAge\nSam\t9\nAna\t9\nJoe\t8',
  'Name,Notes\nSam,late; ill\nAna,\nJoe,',
  'Sam,Ana,,Joe,',
  'Sam, Ana,\nJoe',
  'Sam, Ana\nJoe',
  'Sam; Ana, Joe',
  'Sam،Ana؛Joe',
  'Sam，Ana、Joe',
  '١ Sam ٢ Ana ٣ Joe',
  'Sam ٠١/٠٣/٢٠١٦\nAna ۲۰۱۶-۰۵-۰۲\nJoe',
  'الأسماء: Sam، Ana، Joe',
  '名单：Sam、Ana、Joe',
  'الرقم،الاســم الثلاثي\n١،Sam\n٢،Ana\n٣،Joe',
  'Sam\tAna\tJoe',
  '"Sam","Ana","Joe"',
  'Sam <sam@example.org>; Ana <ana@example.org>; Joe',
  'Class 4B\nName\nSam\nGirls:\nAna\nJoe',
  'No.\tName\tBorn\n1\tSam\t2016-03-01\n\t\t\n2\tAna\t\nNo.\tName\tBorn\n3\tJoe',
  '1,Sam,M\n2,Ana,F\n3,Joe,M',
])('three first names: %j', (text) => expect(read(text)).toEqual(['Sam', 'Ana', 'Joe']))

test.each([
  'Sam Lee, Ana Diaz',
  'Sam Lee 01/03/2016\nAna Diaz ana@example.org\nTotal: 2',
  'Sam,Lee,sam@example.org\nAna,Diaz',
  'Legal First Name,Pupil’s surname\nSam,Lee\nAna,Diaz',
  'Surname, First name\tBorn\nLee, Sam\t1/3/16\nDiaz, Ana\t2/5/16',
  'Name\tFirst name\nSam Lee\tSam\nAna Diaz\tAna',
  'Lee, Sam\nDiaz, Ana',
  'Sam Lee\nDiaz, Ana',
  '1. Lee, Sam 2. Diaz, Ana',
  'Lee, Sam; Diaz, Ana',
  '"Lee, Sam","Diaz, Ana"',
  'Lee, Sam, 01/03/2016\nDiaz, Ana, 12/11/2015',
  'Sam\tLee\nAna\tDiaz',
  'Sam;Lee\nAna;Diaz',
  'S1041\tSam\tLee\tYear 4\t1 Mar 2016\tM\ts@example.org\nS1042\tAna\tDiaz\tYear 4\t2 May 2016\tF\t',
  '01.03.2016\tLee, Sam\n02.05.2016\tDiaz, Ana',
  'Name,Notes\n"Lee, Sam","Says ""hi""\noften"\n"Diaz, Ana",',
  'Oak School\n\nSurname\tFirst name\tParent name\nLee\tSam\tKim Lee\nDiaz\tAna\tEva Diaz',
  '\tFirst Name\tLast Name\n1\tSam\tLee\n2\tAna\tDiaz',
  'Last name, First name\nLee, Sam\nDiaz, Ana',
  'Nº;Apellidos;Nombre\n1;Lee;Sam\n2;Diaz;Ana',
  'NOM\tPrénom\tSexe\nLee\tSam\tG\nDiaz\tAna\tF',
  'Name;Vorname;Geburtsdatum\nLee;Sam;01.03.2016\nDiaz;Ana;02.05.2016',
  'Ім’я та прізвище;Стать\nSam Lee;ч\nAna Diaz;ж',
  'الاسم العائلي؛الاسم الشخصي\nLee؛Sam\nDiaz؛Ana',
  'Nome,Sobrenome\nSam,Lee\nAna,Diaz',
  '№\tПрізвище\tІмʼя\n1\tLee\tSam\n2\tDiaz\tAna',
  'الرقم\tالاسم الاول\tاسم العائلة\n١\tSam\tLee\n٢\tAna\tDiaz',
])('two whole names: %j', (text) => expect(read(text)).toEqual(['Sam Lee', 'Ana Diaz']))

test.each([
  '学号\t姓名\t性别\n1\t张伟\t男\n2\t李娜\t女\n3\t王芳\t女',
  '名，姓\n伟，张\n娜，李\n芳，王',
  '三年级二班\n张伟 李娜\u3000王芳',
])('Chinese names: %j', (text) => expect(read(text)).toEqual(['张伟', '李娜', '王芳']))

test('a name that looks like something else is kept', () => {
  const names = ['007', '50 Cent', 'Sam 2', 'J. R. Hart', 'O’Neil', 'علی\u200cرضا', '<b>', '👩‍👧']
  expect(read(names.join('\n'))).toEqual(names)
})

test('each column can be read in another way', () => {
  const register = readRegister('Lee, Sam')
  const ways = [register.roles, ['surname', 'first'], ['first', 'surname'], ['none', 'first']]
  expect(ways.map((roles) => namesOf(register, roles))).toEqual([
    ['Lee', 'Sam'],
    ['Sam Lee'],
    ['Lee Sam'],
    ['Sam'],
  ])
})

test.each([
  ['Lee, Sam', ['surname'], ['Sam Lee']],
  ['Lee\tSam\t4B\nRoy\tMax\t4B', ['surname'], ['Sam Lee', 'Max Roy']],
  ['Girls\tBoys\nAna\tSam\nMia\tMax', ['first'], ['Sam', 'Ana', 'Max', 'Mia']],
  [
    'Sam\tLee\tAna Diaz\nJo\tHart\tMax Roy',
    [undefined, undefined, 'whole'],
    ['Ana Diaz', 'Sam Lee', 'Max Roy', 'Jo Hart'],
  ],
  ['Sam\tAna\tJo\nMax\tMia\tLeo', ['whole'], ['Sam', 'Ana', 'Jo', 'Max', 'Mia', 'Leo']],
  ['Lee, Sam\nRoy, Max', ['none'], ['Sam', 'Max']],
  ['Sam\tAna\nMax\tMia', [undefined, 'first'], ['Sam', 'Ana', 'Max', 'Mia']],
])('%j is read anew after the choice of %j', (text, chosen, names) => {
  const register = readRegister(text)
  expect(namesOf(register, rolesAfter(register.roles, chosen))).toEqual(names)
})

test('long names are shortened, and stay apart', () => {
  const long = ['Maria Fernanda Oliveira dos Santos', 'W'.repeat(30)]
  expect(shortened(long)).toEqual(['Maria Fernanda O.', 'W'.repeat(24)])
  expect(shortened(['Alexandria Featherstonehaugh', 'Alexandria Fotheringham-Smythe'])).toEqual([
    'Alexandria Featherstoneh',
    'Alexandria Fotheringham-',
  ])
})

test('namesakes are all kept, and all pointed out', () => {
  expect(clashes(read('Sam\nAna\nSAM\nJoe'), new Names([{ name: 'joe' }]))).toEqual([0, 2, 3])
})

test('a register has limits', () => {
  const names = range(REGISTER_LIMITS.names).map((number) => `Pupil ${number}`)
  expect(read(names.join('\n'))).toEqual(names)
  expect(readRegister([...names, 'Sam'].join(', '))).toBeNull()
  expect(readRegister(' '.repeat(REGISTER_LIMITS.characters + 1))).toBeNull()
})

const SEEDED = { seed: 28, numRuns: 500 }
const word = fc.constantFrom('Sam', 'Zoë', 'O’Neil', 'Anne-Marie', 'Олена', 'سارة', 'de Wit', 'Ng')
const LAYOUTS = [
  (pupils) => pupils.map(([first, last]) => `${first} ${last}`),
  (pupils) => pupils.map(([first, last], place) => `${place + 1}. ${first} ${last}`),
  (pupils) => [pupils.map(([first, last], place) => `${place + 1}) ${first} ${last}`).join(' ')],
  (pupils) => [pupils.map(([first, last]) => `${first} ${last}`).join('; ')],
  (pupils) => ['Id,Name', ...pupils.map(([first, last], id) => `${id},"${last}, ${first}"`)],
  (pupils) => ['Surname\tAge\tForename', ...pupils.map(([first, last]) => `${last}\t9\t${first}`)],
]

test('any class comes back from any layout, however it is spaced', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(word, word), { minLength: 1, maxLength: 35 }),
      fc.constantFrom(...LAYOUTS),
      fc.constantFrom('\n', '\r\n', '\r', ' \n\n'),
      fc.constantFrom(' ', '  ', '\u00a0', ' \u200b'),
      (pupils, layOut, lineEnd, space) => {
        const text = layOut(pupils).join(lineEnd).replaceAll(' ', space)
        expect(read(text)).toEqual(pupils.map((parts) => parts.join(' ')))
      },
    ),
    SEEDED,
  )
})

test('whatever is pasted, every reading gives names that can be saved', async () => {
  const piece = fc.oneof(
    word,
    fc.constantFrom(...'\n\t ,;"•、\u200d\u0301', '1.', 'Name'),
    fc.string({ unit: 'binary', maxLength: 30 }),
  )
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const register = readRegister(pieces.join(''))
      const ways = [register.roles, ...ROLES.map((role) => register.roles.map(() => role))]
      for (const name of ways.flatMap((roles) => shortened(namesOf(register, roles))))
        expect(is.name.parse(name)).toBe(name)
    }),
    SEEDED,
  )
})

test('a pupil with a word in a column of marks is not taken for a heading', () => {
  expect(read('Ana\tabsent\nBen\t8\nCy\t9')).toEqual(['Ana', 'Ben', 'Cy'])
})
