// The playhead. Stage n is under way between n - 1 and n, and complete at n.
import { computed, onScopeDispose, ref, type Ref } from 'vue';
import type { Trace } from '../../../engine/trace/trace';

export interface Playback {
  position: Readonly<Ref<number>>;
  stage: Readonly<Ref<number>>;
  playing: Readonly<Ref<boolean>>;
  /** Plays from the start. Shows the end instead if this trace has been seen, or motion is not wanted. */
  playOnce: (trace: Trace) => void;
  toggle: () => void;
  /** Plays one stage and stops. */
  show: (stage: number) => void;
  seek: (position: number) => void;
}

const MOVE_MS = 1500;
const REST_MS = 1100;

const seen = new WeakSet<Trace>();

const motionIsReduced = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export function usePlayback(lastStage: Readonly<Ref<number>>): Playback {
  const position = ref(0);
  const playing = ref(false);
  const stage = computed(() => Math.ceil(position.value));
  let frame = 0;

  function seek(to: number): void {
    cancelAnimationFrame(frame);
    playing.value = false;
    position.value = Math.min(lastStage.value, Math.max(0, to));
  }

  function run(until: number, rest: number): void {
    // Long plans play faster, so that no film outstays its welcome.
    const pace = Math.max(0.5, Math.min(1, 5 / lastStage.value));
    let previous: number | undefined;
    const tick = (now: number): void => {
      const elapsed = Math.min(100, now - (previous ?? now)) / pace;
      previous = now;
      rest -= elapsed;
      if (rest < 0) {
        const next = Math.floor(position.value) + 1;
        position.value = motionIsReduced() ? next : Math.min(next, position.value + elapsed / MOVE_MS);
        if (position.value === next) rest = REST_MS + (motionIsReduced() ? MOVE_MS : 0);
      }
      if (position.value < until) frame = requestAnimationFrame(tick);
      else playing.value = false;
    };
    if (position.value < until) frame = requestAnimationFrame(tick);
  }

  function play(from: number): void {
    seek(from);
    playing.value = position.value < lastStage.value;
    run(lastStage.value, from === 0 ? REST_MS : 0);
  }

  function show(wanted: number): void {
    const target = Math.min(lastStage.value, Math.max(0, wanted));
    seek(motionIsReduced() ? target : target - 0.999);
    run(target, 0);
  }

  function toggle(): void {
    if (playing.value) seek(position.value);
    else play(position.value < lastStage.value ? position.value : 0);
  }

  function playOnce(trace: Trace): void {
    if (motionIsReduced() || seen.has(trace)) seek(lastStage.value);
    else play(0);
    seen.add(trace);
  }

  onScopeDispose(() => cancelAnimationFrame(frame));
  return { position, stage, playing, playOnce, toggle, show, seek };
}
