/** A name without its letter case, spaces, hyphens and underscores: `Max Speed` and `maxSpeed` fold alike. */
export function foldName(name: string): string {
  return name.replace(/[\s_-]/g, '').toLowerCase();
}
