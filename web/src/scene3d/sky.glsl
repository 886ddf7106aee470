// Draws the background, as a gradient from bottom to top.
varying vec2 quadPoint;

#ifdef VERTEX
in vec3 position;

void main() {
  quadPoint = position.xy;
  gl_Position = vec4(position.xy, 1, 1);
}
#else
uniform vec3 top, bottom;

// Noise hides the bands of a dark gradient. A plain colour stays exact, for print.
void main() {
  float dither = top == bottom ? 0.0 : (noise() - 0.5) / 255.0;
  fragColor = vec4(mix(bottom, top, quadPoint.y * 0.5 + 0.5) + dither, 1);
}
#endif
