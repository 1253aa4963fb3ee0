import { strategies, type Point, type Situation, type Strategy } from 'phaser-levelkit/core';

/**
 * Goes straight for the hedgehog, as `assault` does. Behind a hedge that alone would hop between two cells, so at a dead
 * end the hunter takes a route, until it is nearer than it was there.
 */
export const hunt: Strategy = {
  nextGoal(situation: Situation): Readonly<Point> | null {
    const { here, memory, target } = situation;
    const distance = situation.cellsToTarget(here);
    if (distance >= (memory.deadEnd ?? Infinity)) return target;
    const goal = strategies.assault.nextGoal(situation);
    memory.deadEnd = goal && situation.cellsToTarget(goal) > distance ? distance : undefined;
    return memory.deadEnd === undefined ? goal : target;
  },
};
