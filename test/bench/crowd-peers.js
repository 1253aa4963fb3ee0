// Runs in the benchmark's page: a crowd in other engines. Their bodies head straight for the goal.
// Each gives its bodies' `centres`, a `step` that is timed, and perhaps an untimed `steer` before it and `read` after.
export const TILE = 32;
export const RADIUS = 12;
export const SPEED = 200;

/** Pixels to the metre. */
const METRE = TILE;
const SUB_STEPS = 4;

/** Writes the velocity, in metres a second, that leads from a centre to the goal. */
function aim(velocity, { x, y }, goal) {
  const scale = SPEED / METRE / Math.hypot(goal.x - x, goal.y - y);
  velocity.x = (goal.x - x) * scale;
  velocity.y = (goal.y - y) * scale;
  return velocity;
}

const inMetres = ({ x, y, width = 0, height = 0 }) => [(x + width / 2) / METRE, (y + height / 2) / METRE];

function arcade({ scene, rows, places, goal }) {
  const world = new Phaser.Physics.Arcade.World(scene, { width: rows.length * TILE, height: rows.length * TILE });
  const data = rows.map((row) => Array.from(row, (cell) => (cell === '#' ? 0 : -1)));
  const map = scene.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
  const layer = map.createLayer(0, map.addTilesetImage('__MISSING')).setCollision(0);
  const group = new Phaser.Physics.Arcade.Group(world, scene);
  const zones = places.map(({ x, y }) => new Phaser.GameObjects.Zone(scene, x, y, 2 * RADIUS, 2 * RADIUS));
  group.addMultiple(zones);
  for (const { body } of zones) body.setCircle(RADIUS);
  world.addCollider(group, layer);
  world.addCollider(group, group);
  const step = () => {
    for (const { x, y, body } of zones) {
      const scale = SPEED / Math.sqrt((goal.x - x) ** 2 + (goal.y - y) ** 2);
      body.setVelocity((goal.x - x) * scale, (goal.y - y) * scale);
    }
    world.update(0, 1000 / 60 + 1e-9);
    world.postUpdate();
  };
  return { centres: zones, step };
}

async function box2d({ walls, places, goal }) {
  const b2 = await (await import('../box2d/Box2D.deluxe.mjs')).default();
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity.Set(0, 0);
  const world = b2.b2CreateWorld(worldDef);
  const [bodyDef, shapeDef, circle] = [b2.b2DefaultBodyDef(), b2.b2DefaultShapeDef(), new b2.b2Circle()];
  shapeDef.material.friction = 0;
  const bodyAt = (area) => {
    bodyDef.position.Set(...inMetres(area));
    return b2.b2CreateBody(world, bodyDef);
  };
  for (const wall of walls) {
    b2.b2CreatePolygonShape(bodyAt(wall), shapeDef, b2.b2MakeBox(wall.width / METRE / 2, wall.height / METRE / 2));
  }
  bodyDef.type = b2.b2BodyType.b2_dynamicBody;
  circle.center.Set(0, 0);
  circle.radius = RADIUS / METRE;
  const centres = places.map((place) => ({ ...place, body: bodyAt(place) }));
  for (const { body } of centres) b2.b2CreateCircleShape(body, shapeDef, circle);
  const velocity = new b2.b2Vec2(0, 0);
  return {
    centres,
    steer: () => centres.forEach((centre) => b2.b2Body_SetLinearVelocity(centre.body, aim(velocity, centre, goal))),
    step: () => b2.b2World_Step(world, 1 / 60, SUB_STEPS),
    read: () =>
      centres.forEach((centre) => {
        const position = b2.b2Body_GetPosition(centre.body);
        Object.assign(centre, { x: position.x * METRE, y: position.y * METRE });
        position.delete();
      }),
  };
}

async function rapier({ walls, places, goal }) {
  const { init, World, ColliderDesc, RigidBodyDesc } = await import('../rapier.mjs');
  await init();
  const world = new World({ x: 0, y: 0 });
  for (const wall of walls) {
    const box = ColliderDesc.cuboid(wall.width / METRE / 2, wall.height / METRE / 2);
    world.createCollider(box.setTranslation(...inMetres(wall)).setFriction(0));
  }
  const centres = places.map((place) => {
    const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(...inMetres(place)));
    world.createCollider(ColliderDesc.ball(RADIUS / METRE).setFriction(0), body);
    return { ...place, body };
  });
  return {
    centres,
    steer: () => centres.forEach((centre) => centre.body.setLinvel(aim({}, centre, goal), true)),
    step: () => world.step(),
    read: () =>
      centres.forEach((centre) => {
        const { x, y } = centre.body.translation();
        Object.assign(centre, { x: x * METRE, y: y * METRE });
      }),
  };
}

export const PEERS = { Arcade: arcade, Box2D: box2d, Rapier: rapier };
