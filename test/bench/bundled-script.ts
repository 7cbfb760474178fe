import { build, type Rolldown } from 'vite';

/** A script that defines `name` as the module, bundled as the app is. Under tsx, every closure made is also given its name. */
export async function bundledScript(entry: string, name: string) {
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { lib: { entry, name, formats: ['iife'] }, target: 'es2022', write: false },
  })) as Rolldown.RolldownOutput[];
  return bundle.output[0].code;
}
