/** Works a thing out once for each object, and forgets it with the object. */
export function remembering<Key extends object, Value>(work: (key: Key) => Value) {
  const answers = new WeakMap<Key, Value>()
  return (key: Key): Value => {
    if (!answers.has(key)) answers.set(key, work(key))
    return answers.get(key) as Value
  }
}
