// The one setting that takes a schema. It is read here, since home has no use for it.
import * as v from 'valibot';
import { OptionsSchema, PlayerSchema } from './record';
import { settings } from './settings';

const SetupsSchema = v.record(v.string(), v.object({ options: OptionsSchema, seats: v.array(PlayerSchema) }));

/** By game, the last set-up, and by `<game>/people` the last that had several people. None, if they are damaged. */
export const readSetups = (data: unknown = settings.value.setups): v.InferOutput<typeof SetupsSchema> =>
  v.parse(v.fallback(SetupsSchema, {}), data);
