// HUDs without a browser. Every character is half as wide as the font's size, and a line is as tall as it.
import { ButtonFocus } from '../../plugins/widgets/focus/button-focus.js';
import { HudModel } from '../../plugins/widgets/hud-model.js';
import { parseWidgets } from '../../plugins/widgets/format/parse-widgets.js';
import { Strings } from '../../plugins/widgets/strings/strings.js';
import { describeProblem } from '../../plugins/errors/levelkit-error.js';

export function parse(xml) {
  const warnings = [];
  const warn = (problem, place) => warnings.push(describeProblem(problem, place));
  return { ...parseWidgets(new TextEncoder().encode(xml), 'ui/hud.xml', warn), warnings };
}

/** A screen on which one unit of length is 10 pixels. Every image is 64 × 32. */
export function plainStage(rect = { x: 0, y: 0, width: 2000, height: 1000 }) {
  const stage = {
    rect,
    shown: [],
    playing: true,
    measured: [],
    warnings: [],
    warn: (problem, place) => stage.warnings.push(describeProblem(problem, place)),
    huds: () => [...stage.shown],
    screen: () => stage.rect,
    press: (button) => button.press(),
    listensForMenuKeys: () => stage.playing,
    setStrings(table, locale) {
      stage.strings = new Strings(table, locale, stage.warn);
      for (const hud of stage.shown) hud.translate();
    },
    show(xml) {
      const hud = new HudModel(parse(xml), {
        focus: stage.control,
        warn: stage.warn,
        strings: () => stage.strings,
        screen: stage.screen,
        pictureSize: () => ({ width: 64, height: 32 }),
        typeface: ({ size, files }) => ({
          css: `${size} ${files}`,
          ascent: size,
          lineHeight: size,
          measure: (text) => stage.measured.push(text) && (text.length * size) / 2,
        }),
        destroy: () => stage.shown.splice(stage.shown.indexOf(hud), 1),
      });
      stage.shown.push(hud);
      return hud;
    },
  };
  stage.setStrings({}, 'en');
  stage.control = new ButtonFocus(stage);
  return stage;
}

/** A HUD of these children of the root. */
export function hudOf(children) {
  return plainStage().show(`<widget>${children}</widget>`);
}
