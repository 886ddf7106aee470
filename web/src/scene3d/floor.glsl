varying vec2 spot, cell, place;
varying vec3 lampPoint;

#ifdef VERTEX
in vec3 position;
uniform vec3 middle;
uniform float reach;
uniform mat3 toCell;

void main() {
  vec3 point = middle + position * reach;
  spot = position.xy;
  place = point.xy;
  cell = (toCell * vec3(place, 1)).xy;
  lampPoint = inLampSpace(point, vec3(0, 0, 1));
  gl_Position = project(point);
}
#else
uniform vec4 room;
uniform vec3 ink;
uniform float gridStrength, diagonals;

// Lines at whole numbers, which fade before they crowd.
float rule(vec3 at, vec3 perPixel) {
  vec3 lines = max(1.0 - abs(fract(at + 0.5) - 0.5) / perPixel, 0.0) * clamp(1.25 - perPixel * 6.0, 0.0, 1.0);
  return max(max(lines.x, lines.y), lines.z * diagonals);
}

void main() {
  vec3 at = vec3(cell, cell.x + cell.y), perPixel = fwidth(at);
  float fade = 1.0 - smoothstep(0.15, 1.0, length(spot));
  float inside = all(greaterThan(vec4(place, room.zw), vec4(room.xy, place))) ? 1.0 : 0.0;
  float lines = max(rule(at, perPixel), rule(at / 10.0, perPixel / 10.0) * smoothstep(0.05, 0.2, perPixel.x));
  float glow = gridStrength * fade * (0.035 + 0.035 * inside + lines * (0.05 + 0.11 * inside));
  float shade = (1.0 - lampShare(lampPoint, 10, 0.009)) * 0.4 * min(fade * 4.0, 1.0);
  pixel = vec4(ink * glow * (1.0 - shade), 1.0 - (1.0 - glow) * (1.0 - shade));
}
#endif
