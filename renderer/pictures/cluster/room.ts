import { ref, watch, type Ref } from 'vue';
import type { Size } from './layout';

export const pixelsPerRem = (): number => parseFloat(getComputedStyle(document.documentElement).fontSize);

/** The size of an element in rem, kept up to date. A hidden element keeps its last size. */
export function useRoom(element: Readonly<Ref<HTMLElement | null>>): Ref<Size> {
  const room = ref({ width: 55, height: 17 });
  watch(element, (target, _, onCleanup) => {
    if (!target) return;
    const observer = new ResizeObserver(([entry]) => {
      const { inlineSize: width = 0, blockSize: height = 0 } = entry?.borderBoxSize[0] ?? {};
      if (width > 0) room.value = { width: width / pixelsPerRem(), height: height / pixelsPerRem() };
    });
    observer.observe(target, { box: 'border-box' });
    onCleanup(() => observer.disconnect());
  });
  return room;
}
