// Checks that an actor's object gives its strategies what they declare in `requiredFields`.
import { Actor } from '../../actors/actor.js';
import { compose } from '../../actors/compose.js';
import { Chase } from '../../systems/chase/chase.js';
import { strategies } from '../../systems/chase/strategies/built-in.js';
import { meetsNeed, remedyFor } from '../../systems/chase/strategies/needs.js';
import { StrategyRegistry } from '../../systems/chase/strategies/strategy-registry.js';
import { CircleCollider } from '../../systems/colliders/colliders.js';
import { Movement } from '../../systems/movement/movement.js';
import { foldName } from '../../errors/nearest-name.js';
import type { MapObject, TiledMap } from '../../tiled/model.js';
import { findSetting } from '../../tiled/properties.js';
import { strategyFactsOf } from '../types/custom-types.js';
import type { StrategyFacts } from '../types/manifest.js';
import type { Findings } from './findings.js';

/** The facts of a plain chaser with the built-in strategies, which are assumed for an unknown class. */
export function plainChaserFacts(): StrategyFacts {
  const Chaser = compose(Actor, Movement, CircleCollider, Chase);
  return strategyFactsOf([new Chaser()], new StrategyRegistry(strategies));
}

/** Reports each need of an object's strategies that neither the object nor its class meets. */
export function checkStrategyNeeds(map: TiledMap, object: MapObject, facts: StrategyFacts, findings: Findings): void {
  const reported = new Set<string>();
  for (const [member, fallback] of Object.entries(facts.defaults)) {
    const given = findSetting(object.properties, member)?.[1];
    const chosen = foldName((typeof given === 'string' && given.trim()) || fallback);
    const [strategy, needs] = Object.entries(facts.needs).find(([name]) => foldName(name) === chosen) ?? ['', []];
    for (const need of needs) {
      const id = findSetting(object.properties, need.field)?.[1];
      const target = typeof id === 'number' ? map.object(id) : undefined;
      // checkReferences reports an id that no object has.
      const isDangling = typeof id === 'number' && id !== 0 && !target;
      if (isDangling || meetsNeed(need, target) || reported.has(need.field)) continue;
      reported.add(need.field);
      const problem = `"${object.name || object.className}" has nothing to ${need.purpose}, though its ${member} is ${strategy}.`;
      findings.error(`${problem} ${remedyFor(need)}.`, object.place);
    }
  }
}
