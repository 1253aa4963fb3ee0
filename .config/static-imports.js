// A webpack loader that makes each `import()` a static import, unless it names its chunk. webpack's own eager mode
// would do, but for keeping the modules out of one scope, which costs the script-tag file several kB.
export default function staticImports(source, map) {
  const paths = [];
  const code = source.replace(
    /\bimport\(('[^']+')\)/g,
    (_, path) => `Promise.resolve(imported${paths.push(path) - 1})`,
  );
  // At the end, so that the source map keeps its lines.
  this.callback(
    null,
    [code, ...paths.map((path, index) => `import * as imported${index} from ${path};`)].join('\n'),
    map,
  );
}
