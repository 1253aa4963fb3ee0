import type { HudValues } from 'phaser-levelkit/core';
import type { Mishap } from '../actors/hedgehog.js';
import type { Campaign, Outcome } from '../campaign.js';
import { linesOf } from '../rules/board.js';
import { STAGE_COUNT } from '../rules/start.js';

/** In percent of the screen's height. The bar above the map is one and a half cells tall. */
const CELL = 100 / 18;

/** The rows between the map's top and bottom walls. */
const NUMBERED_ROWS = Array.from({ length: 13 }, (_, index) => index + 1);

const DIALOGS: Record<Outcome, HudValues> = {
  cleared: { heading: 'LEVEL CLEAR', color: '#9bcd62', action: 'Next level' },
  won: { heading: 'YOU WIN!', color: '#ffcb47', action: 'Back to title' },
  failed: { heading: 'OUCH!', color: '#ee8438', action: 'Try again' },
  over: { heading: 'GAME OVER', color: '#f0708a', action: 'Back to title' },
};

const REMARKS: Record<Mishap, string> = { poisoned: 'That toadstool was poison.', caught: 'You were caught.' };

function textOf(property: unknown): string {
  return typeof property === 'string' ? property : '';
}

/** What fills the `{bindings}` of hud.xml. */
export function hudValues(campaign: Campaign): HudValues {
  const { stage, lives, apples, eaten, pendingKeys, keyCount, outcome, hedgehog, level } = campaign;
  const lines = linesOf(hedgehog.board);
  const row = hedgehog.cell.y;
  const isInterrupted = level.isPaused && level.time > 0 && !outcome;
  return {
    stage,
    stages: STAGE_COUNT,
    title: textOf(level.map.properties.Title),
    lesson: isInterrupted ? 'Paused. Any motion plays on.' : textOf(level.map.properties.Lesson),
    isCapitalTyped: campaign.isCapitalTyped,
    lives,
    eaten,
    apples: apples.length,
    pendingKeys,
    numbers: NUMBERED_ROWS.map((y) => lines.indexOf(y) + 1 || ''),
    line: lines.indexOf(row) + 1,
    lineTop: (row + 1.5) * CELL,
    hasEnded: outcome !== undefined,
    remark: hedgehog.mishap ? REMARKS[hedgehog.mishap] : `${eaten} apples in ${keyCount} keys.`,
    ...(outcome && DIALOGS[outcome]),
  };
}
