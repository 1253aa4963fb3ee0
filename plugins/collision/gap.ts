import { WALL, type Contact, type Obstacle, type Probe } from './probes.js';

/** Writes the gap between a probe and an obstacle, and the normal along which the two part soonest. */
export function measureGap(probe: Probe, obstacle: Obstacle, contact: Contact): void {
  // Only a move can meet a one-way wall: nothing that stands is in it, or touches it.
  if (obstacle.wall?.oneWay) contact.gap = Infinity;
  else gapToSolid(probe, obstacle, contact);
}

/** Like `measureGap`, taking a one-way wall for a solid one. */
export function gapToSolid(probe: Probe, obstacle: Obstacle, contact: Contact): void {
  if (obstacle.slant === 0) gapToBox(probe, obstacle, contact);
  else if (probe.radius > 0) gapFromCircleToLine(probe, obstacle, contact);
  else gapFromRectToLine(probe, obstacle, contact);
}

/** Like `measureGap`, for an obstacle that is no slanted line. */
function gapToBox(probe: Probe, box: Obstacle, contact: Contact): void {
  const signX = probe.x < box.x ? -1 : 1;
  const signY = probe.y < box.y ? -1 : 1;
  const outX = Math.abs(probe.x - box.x) - probe.halfWidth - box.halfWidth;
  const outY = Math.abs(probe.y - box.y) - probe.halfHeight - box.halfHeight;
  const radius = probe.radius + box.radius;
  if (radius > 0 && outX > 0 && outY > 0) {
    const distance = Math.sqrt(outX * outX + outY * outY);
    contact.gap = distance - radius;
    contact.normalX = (signX * outX) / distance;
    contact.normalY = (signY * outY) / distance;
  } else {
    contact.gap = Math.max(outX, outY) - radius;
    contact.normalX = outX >= outY ? signX : 0;
    contact.normalY = outX >= outY ? 0 : signY;
  }
}

function gapFromCircleToLine(circle: Probe, line: Obstacle, contact: Contact): void {
  const endX = line.halfWidth;
  const endY = line.halfHeight * line.slant;
  const along = ((circle.x - line.x) * endX + (circle.y - line.y) * endY) / (endX * endX + endY * endY);
  const x = circle.x - line.x - Math.sign(along) * endX;
  const y = circle.y - line.y - Math.sign(along) * endY;
  const distance = Math.sqrt(x * x + y * y);
  if (Math.abs(along) <= 1 || distance === 0) {
    gapAcrossLine(circle, line, contact);
    return;
  }
  contact.gap = distance - circle.radius;
  contact.normalX = x / distance;
  contact.normalY = y / distance;
}

/** The widest gap on the three axes that can separate a rectangle from a line. */
function gapFromRectToLine(rect: Probe, line: Obstacle, contact: Contact): void {
  gapAcrossLine(rect, line, contact);
  const { gap, normalX, normalY } = contact;
  gapToBox(rect, line, contact);
  if (contact.gap > gap) return;
  contact.gap = gap;
  contact.normalX = normalX;
  contact.normalY = normalY;
}

/** The gap to a slanted line, as if it had no ends. */
export function gapAcrossLine(probe: Probe, line: Obstacle, contact: Contact): void {
  const halfLength = Math.sqrt(line.halfWidth * line.halfWidth + line.halfHeight * line.halfHeight);
  const normalX = (-line.halfHeight * line.slant) / halfLength;
  const normalY = line.halfWidth / halfLength;
  const across = (probe.x - line.x) * normalX + (probe.y - line.y) * normalY;
  contact.gap = Math.abs(across) - probe.radius - probe.halfWidth * Math.abs(normalX) - probe.halfHeight * normalY;
  contact.normalX = across < 0 ? -normalX : normalX;
  contact.normalY = across < 0 ? -normalY : normalY;
}

/** Writes where a probe touches an obstacle, and in what cell, given the normal. Two flat sides touch in their middle. */
export function locateContact(probe: Probe, obstacle: Obstacle, contact: Contact): void {
  const { normalX, normalY } = contact;
  if (probe.radius > 0 || (obstacle.slant !== 0 && normalX !== 0 && normalY !== 0)) {
    contact.x = probe.x - normalX * probe.radius - Math.sign(normalX) * probe.halfWidth;
    contact.y = probe.y - normalY * probe.radius - Math.sign(normalY) * probe.halfHeight;
  } else if (obstacle.radius > 0) {
    contact.x = obstacle.x + normalX * obstacle.radius;
    contact.y = obstacle.y + normalY * obstacle.radius;
  } else if (obstacle.slant !== 0) {
    const end = normalX + normalY * obstacle.slant;
    contact.x = obstacle.x + end * obstacle.halfWidth;
    contact.y = obstacle.y + end * obstacle.halfHeight * obstacle.slant;
  } else {
    const left = Math.max(probe.x - probe.halfWidth, obstacle.x - obstacle.halfWidth);
    const right = Math.min(probe.x + probe.halfWidth, obstacle.x + obstacle.halfWidth);
    const top = Math.max(probe.y - probe.halfHeight, obstacle.y - obstacle.halfHeight);
    const bottom = Math.min(probe.y + probe.halfHeight, obstacle.y + obstacle.halfHeight);
    contact.x = (left + right) / 2;
    contact.y = (top + bottom) / 2;
  }
  contact.isEdge = obstacle.id === WALL && !obstacle.wall;
  contact.cellX = contact.cellY = NaN;
  obstacle.wall?.locateCell?.(obstacle, contact);
}
