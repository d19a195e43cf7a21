// Most of these examples name the wrong winner. That is reported only when every number is explained.
import { describe } from 'vitest'
import { sum } from '@shared/lists'
import { mudGame, raceGame } from '../../../testing/students/games'
import { testEach } from '../../../testing/students/outcome'
import { NO_CLAIMS, OTHER_OWNERS } from './columns'
import { mud } from './mud'
import { NO_ROLLS } from './mud/rolls'
import { SIGNS_OF_MISREADING } from './mud/turns'
import { race } from './race'
import { RESULT_FORMS } from './results'

const explained = (changes, game = mudGame) => [game(changes), 'wrong winner']
const inRace = (changes) => explained(changes, raceGame)
const clean =
  (points) =>
  ({ free, stuck, aside }) =>
    stuck.length > 0 ? 0 : points(free, aside)
const spoiltBy =
  (...needed) =>
  ({ faces }) =>
    needed.every((face) => faces.includes(face)) ? 0 : sum(faces)
const typed = (text, rules) => ({
  ...mudGame({ rounds: 1, rules }),
  text: text.replaceAll(/\s+\/\s+/g, '\n'),
})

describe('ways to tell the result', () =>
  testEach(RESULT_FORMS, {
    draw: explained({ end: 'It is a tie' }),
    winnerIs: explained({ end: 'Ana played well, but the winner is Ben' }),
    nameWins: explained({ end: 'Ana scored less so Ben wins' }),
    nameBeats: explained({ end: 'Ben defeated Ana' }),
    losesToName: explained({ end: 'Ana was beaten by Ben' }),
    onlyName: explained({ end: 'Congratulations, Ben!' }),
    rankedFirst: explained({ end: '1st Ben\n2nd Ana' }),
    nameLoses: explained({ end: 'Ana came last' }),
  }))

describe('numbers that claim nothing', () =>
  testEach(NO_CLAIMS, {
    supposed: inRace({ guess: 'If you are right you move to 1{roll}\nOdd or even? {guess}' }),
    takenBack: inRace({ atStart: '{name} is on space -2\nYou cannot go below the start' }),
    countedOut: [
      {
        ...raceGame(),
        edit: ['Ana is on space 5', 'Ana is on space 3\nAna is on space 4\nAna is on space 5'],
      },
      'wrong winner',
    ],
  }))

describe('whose a number is', () =>
  testEach(OTHER_OWNERS, {
    oneLabelForAll: explained({ turn: "Ana's total: {total}" }),
    rowBySeat: explained({ turn: '{first} -- {second}' }),
    listBySeat: explained({ turn: 'Scores: [{first}, {second}]' }),
  }))

describe('numbers that are no roll of Mud', () =>
  testEach(NO_ROLLS, {
    roundNumber: [
      typed('Rolled 2 5 2 5 1 / Score 0 / Round 2 / Score 0 / Game over'),
      'wrong turnEnd',
    ],
    countOfDice: [
      typed('Roll: 3, 2, 2, 5, 3 / Roll: 3, 5 / Game over! You scored 0 in 2 rolls.'),
      'wrong turnEnd',
    ],
    placeOfDie: [
      typed('Dice: [2, 5, 2, 5, 1] / Die 2 is out / Score 0 / Game over'),
      'wrong turnEnd',
    ],
    bareScores: explained({ roll: '{dice}', turn: '', end: '[{first}, {second}]\nBen wins' }),
  }))

describe('signs that the rolls of Mud were misread', () =>
  testEach(SIGNS_OF_MISREADING, {
    nothingSticks: [
      typed('Kept: 1 3 4 6 6 / Score: 20 / Kept: 1 4 / Score: 25 / Game over'),
      'unclear asks noThrows',
    ],
    startsMidTurn: [
      {
        ...mudGame({ clean: 'You gain {gain}', turn: '' }),
        edit: [/Rolled[^]*?2, 4\]/, 'Rolled [1, 3]\nYou gain 4'],
      },
      'unclear asks noThrows',
    ],
    lastRollsLeftOut: [
      typed('Ana: 2 5 1 3 4 / Ana: 1 3 4 / Ana has 8 / Ben: 1 3 4 2 6 / Ben has 0 / Ana wins'),
      'unclear asks noThrows',
    ],
    oddOneOut: [
      typed('[2, 5, 2, 1, 1] / [3, 4] / [2, 5] / Score: 7 / [1, 4]'),
      'unclear asks noThrows',
    ],
  }))

describe('what a number of Mud may mean', () =>
  testEach(mud.meanings, {
    rollScore: [mudGame({ clean: 'You gain {gain}', turn: '', end: 'Ana wins' }), 'right'],
    turnScore: [mudGame({ turn: '{name} scored {score}', end: 'Ana wins' }), 'right'],
    total: explained({}),
    noPoints: [
      mudGame({
        spoilt: 'Stuck, so 0 points',
        turn: '{name} scored {score} this turn',
        end: 'Ana wins',
      }),
      'right',
    ],
    rollAgain: explained({
      clean: 'You keep all of {dice}',
      roll: 'Rolled {dice}\nThat is {dice}',
    }),
    freeDice: explained({ spoilt: 'Keeping {free}' }),
    diceAside: explained({ spoilt: 'In the mud: {aside}' }),
    newlyStuckDice: explained({ spoilt: 'Just stuck: {stuck}' }),
    allDice: explained({ spoilt: 'On the table: {all}' }),
    stuckFace: explained({ spoilt: 'Oh no, a {face}!' }),
    placesOfDice: explained({ spoilt: 'Stuck places: {places}' }),
    countRolled: explained({ roll: 'Rolled {diceCount} dice: {dice}' }),
    countFree: explained({ spoilt: '{freeCount} left' }),
    countAside: explained({ spoilt: '{asideCount} in the mud' }),
    countNewlyStuck: explained({ spoilt: '{stuckCount} got stuck' }),
    countToRoll: explained({ prompt: 'Rolling {due} dice' }),
    rollCount: explained({ roll: '{nth}> Rolled {dice}' }),
    bestTotal: explained({ end: 'Top score: {first} points\nBen wins' }),
    margin: explained({ end: 'Ben wins by {margin}' }),
    wayToGo: [
      mudGame({
        turn: '{name} has {total} points and needs {left}',
        rules: { turns: undefined, target: 100 },
      }),
      'wrong length',
    ],
    goal: [
      mudGame({
        turn: '{name} has {total} / 100 points',
        rules: { turns: undefined, target: 100 },
      }),
      'wrong length',
    ],
    turnCount: explained({
      turn: '[{count}] {name} has {total} points',
      list: (faces) => faces.join(' '),
    }),
    roundCount: explained({ roll: '{round}> Rolled {dice}' }),
    constant: explained({ heading: "{name}'s turn, in version 12" }),
    looselyNamedRollScore: explained({ roll: 'Rolled {dice}\nScore: {gain}' }),
    looselyNamedTurnScore: explained({ roll: 'Rolled {dice}\nScore: {score}' }),
    scoreCard: [
      {
        ...mudGame(),
        edit: [
          /Ben has (\d+) points/g,
          (line, total) => `${line}\n${total < 20 ? '1 31 16' : '1 31 16\n2 32 6'}`,
        ],
      },
      'wrong winner',
    ],
    sumOfFaces: explained({ roll: 'Rolled {dice} = {diceSum}' }),
    sumOfFreeFaces: explained({ roll: 'Rolled {dice} = {freeSum}' }),
    totalBeforeRoll: explained({ clean: '{was} + {gain} = {total}' }),
    totalBeforeTurn: explained({ turn: '{before} + {score} = {total}' }),
    totalOnceBanked: explained({ roll: 'Rolled {dice}\nBank: {banked}' }),
    nextPlayersTotal: explained({ heading: "{name}'s turn\nYou have {before} points" }),
    scoreOfComingTurn: explained({ prompt: 'Turn score {score}. Press Enter' }),
  }))

describe('mistakes in Mud', () => {
  const named = (cause, code, changes) => [mudGame(changes), `wrong ${code} ${cause}`]
  const running = { roll: 'Rolled {dice}\nScore so far: {score}' }
  testEach(mud.mistakes, {
    scoresSpoiltRoll: named('scoresSpoilt', 'scoring', { gain: ({ free }) => sum(free) }),
    spoilsGentleRoll: named('spoilsGentle', 'scoring', { rules: { scoring: 'gentle' } }),
    scoresStuckDice: named('scoresStuck', 'scoring', { gain: ({ faces }) => sum(faces) }),
    scoresDiceAside: named('scoresStuck', 'scoring', {
      gain: clean((free, aside) => sum([...free, ...aside])),
    }),
    needsEveryStuckFace: named('missesStuck', 'scoring', { gain: spoiltBy(2, 5) }),
    looksForFirstFaceOnly: named('missesStuck', 'scoring', { gain: spoiltBy(2) }),
    looksForLastFaceOnly: named('missesStuck', 'scoring', { gain: spoiltBy(5) }),
    dropsFirstDie: named('dropsDie', 'scoring', { gain: clean((free) => sum(free.slice(1))) }),
    dropsLastDie: named('dropsDie', 'scoring', { gain: clean((free) => sum(free.slice(0, -1))) }),
    countsDice: named('countsDice', 'scoring', { gain: clean(({ length }) => length) }),
    neverAdds: named('neverAdds', 'totals', {
      ...running,
      turn: "{name}'s total: {total}",
      bank: (total) => total,
    }),
    neverScores: named('neverScores', 'scoring', {
      roll: 'Rolled {dice}\nThis roll: {gain}',
      gain: () => 0,
    }),
    replacesTotal: named('replacesTotal', 'totals', {
      turn: "{name}'s total: {total}",
      bank: (_, score) => score,
    }),
    replacesFirstTotal: named('replacesTotal', 'totals', {
      turn: "{name}'s total: {total}",
      bank: (total, score) => (total === 31 ? score : total + score),
    }),
    replacesSecondTotal: named('replacesTotal', 'totals', {
      turn: "{name}'s total: {total}",
      bank: (total, score) => (total === 16 ? score : total + score),
    }),
    replacesTurnScore: named('replacesScore', 'totals', { ...running, add: (_, gain) => gain }),
    keepsLastScoringRoll: named('replacesScore', 'totals', { add: (score, gain) => gain || score }),
    losesPoints: named('losesPoints', 'totals', {
      ...running,
      add: (score, gain, stuck) => (stuck[0] ? 0 : score + gain),
    }),
    keepsLastTurn: named('noReset', 'totals', { start: (last) => last }),
    keepsOwnLastTurn: named('noReset', 'totals', { start: (_, own) => own }),
  })
})

describe('what a number of the race may mean', () =>
  testEach(race.meanings, {
    space: inRace({}),
    spacesToGo: inRace({ move: '{left} to go' }),
    spaceBesideRoll: inRace({ roll: '{name} is on {from} and rolls {roll}', move: '' }),
    spaceBeforeTurn: inRace({ heading: 'You are on space {from}', move: '' }),
    rollAgain: inRace({ guess: 'A {roll} is a chance!\nOdd or even? {guess}' }),
    secondDieAgain: inRace({ second: 'Second die: {face}\nAnd {face} settles it' }),
    signedMove: inRace({ move: '{name} changes by {signed} and is on space {to}' }),
    spacesMoved: inRace({ move: '{name} moves {moved} and is on space {to}' }),
    bestTotal: inRace({ move: '{name} is on space {to}\nThe leader has got {best}' }),
    margin: inRace({ end: 'Ben wins by 10' }),
    wayToGo: inRace({ move: '{name} is on space {to} and needs {left}' }),
    goal: inRace({ end: 'Ben never reached 20\nBen wins' }),
    turnCount: inRace({ roll: '{count}: {name} rolls {roll}' }),
    roundCount: inRace({ roll: '{round}: {name} rolls {roll}' }),
    constant: inRace({ roll: '{name} rolls {roll} on a die of 12 sides' }),
    spaceOffTheTrack: inRace({ atStart: '{name} slides to space -2' }),
    spaceLeft: inRace({ move: '{name}: {from} -> {to}' }),
  }))

describe('what the race exercise leaves open', () =>
  testEach(race.choices, {
    goesBehindStart: [
      raceGame({ land: (from, steps) => from + steps, end: 'Ana wins' }),
      'right start',
    ],
    stopsOnLastSpace: [
      raceGame({ land: (from, steps) => Math.min(20, Math.max(0, from + steps)), end: 'Ana wins' }),
      'right lastSpace',
    ],
  }))

describe('mistakes in the race', () => {
  const named = (cause, steps) => [raceGame({ steps }), `wrong call ${cause}`]
  testEach(race.mistakes, {
    alwaysForward: named('wrongWay', (_, roll) => roll),
    alwaysBack: named('wrongWay', (_, roll) => -roll),
    wrongWayRound: named('wrongWay', (way, roll) => -way * roll),
    movesBySecondDie: named('movesBySecond', (way, _, second) => way * second),
    staysPut: named('staysPut', (way, roll) => Math.max(0, way * roll)),
    movesBeforeGuess: named('movesTwice', (way, roll) => roll + way * roll),
    oneTooFar: [raceGame({ extra: 1 }), 'wrong move oneTooFar'],
    replacesSpace: [
      raceGame({ land: (_, steps) => Math.max(0, steps) }),
      'wrong move replacesSpace',
    ],
  })
})
