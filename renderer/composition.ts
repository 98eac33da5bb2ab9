/** The key code of a key that an input method has taken. */
const TAKEN = 229;

/** Safari ends a composition just before the Enter that confirms it, and then only the key code tells. */
export function isComposing({ isComposing, keyCode }: KeyboardEvent): boolean {
  return isComposing || keyCode === TAKEN;
}
