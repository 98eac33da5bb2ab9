/** The second half of a double click must not run a script again, nor press a button that has taken another's place. */
export function isRepeat(click: MouseEvent): boolean {
  return click.detail > 1;
}
