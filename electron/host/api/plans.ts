import type { Services } from '../services';

export function plansApi(_services: Services) {
  return {};
}
