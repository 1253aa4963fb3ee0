/** Whether the environment variable `LEVELKIT_DEBUG` asks for debug mode. */
function isDebugAskedFor(): boolean {
  return !/^(?:0|false|no|off|)$/i.test(process.env.LEVELKIT_DEBUG?.trim() ?? '');
}

/**
 * The constants that the plugin in the page reads, as code for a bundler's `define`. Without a dev server's `stream`,
 * the bundler drops the code that would listen to it.
 */
export function pageConstants(stream?: string): Record<string, string> {
  return {
    __LEVELKIT_DEBUG__: String(isDebugAskedFor()),
    __LEVELKIT_STREAM__: JSON.stringify(stream ?? false),
  };
}
