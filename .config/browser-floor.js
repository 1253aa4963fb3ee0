// An ESLint rule that refuses the built-in functions and members that one of the oldest supported browsers lacks.
// TypeScript tells which interface a name belongs to, and MDN's compatibility data since when each browser has it.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { api, javascript } = require('@mdn/browser-compat-data');

/** From package.json: each entry is written as `safari >= 15.4`. */
const OLDEST = require('../package.json').browserslist.map((entry) => entry.split(' >= '));

/** MDN's entries for a member of a type, or for a global if there is no type. */
function entryOf(typeName, name) {
  if (!typeName) return api[name] ?? api.Window[name] ?? javascript.builtins[name];
  const owner = typeName.replace(/^Readonly|Constructor$/g, '');
  const builtin = /^\w+\d+(Clamped)?Array$/.test(owner) ? 'TypedArray' : owner;
  return javascript.builtins[builtin]?.[name] ?? api[owner]?.[name] ?? api[owner]?.[`${name}_static`];
}

function browsersWithout({ __compat: { support } }) {
  // Safari has touch events only on iOS.
  const rangesOf = (browser) =>
    [support[browser === 'safari' && support.safari.version_added === false ? 'safari_ios' : browser]].flat();
  const has = ([browser, oldest]) =>
    rangesOf(browser).some(({ version_added: added, version_removed: removed, prefix, flags }, _, ranges) => {
      // MDN ends a range where a fault was mended, and begins the next there.
      const isGone = removed && !ranges.some(({ version_added: next }) => next === removed);
      return !isGone && !prefix && !flags && parseFloat(String(added).replace('≤', '')) <= Number(oldest);
    });
  return OLDEST.filter((browser) => !has(browser)).map((browser) => browser.join(' '));
}

export const browserFloor = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const { program, getTypeAtLocation, getSymbolAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const isBuiltIn = (symbol) =>
      symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));

    function report(node, entry) {
      const lacking = entry?.__compat ? browsersWithout(entry) : [];
      if (lacking.length === 0) return;
      context.report({ node, message: `${node.name} is missing in ${lacking.join(' and ')}. Use a plainer call.` });
    }

    function checkMember(object, key) {
      const type = checker.getApparentType(checker.getNonNullableType(getTypeAtLocation(object)));
      const member = type.getProperty(key.name);
      if (!isBuiltIn(member)) return;
      // The DOM's types declare many members in mixins and unnamed types, which MDN files under the object's own type.
      const owners = [type.symbol?.name, object.name, ...member.declarations.map(({ parent }) => parent.name?.text)];
      report(key, owners.map((owner) => owner && entryOf(owner, key.name)).find(Boolean));
    }

    return {
      'MemberExpression[computed=false]': ({ object, property }) => checkMember(object, property),
      'ObjectPattern > Property[computed=false][key.type=Identifier]': ({ parent, key }) => checkMember(parent, key),
      ':matches(NewExpression, CallExpression) > Identifier.callee, MemberExpression > Identifier.object'(node) {
        if (isBuiltIn(getSymbolAtLocation(node))) report(node, entryOf(undefined, node.name));
      },
    };
  },
};
