import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { portrait, type Sitter } from './art/portraits';
import './portrait.css';

/** Its width is the CSS variable `--portrait`. It is not spoken, so name the sitter beside it. */
export function Portrait({ of, seat }: { of: Sitter; seat?: number }): JSX.Element {
  const __html = useMemo(() => portrait(of, seat), [of, seat]);
  return <span class="portrait" dangerouslySetInnerHTML={{ __html }} />;
}
