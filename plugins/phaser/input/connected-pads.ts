/** The gamepads that are plugged in. A page that is not secure, or a frame without the permission, has none. */
export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}
