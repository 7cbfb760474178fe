import type { Lesson } from '../../screen/contract';
export const lesson: Lesson = { deal: 1, steps: [{ text: '' }] };
