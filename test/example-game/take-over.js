/** Runs in the page. Once the game has booted, this stops its loop and defines `step`, which lets frames pass undrawn. */
function stopLoop() {
  const { game } = window;
  if (!game?.isRunning) return false;
  game.loop.stop();
  window.step = (count = 1) => {
    for (let step = 0; step < count; step++) game.headlessStep((game.loop.time += 1000 / 60), 1000 / 60);
  };
  return true;
}

/**
 * Takes over the loop of an example's page, so that the test decides how many frames pass. It steps the game through its
 * loading, as drawing in software is slow, until the page's `scene` has a level.
 */
export async function takeOver(page) {
  await page.waitForFunction(stopLoop, undefined, { polling: 20 });
  const hasLevel = () => {
    window.step();
    window.scene = window.game.scene.getScene('game');
    return Boolean(window.scene.levels?.current);
  };
  await page.waitForFunction(hasLevel, undefined, { polling: 20 });
}
