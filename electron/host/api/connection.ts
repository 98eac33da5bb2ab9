import type { Services } from '../services';

export function connectionApi(_services: Services) {
  return {};
}
