// The least that ray marching takes: a unit sphere, seen from (0, 0, -3) through a plane 1 ahead.
precision highp float;

varying vec2 outTexCoord;

const int STEPS = 100;
const float HIT = 0.001;

void main() {
  vec3 ray = normalize(vec3(outTexCoord * 2.0 - 1.0, 1.0));
  vec3 point = vec3(0.0, 0.0, -3.0);
  float light = 0.0;
  for (int i = 0; i < STEPS; i++) {
    float gap = length(point) - 1.0;
    if (gap < HIT) {
      light = 1.0;
      break;
    }
    point += ray * gap;
  }
  gl_FragColor = vec4(vec3(light), 1.0);
}
