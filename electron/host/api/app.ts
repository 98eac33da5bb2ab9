import { z } from 'zod';
import { jobSchema } from '../jobs';
import { procedure } from '../procedure';
import type { Services } from '../services';
import { languageSchema, themeSchema } from '../storage/formats';

export function appApi({ signals, jobs, data, preferences }: Services) {
  return {
    'app.news': procedure(z.object({ stamp: z.string().optional() }), ({ stamp }) => signals.next(stamp)),
    'app.claim': procedure(z.object({ route: z.string() }), ({ route }) => signals.claim(route)),
    'app.dismiss': procedure(z.object({ key: z.string() }), ({ key }) => signals.clear(key)),
    'app.settings': procedure(z.object({}), async () => ({ ...(await preferences.read()), dataFolder: data.path })),
    'app.setTheme': procedure(z.object({ theme: themeSchema }), (change) => preferences.change(change)),
    'app.setLanguage': procedure(z.object({ language: languageSchema }), (change) => preferences.change(change)),
    'jobs.stop': procedure(z.object({ job: jobSchema }), ({ job }) => jobs.stop(job)),
    'jobs.watch': procedure(z.object({ job: jobSchema }), ({ job }) => jobs.watch(job)),
  };
}
