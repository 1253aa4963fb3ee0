import { GameInstance, type ActorLevel, type Point, type Snapshot } from 'phaser-levelkit';
import { CHEST_HEIGHT, Foe, Hero, Unit, type Side } from './units.js';

/** The keys of the levels, and the names of their buttons. */
export const MAPS = ['isometric', 'hexagonal', 'square'];

/** A press this near to a unit's chest, in pixels, means the unit and not the cell behind it. */
const UNIT_RADIUS = 28;

/** Turns, orders and undo. A rewind puts back the tiles of the fog and the marks, and every field but `#history`. */
export class Battle extends GameInstance {
  private phase: Side | 'won' | 'lost' = 'heroes';
  private turn: number = 0;
  private chosen: Hero | undefined = undefined;
  private isMenuOpen: boolean = true;
  /** Whether the fog and the marks show the units where they now are. */
  private isSurveyed: boolean = false;
  #history: Snapshot[] = [];

  private get isBusy(): boolean {
    return this.level.actors.ofClass(Unit).some((unit) => unit.isBusy);
  }

  private get takesOrders(): boolean {
    return this.phase === 'heroes' && !this.isBusy && !this.isMenuOpen;
  }

  override onGameStart(): void {
    const { input, levels, scale } = this.scene;
    const onButton = (name: string, action: () => void): unknown => this.hud.get(name, 'button').on('press', action);
    for (const key of MAPS) {
      onButton(key, () => {
        this.isMenuOpen = false;
        levels.start(key);
      });
    }
    onButton('Maps', () => (this.isMenuOpen = !this.isMenuOpen));
    onButton('Undo', () => this.undo());
    onButton('EndTurn', () => this.endTurn());
    // Like a button's listener, this runs between steps, where a snapshot can be taken.
    input.on('pointerdown', ({ worldX, worldY }: Phaser.Input.Pointer) => this.order({ x: worldX, y: worldY }));
    scale.on('resize', () => this.fitCamera());
  }

  override onLevelStart(level: ActorLevel): void {
    this.#history = [];
    this.turn = 0;
    this.beginTurn('heroes');
    this.fitCamera();
    this.hud.set({ title: level.map.properties.Title });
  }

  override update(): void {
    const { level, isBusy } = this;
    if (isBusy || !this.isSurveyed) this.survey();
    this.isSurveyed = !isBusy;
    const foes = level.actors.ofClass(Foe);
    if (foes.length === 0) this.phase = 'won';
    else if (!level.actors.first(Hero)) this.phase = 'lost';
    else if (this.phase === 'foes' && !isBusy) {
      const next = foes.find(({ canStrike }) => canStrike);
      if (next) next.act();
      else this.beginTurn('heroes');
    }
    const { phase, turn, chosen, isMenuOpen } = this;
    const outcome = phase === 'won' ? 'VICTORY' : phase === 'lost' ? 'DEFEAT' : undefined;
    const advice = chosen?.canStrike ? `${chosen.name}: blue to move, red to strike` : 'Choose a hero, or end the turn';
    this.hud.set({
      status: `Turn ${turn}. Foes: ${foes.length}. ${phase === 'heroes' ? advice : ''}`,
      heading: outcome ?? 'LANTERN WATCH',
      showsMenu: isMenuOpen || outcome !== undefined,
      canUndo: this.#history.length > 0,
      takesOrders: this.takesOrders,
    });
  }

  /** Chooses the hero at a point, or has the chosen one strike or walk there. */
  private order(point: Point): void {
    if (!this.takesOrders) return;
    const { level, chosen } = this;
    const feet = { x: point.x, y: point.y + CHEST_HEIGHT };
    const pressed = level.actors.ofClass(Unit).find((unit) => unit.visible && level.distance(unit, feet) < UNIT_RADIUS);
    const cell = level.paths.cellAt(pressed ?? point);
    const [unit] = level.actors.at(cell);
    const target = chosen?.targets().find((each) => each === unit);
    const goal = chosen?.range().find(({ x, y, cost }) => x === cell.x && y === cell.y && cost > 0);
    if (target ?? goal) this.#history.push(level.snapshot());
    if (target) chosen?.strike(target);
    else if (goal) chosen?.walkTo(goal);
    else this.chosen = unit instanceof Hero ? unit : undefined;
    this.isSurveyed = false;
  }

  private beginTurn(side: Side): void {
    this.phase = side;
    if (side === 'heroes') this.turn++;
    for (const unit of this.level.actors.ofClass(Unit)) if (unit.side === side && unit.isAwake) unit.beginTurn();
    this.chosen = undefined;
    this.isSurveyed = false;
  }

  private endTurn(): void {
    if (!this.takesOrders) return;
    this.#history.push(this.level.snapshot());
    this.beginTurn('foes');
  }

  private undo(): void {
    const snapshot = this.#history.pop();
    if (snapshot) this.level.rewind(snapshot);
  }

  /** Lays fog where no hero sees, hides the foes in it, and marks what the chosen hero can do. */
  private survey(): void {
    const { level, chosen } = this;
    const [ground, fog, marks] = ['Ground', 'Fog', 'Marks'].map((name) => level.layer(name));
    const { tileBounds } = level.map;
    for (let y = 0; y < tileBounds.height; y++) {
      for (let x = 0; x < tileBounds.width; x++) if (ground.tileAt(x, y)) fog.setTile(x, y, 'Mist');
    }
    for (const hero of level.actors.ofClass(Hero)) {
      for (const { x, y } of level.paths.visibleFrom(hero.cell, hero.sight)) fog.setTile(x, y, null);
    }
    for (const foe of level.actors.ofClass(Foe)) {
      foe.visible = !fog.tileAt(foe.cell.x, foe.cell.y);
      foe.isAwake ||= foe.visible;
    }
    marks.fill(tileBounds, null);
    if (!chosen?.canStrike || chosen.isBusy) return;
    for (const { x, y, cost } of chosen.range()) marks.setTile(x, y, cost > 0 ? 'Range' : 'Chosen');
    for (const { cell } of chosen.targets()) marks.setTile(cell.x, cell.y, 'Target');
  }

  /** Shows the whole map, with room for tall tiles and the HUD. */
  private fitCamera(): void {
    const { bounds } = this.level;
    const camera = this.scene.cameras.main;
    if (!bounds) return;
    camera.setZoom(Math.min(camera.width / bounds.width, camera.height / (bounds.height + 190)));
    camera.centerOn(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2 - 10);
  }
}
