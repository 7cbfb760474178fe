// Draws the PNG icons from public/icon.svg: npx tsx test/tools/icons.ts
// It needs pngquant, whose palettes of 48 colours make them a fraction of the size.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { withPage } from './camera';

const drawing = readFileSync('public/icon.svg', 'utf8');
/** Square, for systems that cut their own shape, with the cards scaled to stay inside it. */
const fullBleed = (scale: number) =>
  `<style>#ground { rx: 0 } #cards { transform: scale(${scale}); transform-origin: center }</style>${drawing}`;

const icons = [
  ['192', 192, drawing],
  ['512', 512, drawing],
  ['maskable-512', 512, fullBleed(0.86)],
  ['apple-180', 180, fullBleed(1)],
] as const;

await withPage(1, async (page) => {
  for (const [name, size, html] of icons) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin: 0; line-height: 0">${html}`);
    const input = await page.screenshot({ omitBackground: true });
    writeFileSync(
      `public/icons/${name}.png`,
      execFileSync('pngquant', ['48', '--speed=1', '--strip', '--nofs', '-'], { input }),
    );
  }
});
