import type { Lesson } from '../../screen/contract';

export const lesson: Lesson = { deal: 1, steps: [{ text: 'Ask the others for cards, and collect them into books.' }] };
