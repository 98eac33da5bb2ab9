/** Below this, nothing that happens to rows is worth anyone's time. */
export const FEW_ROWS = 1000;
/** From here on, rows take a noticeable time to pass through one process. */
export const MANY_ROWS = 100_000;
