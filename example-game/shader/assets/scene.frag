// Three drops that melt into each other inside a turning ring, over a tiled floor.
precision highp float;

varying vec2 outTexCoord;
uniform float time;
uniform vec2 resolution;
uniform float speed; // These three are properties of the rectangle in Tiled.
uniform float melt;
uniform vec3 paint;
uniform vec2 lamp; // Set from code: where the pointer is, from -1 to 1.

const vec3 SKY = vec3(0.012, 0.008, 0.03);
const float FLOOR = -1.5;
const float FAR = 24.0;

mat2 turn(float angle) {
  return mat2(cos(angle), -sin(angle), sin(angle), cos(angle));
}

float blend(float a, float b) {
  float overlap = max(melt - abs(a - b), 0.0) / melt;
  return min(a, b) - overlap * overlap * melt / 4.0;
}

float drops(vec3 p) {
  float t = time * speed;
  float gap = length(p) - 0.55;
  gap = blend(gap, length(p - 0.85 * vec3(sin(t + 1.0), cos(1.3 * t + 0.7), 0.4 * sin(0.7 * t))) - 0.3);
  return blend(gap, length(p + 0.8 * vec3(cos(0.8 * t), 0.6 * sin(1.1 * t + 0.6), sin(t))) - 0.34);
}

float ring(vec3 p) {
  p.xy *= turn(0.45 + 0.25 * sin(0.5 * time * speed));
  p.yz *= turn(-0.3 + 0.2 * cos(0.7 * time * speed));
  return length(vec2(length(p.xz) - 1.5, p.y)) - 0.09;
}

float world(vec3 p) {
  return min(min(drops(p), ring(p)), p.y - FLOOR);
}

vec3 normalAt(vec3 p) {
  vec2 e = vec2(0.002, 0.0);
  return normalize(vec3(world(p + e.xyy), world(p + e.yxy), world(p + e.yyx)) - world(p));
}

// The closer a ray to the lamp passes anything, the darker.
float shadow(vec3 p, vec3 toLamp) {
  float light = 1.0;
  float along = 0.05;
  for (int i = 0; i < 20; i++) {
    vec3 q = p + toLamp * along;
    float gap = min(drops(q), ring(q));
    light = min(light, 10.0 * gap / along);
    along += clamp(gap, 0.04, 0.4);
  }
  return clamp(light, 0.0, 1.0);
}

vec3 colourAt(vec3 p) {
  if (drops(p) < 0.01) return paint * paint;
  if (ring(p) < 0.01) return vec3(1.0, 0.62, 0.08);
  return mix(vec3(0.07, 0.05, 0.16), vec3(0.16, 0.12, 0.3), mod(floor(p.x) + floor(p.z), 2.0));
}

void main() {
  vec2 screen = (outTexCoord * 2.0 - 1.0) * vec2(resolution.x / resolution.y, 1.0);
  vec3 ray = normalize(vec3(screen, 2.2));
  ray.yz *= turn(0.28);
  vec3 eye = vec3(0.0, 0.95, -4.6);

  float along = 0.0;
  for (int i = 0; i < 80; i++) {
    float gap = world(eye + ray * along);
    along += gap;
    if (gap < 0.001 * along || along > FAR) break;
  }

  vec3 p = eye + ray * along;
  vec3 normal = normalAt(p);
  vec3 toLamp = normalize(vec3(1.5 * lamp.x - 0.4, 1.3 + lamp.y, -0.7));
  float light = max(dot(normal, toLamp), 0.0) * shadow(p + 0.02 * normal, toLamp);
  float shine = pow(max(dot(normal, normalize(toLamp - ray)), 0.0), 60.0);
  float rim = pow(1.0 - max(dot(normal, -ray), 0.0), 3.0);
  vec3 colour = colourAt(p) * (vec3(0.1, 0.1, 0.22) + 1.1 * light) + 0.8 * shine * light + rim * vec3(0.06, 0.08, 0.2);
  gl_FragColor = vec4(sqrt(mix(colour, SKY, smoothstep(5.0, 16.0, along))), 1.0);
}
