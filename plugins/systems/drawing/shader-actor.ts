import type { Property } from '../../tiled/model.js';
import { Actor } from '../../actors/actor.js';
import { VIEW, type ViewName } from '../../actors/level-view.js';
import { TAKE_PROPERTY } from '../../actors/properties/property-assigner.js';
import type { Field } from '../../actors/properties/fields.js';
import type { PropertyTypes } from '../../actors/properties/property-types.js';

/** A number for a `float` or `int`, a boolean for a `bool`, and an array for a vector or an array. */
export type UniformValue = number | boolean | readonly number[];

/** A Tiled property as a uniform; undefined if a shader cannot take it. A colour is red, green, blue and alpha from 0 to 1. */
function uniformOf({ type, value }: Property): UniformValue | undefined {
  if (type === 'int' || type === 'float' || type === 'bool') return value;
  if (type === 'color') return value ? [value.red, value.green, value.blue, value.alpha].map((part) => part / 255) : [];
  const parts = type === 'list' ? value.map(uniformOf) : type === 'string' ? value.split(',').map(Number) : [NaN];
  const numbers = parts.flat().map(Number);
  if (numbers.some(Number.isNaN)) return undefined;
  return numbers.length === 1 ? numbers[0] : numbers;
}

/** A rectangle that a GLSL fragment shader paints. It gets the varying `outTexCoord`, `time` and `resolution`. */
export class ShaderActor extends Actor {
  /** @internal */
  static readonly [VIEW]: ViewName = 'shaders';
  static properties: PropertyTypes = { shader: 'file' };
  /** The file that the Tiled property `Shader` names, or the key of a text that Phaser has loaded. */
  shader: string = '';
  /** The shader's other uniforms. Each further property in Tiled starts one: `Speed` is `uniforms.speed`. */
  uniforms: Record<string, UniformValue> = {};

  /** @internal Takes a property as a uniform if it names no field, or one of `Actor`'s numbers: `Scale` is meant for the shader. */
  [TAKE_PROPERTY](name: string, property: Property, field: Field | undefined): boolean {
    if (field && (field.type !== 'float' || !(field.name in new Actor()))) return false;
    const value = uniformOf(property);
    if (value === undefined) return false;
    this.uniforms = { ...this.uniforms, [name.charAt(0).toLowerCase() + name.slice(1)]: value };
    return true;
  }
}
