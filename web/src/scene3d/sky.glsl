varying vec2 spot;

#ifdef VERTEX
in vec3 position;

void main() {
  spot = position.xy;
  gl_Position = vec4(position.xy, 1, 1);
}
#else
uniform vec3 top, bottom;

// Noise hides the bands of a dark gradient. A plain colour stays exact, for print.
void main() { pixel = vec4(mix(bottom, top, spot.y * 0.5 + 0.5) + (top == bottom ? 0.0 : noise() - 0.5) / 255.0, 1); }
#endif
