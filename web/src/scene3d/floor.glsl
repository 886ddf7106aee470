// Draws the floor: a grid that fades with distance, is brighter inside the room, and takes shadows.
varying vec2 quadPoint, cell, place;
varying vec3 lightPoint;

#ifdef VERTEX
in vec3 position;
uniform vec3 floorCenter;
uniform float floorRadius;
uniform mat3 toGrid;

void main() {
  vec3 point = floorCenter + position * floorRadius;
  quadPoint = position.xy;
  place = point.xy;
  cell = (toGrid * vec3(place, 1)).xy;
  lightPoint = inLightSpace(point, vec3(0, 0, 1));
  gl_Position = project(point);
}
#else
uniform vec4 room;
uniform vec3 gridColor;
uniform float gridStrength, diagonals;

// Returns the strength of the lines at whole numbers. They fade before they come too close together.
float gridLines(vec3 at, vec3 perPixel) {
  vec3 lines = max(1.0 - abs(fract(at + 0.5) - 0.5) / perPixel, 0.0) * clamp(1.25 - perPixel * 6.0, 0.0, 1.0);
  return max(max(lines.x, lines.y), lines.z * diagonals);
}

void main() {
  vec3 at = vec3(cell, cell.x + cell.y);
  vec3 perPixel = fwidth(at);
  float fade = 1.0 - smoothstep(0.15, 1.0, length(quadPoint));
  float inside = all(greaterThan(vec4(place, room.zw), vec4(room.xy, place))) ? 1.0 : 0.0;
  float lines = max(gridLines(at, perPixel), gridLines(at / 10.0, perPixel / 10.0) * smoothstep(0.05, 0.2, perPixel.x));
  float glow = gridStrength * fade * (0.035 + 0.035 * inside + lines * (0.05 + 0.11 * inside));
  float shade = (1.0 - lightVisibility(lightPoint, 10, 0.009)) * 0.4 * min(fade * 4.0, 1.0);
  fragColor = vec4(gridColor * glow * (1.0 - shade), 1.0 - (1.0 - glow) * (1.0 - shade));
}
#endif
