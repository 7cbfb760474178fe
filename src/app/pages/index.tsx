import type { JSX } from 'preact';
import type { Route } from '../links';
import { Page } from '../page';

export async function textPage(route: Route): Promise<JSX.Element> {
  return <Page title={route.to} />;
}
