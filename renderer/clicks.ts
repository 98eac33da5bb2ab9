/** For a button that takes another's place: the second half of a double click was meant for the one before. */
export function isRepeat(click: MouseEvent): boolean {
  return click.detail > 1;
}
