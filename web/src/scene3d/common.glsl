// Every shader begins with this file. A source holds both stages, and VERTEX is defined for the first.
precision highp float;
precision highp int;
precision highp sampler2DShadow;

uniform mat4 viewMatrix, projectionMatrix, lightMatrix;
uniform vec3 cameraPosition, lightDirection;
uniform float shadowTexel, shadowStrength;

vec4 project(vec3 point) { return projectionMatrix * (viewMatrix * vec4(point, 1)); }

// Returns a point's place in the shadow map. The point is lifted off its surface, which would otherwise shade itself.
vec3 inLightSpace(vec3 point, vec3 normal) { return (lightMatrix * vec4(point + normal * shadowTexel * 3.0, 1)).xyz; }

#ifndef VERTEX
uniform sampler2DShadow shadowMap;
out vec4 fragColor;

// Returns interleaved gradient noise, from 0 to 1.
float noise() { return fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.005837)))); }

// Returns the fraction of the light that a point sees, from samples on a spiral that turns by the golden angle.
// The radius is a fraction of the shadow map.
float lightVisibility(vec3 point, int taps, float radius) {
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
