import { getOpenApi } from '../shared/api/openapi.ts'
import { feature as access } from './access/feature.ts'
import { feature as alley } from './alley/feature.ts'
import { feature as backups } from './backups/feature.ts'
import { feature as bowlers } from './bowlers/feature.ts'
import { feature as floor } from './floor/feature.ts'
import { feature as history } from './history/feature.ts'
import { openApiOf } from './http/openapi.ts'
import { type Route, route } from './http/route.ts'
import { feature as lanes } from './lanes/feature.ts'
import { feature as leagues } from './leagues/feature.ts'
import { feature as night } from './night/feature.ts'
import { feature as records } from './records/feature.ts'
import { feature as screens } from './screens/feature.ts'
import type { Feature, Services } from './services.ts'
import { feature as stranded } from './stranded/feature.ts'

const FEATURES: Feature[] = [
  access,
  alley,
  backups,
  lanes,
  screens,
  stranded,
  floor,
  leagues,
  night,
  history,
  bowlers,
  records,
]

/** Starts every feature, and gives their routes with the one that describes them. */
export async function startFeatures(services: Services): Promise<Route[]> {
  let described: ReturnType<typeof openApiOf> | undefined
  const endpoints = () => routes.map(({ endpoint }) => endpoint)
  const routes: Route[] = [route(getOpenApi, () => (described ??= openApiOf(endpoints(), services.topics.all())))]
  for (const feature of FEATURES) routes.push(...(await feature(services)))
  return routes
}
