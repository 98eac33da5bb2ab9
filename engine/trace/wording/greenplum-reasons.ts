import type { Alternative, Fallback, MotionReason, Unsafe } from '../greenplum-reasons';

export const motionReasonText = (reason: MotionReason): string => reason;
export const fallbackText = (fallback: Fallback): string => fallback;
export const unsafeText = (unsafe: Unsafe): string => unsafe;
export const alternativeText = ({ label, why }: Alternative): { label: string; why: string } => ({ label, why });
