import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hudOf, plainStage } from '../plain-hud.js';

// The screen is 2000 × 1000, so a unit is 10 pixels, and a character of the default font is 20 × 40.
const box = (hud, name) => Object.values(hud.get(name).bounds).map((value) => Number(value.toFixed(6)) + 0);

test.each([
  ['<text name="A">abc</text>', [0, 0, 60, 40]],
  ['<text name="A" origin="100,50" offset="-1,2">abc</text>', [2000 - 60 - 10, 480 + 20, 60, 40]],
  // Outer size: 60 + 2×20 + 2×5 + (20 + 40) = 170 by 40 + 2×10 + 2×5 + (10 + 30) = 110.
  ['<text name="A" origin="50,100" margin="1,2,3,4" padding="1,2" bdwidth=".5">abc</text>', [915 + 40, 900, 110, 70]],
  ['<button name="A">abc</button>', [0, 0, 60, 40]],
  ['<text name="A">a&#10;bcd</text>', [0, 0, 60, 80]],
  ['<text name="A"/>', [0, 0, 0, 40]],
  ['<vbox fontsize="10"><hbox><text name="A">ab</text></hbox></vbox>', [0, 0, 100, 100]],
  ['<hbox><text fontsize="10">ab</text><text name="A" origin="50,50">c</text></hbox>', [100, 30, 20, 40]],
  ['<vbox><text>abcde</text><text name="A" origin="100,100">c</text></vbox>', [80, 40, 20, 40]],
  ['<hbox><text hide="true">ab</text><text name="A">c</text></hbox>', [40, 0, 20, 40]],
  ['<hbox><text offset="9,9">ab</text><text name="A">c</text></hbox>', [40, 0, 20, 40]],
  ['<hbox name="A" gap="1"><bar/><bar/><bar/></hbox>', [0, 0, 620, 20]],
  ['<hbox name="A" gap="1"/>', [0, 0, 0, 0]],
  ['<text name="A" width="30" height="7" padding="1" margin="1">a</text>', [10, 10, 300, 70]],
  ['<hbox width="50" align="right"><bar name="A"/></hbox>', [300, 0, 200, 20]],
  ['<vbox width="fill" height="fill" valign="center"><bar name="A" origin="50,0"/></vbox>', [900, 490, 200, 20]],
  ['<vbox><text>abcde</text><text name="A" width="fill">c</text></vbox>', [0, 40, 100, 40]],
  ['<hbox width="100"><bar width="fill"/><bar/><bar name="A" width="fill"/></hbox>', [600, 0, 400, 20]],
  ['<text name="A" wrap="true" width="12" padding="1">aaa bbb cc d</text>', [0, 0, 120, 140]],
  ['<vbox width="10"><hbox><text name="A" wrap="true">aaa bbb</text></hbox></vbox>', [0, 0, 100, 80]],
  ['<hbox width="30"><bar/><text name="A" wrap="true">aaa bbb</text></hbox>', [200, 0, 100, 80]],
  [`<text name="A" wrap="true">${'abcd '.repeat(30)}</text>`, [0, 0, 2000, 80]],
  ['<image name="A"/>', [0, 0, 64, 32]],
  ['<image name="A" width="22" padding="1"/>', [0, 0, 220, 120]],
  ['<image name="A" height="12" padding="1"/>', [0, 0, 220, 120]],
  ['<image name="A" width="5" height="9"/>', [0, 0, 50, 90]],
])('%s', (xml, expected) => {
  expect(box(hudOf(xml), 'A')).toEqual(expected);
});

test("lengths follow the screen's height alone, and the root's padding is a safe area", () => {
  const stage = plainStage({ x: 0, y: 0, width: 300, height: 500 });
  const hud = stage.show('<widget padding="2"><bar name="A" origin="100,100"/></widget>');
  expect(box(hud, 'A')).toEqual([190, 480, 100, 10]);
  stage.rect = { x: 50, y: 0, width: 900, height: 100 };
  expect(box(hud, 'A')).toEqual([928, 96, 20, 2]);
});

// The format's formula, written as directly as it reads, with no thought for speed.
const SIDES = [
  { flow: 'hbox', before: 3, after: 1 },
  { flow: 'vbox', before: 0, after: 2 },
];
function outerSize(node, axis) {
  const { flow, before, after } = SIDES[axis];
  const sizes = node.children?.map((child) => outerSize(child, axis)) ?? [axis ? 40 : node.length * 20];
  const content = node.kind === flow ? sizes.reduce((sum, size) => sum + size, 0) : Math.max(0, ...sizes);
  const space = node.margin[before] + node.margin[after] + node.padding[before] + node.padding[after];
  return content + 10 * (space + 2 * node.bdwidth);
}
function spans(node, axis, start, room) {
  const { flow, before, after } = SIDES[axis];
  const outer = outerSize(node, axis);
  const border = start + (node.origin[axis] / 100) * (room - outer) + 10 * (node.offset[axis] + node.margin[before]);
  const size = outer - 10 * (node.margin[before] + node.margin[after]);
  const inner = size - 10 * (2 * node.bdwidth + node.padding[before] + node.padding[after]);
  let at = border + 10 * (node.bdwidth + node.padding[before]);
  const below = (node.children ?? []).flatMap((child) => {
    if (node.kind !== flow) return spans(child, axis, at, inner);
    const slot = outerSize(child, axis);
    return spans(child, axis, (at += slot) - slot, slot);
  });
  return [[border, size], ...below];
}
function toXml({ kind, children, length, ...attributes }) {
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  return `<${kind} ${written.join(' ')}>${children?.map(toXml).join('') ?? 'x'.repeat(length)}</${kind}>`;
}

test("any tree of the base format stands where the format's formula puts it", () => {
  const list = (count, item) => fc.array(item, { minLength: count, maxLength: count });
  const common = {
    origin: list(2, fc.constantFrom(0, 25, 50, 100)),
    offset: list(2, fc.integer({ min: -9, max: 9 })),
    margin: list(4, fc.nat(5)),
    padding: list(4, fc.nat(5)),
    bdwidth: fc.nat(2),
  };
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.record({ kind: fc.constantFrom('text', 'button'), length: fc.nat(60), ...common }),
      fc.record({
        kind: fc.constantFrom('hbox', 'vbox'),
        children: fc.array(tie('tree'), { maxLength: 4 }),
        ...common,
      }),
    ),
  }));
  fc.assert(
    fc.property(tree, (node) => {
      const [across, down] = [spans(node, 0, 0, 2000), spans(node, 1, 0, 1000)];
      const { placed } = hudOf(toXml(node));
      expect(placed).toHaveLength(across.length + 1);
      placed.slice(1).forEach(({ bounds: { x, y, width, height } }, index) => {
        expect([x, width, y, height]).toEqual([...across[index], ...down[index]].map((it) => expect.closeTo(it, 6)));
      });
    }),
  );
});
