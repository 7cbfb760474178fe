import type { ManifestOptions } from 'vite-plugin-pwa';
import { GAMES } from '../games/catalog';

const icon = (name: string, size: number, purpose = 'any'): ManifestOptions['icons'][number] => ({
  src: `icons/${name}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

const screenshot = (name: string, label: string, wide = false): ManifestOptions['screenshots'][number] => ({
  src: `screenshots/${name}.png`,
  sizes: wide ? '1688x780' : '780x1688',
  type: 'image/png',
  form_factor: wide ? 'wide' : 'narrow',
  label,
});

export const manifest: Partial<ManifestOptions> = {
  name: 'Nibble',
  short_name: 'Nibble',
  description: 'Bisley patience and the five games of the Hexadec deck, offline.',
  start_url: './',
  scope: './',
  display: 'standalone',
  theme_color: '#082f2e',
  background_color: '#082f2e',
  categories: ['games'],
  icons: [icon('192', 192), icon('512', 512), icon('maskable-512', 512, 'maskable')],
  screenshots: [
    screenshot('home', 'The six games'),
    ...GAMES.map(({ id, name }) => screenshot(id, name)),
    screenshot('wide', 'A phone on its side', true),
  ],
  shortcuts: [{ id: 'daily', name: 'Deal of the day' }, ...GAMES].map(({ id, name }) => ({
    name,
    url: `./#/${id}`,
    icons: [icon('192', 192)],
  })),
};
