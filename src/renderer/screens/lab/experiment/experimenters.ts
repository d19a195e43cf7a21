import { lessonOf, type Plan } from '@shared/model/lab'
import { navigation } from '../../../state/navigation.svelte'
import { lessonWith, type LessonCard } from '../lessons'
import { Experimenter } from './experimenter.svelte'

const experimenters = new Map<string, Experimenter>()

/** Each is kept when the user leaves the screen, with its typed text and running trials. */
export function experimenterOf(groupId: string, lesson: LessonCard): Experimenter {
  const key = `${lesson.id} ${groupId}`
  const experimenter = experimenters.get(key) ?? new Experimenter(groupId, lesson)
  experimenters.set(key, experimenter)
  return experimenter
}

/** Goes to the lesson that a plan belongs to, and gives its experimenter. */
export function goToLesson(groupId: string, plan: Plan): Experimenter | undefined {
  const lesson = lessonWith(lessonOf(plan))
  navigation.go('lab', lesson?.id)
  return lesson && experimenterOf(groupId, lesson)
}
