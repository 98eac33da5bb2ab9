const IN_URL = /(\b(?:jdbc:)?postgres(?:ql)?:\/\/[^\s:@/]*):(?!\d+\/[^@\s]*\?)\S{0,1000}@/i;
const AS_PARAMETER = /([?&])password=([^&\s]*)&?/i;

/** Takes a password out of a connection URL, so that it can go into a field that hides it. */
export function liftPassword(text: string): { url: string; password?: string } {
  const [whole, front] = IN_URL.exec(text) ?? [];
  const written = whole && front ? whole.slice(front.length + 1, -1) : AS_PARAMETER.exec(text)?.[2];
  if (written === undefined) return { url: text };
  const url = whole ? text.replace(IN_URL, '$1@') : text.replace(AS_PARAMETER, '$1').replace(/[?&]$/, '');
  try {
    return { url, password: decodeURIComponent(written) };
  } catch {
    return { url, password: written };
  }
}
