import type { Services } from '../services';

export function classApi(_services: Services) {
  return {};
}
