import type { CSSProperties } from 'vue';
import { workerColor } from '../colors';
import { CHIP_HEIGHT, type Chip, type Point } from './layout';

export const rem = (value: number): string => `${value}rem`;

/** Puts the middle of a chip's left edge at a point. */
export function chipStyle({ row, width }: Chip, { x, y }: Point, opacity: number): CSSProperties {
  return {
    '--worker': workerColor(row.sender ?? row.worker),
    width: rem(width),
    height: rem(CHIP_HEIGHT),
    transform: `translate(${rem(x)}, ${rem(y - CHIP_HEIGHT / 2)})`,
    opacity: Math.min(1, opacity),
  };
}
