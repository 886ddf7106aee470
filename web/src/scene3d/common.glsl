precision highp float;
precision highp int;
precision highp sampler2DShadow;

uniform mat4 viewMatrix, projectionMatrix, lampMatrix;
uniform vec3 cameraPosition, lampDirection;
uniform float shadowTexel, shadowStrength;

vec4 project(vec3 point) { return projectionMatrix * (viewMatrix * vec4(point, 1)); }

// Lifts a point off its surface, which would otherwise shade itself.
vec3 inLampSpace(vec3 point, vec3 normal) { return (lampMatrix * vec4(point + normal * shadowTexel * 3.0, 1)).xyz; }

#ifndef VERTEX
uniform sampler2DShadow shadowMap;
out vec4 pixel;

float noise() { return fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.005837)))); }

// The share of the lamp that a point sees, from samples on a spiral. Radius is a share of the map.
float lampShare(vec3 point, int taps, float radius) {
  if (shadowStrength == 0.0 || max(abs(point.x - 0.5), abs(point.y - 0.5)) > 0.5) return 1.0;
  float sum = 0.0;
  vec2 arm = vec2(radius, 0);
  for (int i = 0; i < taps; i++) {
    vec2 offset = arm * sqrt(float(i) / float(taps));
    sum += textureLod(shadowMap, vec3(point.xy + offset, min(point.z, 0.999)), 0.0);
    arm = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * arm;
  }
  return sum / float(taps);
}
#endif
