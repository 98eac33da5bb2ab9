/** For an error that a cache or a notice keeps: its message is in the language of the moment at which it is read. */
export class WordedError extends Error {
  constructor(wording: () => string) {
    super(wording());
    Object.defineProperty(this, 'message', { get: wording });
  }
}
