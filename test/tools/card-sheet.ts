// Draws sheets of all the cards as PNG files: npx tsx test/tools/card-sheet.ts [folder]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HEXADEC_DECK } from '../../src/cards/hexadec';
import { RANKS, SUITS } from '../../src/cards/standard';
import { cardBack, cardFace, type IndexStyle, rankMark, suitMark } from '../../src/table/art';
import { withPage } from './camera';

const folder = process.argv[2] ?? 'test-results';
const standard = SUITS.flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const mixed = (cards: readonly string[]) => cards.map((_, index) => cards[(index * 37) % cards.length]);
const faces = (cards: readonly string[], index: IndexStyle, decimals = false) =>
  cards.map((card) => cardFace(card, { index, decimals }));

/** Each cell is smaller than its card by what the next card covers. */
const grid = (drawings: string[], columns: number, width: number, across = 1.06, down = 1.46) =>
  `<div style="display:grid;grid-template-columns:repeat(${columns},${width * across}px);grid-auto-rows:${width * down}px;
    padding:0 ${Math.max(0, 1 - across) * width}px ${Math.max(0, 1.4 - down) * width}px 0">
    ${drawings.map((drawing) => `<div style="width:${width}px">${drawing}</div>`).join('')}</div>`;

const inPlay = (width: number, decimals: boolean) =>
  [mixed(HEXADEC_DECK), mixed(standard)]
    .map(
      (cards) =>
        grid(faces(cards.slice(0, 30), 'top', decimals), 5, width, 1.06, 0.36) +
        grid(faces(cards.slice(-24), 'tight', decimals), 3, width, 1.06, 0.26) +
        grid(faces(cards.slice(26, 42), 'side', decimals), 8, width, 0.4),
    )
    .join('');

const backs = [cardBack('standard'), cardBack('hexadec')];
const marks = [...'CDHScmtrj', 'sets', 'recycle', 'can'].map(suitMark);
const ranks = [rankMark('K', 'standard'), rankMark('T', 'standard'), rankMark('0', 'hexadec')];

const sheets = {
  hexadec: grid(faces(HEXADEC_DECK, 'top'), 16, 58) + grid([...backs, ...marks, ...ranks], 17, 54),
  standard: grid(faces(standard, 'top'), 13, 72),
  side: grid(faces([...HEXADEC_DECK, ...standard], 'side', true), 16, 58),
  'in-play': `${inPlay(40, false)}${inPlay(50, true)}<main data-four-colour data-theme="dark">${inPlay(64, false)}</main>`,
};

const style = `${readFileSync('src/table/art/art.css', 'utf8')} svg { display: block }
  body, main { display: flex; flex-wrap: wrap; gap: 8px; background: #0f4f4a; color: #fbf7ec }`;

await withPage(2, async (page) => {
  await page.setViewportSize({ width: 1010, height: 300 });
  for (const [name, sheet] of Object.entries(sheets)) {
    await page.setContent(`<!doctype html><style>${style}</style>${sheet}`);
    await page.screenshot({ path: join(folder, `cards-${name}.png`), fullPage: true });
  }
});
