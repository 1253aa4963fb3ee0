import type * as Phaser from 'phaser';

type GameObject = Phaser.GameObjects.GameObject;

/** Keeps the game objects of remembered levels out of their scene's lists, so that they cost nothing in a frame. */
export class Shelf {
  private readonly lists: WeakMap<GameObject, GameObject['displayList']> = new WeakMap();

  /** Takes an object out of the scene, or puts it back. One that was in no display list is left alone. */
  set(object: GameObject, isShelved: boolean): void {
    const list = this.lists.get(object);
    if (isShelved && (object.displayList as unknown)) {
      this.lists.set(object, object.displayList);
      object.removeFromDisplayList();
    } else if (!isShelved && list) {
      this.lists.delete(object);
      // A destroyed game object has no scene.
      if (object.scene as unknown) object.addToDisplayList(list);
    }
  }
}
