/** A key on the prototypes of a HUD and its elements. It tells them from data, with none of their code imported. */
export const IS_OF_HUD: unique symbol = Symbol('isOfHud');
