// Draws each stroke as a quad in screen space, in which the fragment stage finds the distance to the line.
flat varying vec3 ends; // The radii at both ends, and the length, in pixels.
flat varying vec4 lineColor;
varying vec3 scaled; // The place along and across the line in pixels, and the pixels to a CSS pixel.

#ifdef VERTEX
in vec3 position, other;
in vec4 color;
in vec2 radii;
uniform vec3 viewport; // The width, the height, and the pixels to a CSS pixel.

void main() {
  vec4 from = project(position);
  vec4 to = project(other);
  vec2 along = (to.xy / to.w - from.xy / from.w) * viewport.xy / 2.0;
  float span = length(along);
  along = span > 0.001 ? along / span : vec2(1, 0);
  ends = vec3(radii * viewport.z, span);
  lineColor = color;

  bool isEnd = (gl_VertexID & 2) != 0;
  vec2 corner = vec2(isEnd ? 1 : -1, (gl_VertexID & 1) * 2 - 1) * (max(ends.x, ends.y) + 3.0 * viewport.z);
  vec4 base = isEnd ? to : from;
  vec2 shift = along * corner.x + vec2(-along.y, along.x) * corner.y;
  scaled = vec3(corner + vec2(isEnd ? span : 0.0, 0), viewport.z);
  // A stroke that reaches behind the eye is put outside the picture.
  bool isInFront = min(from.w, to.w) > 0.0;
  gl_Position = isInFront ? vec4(base.xy / base.w + shift * 2.0 / viewport.xy, 0, 1) : vec4(2, 2, 2, 1);
}
#else
void main() {
  float fraction = clamp(scaled.x / max(ends.z, 0.001), 0.0, 1.0);
  float outside = length(scaled.xy - vec2(fraction * ends.z, 0)) - mix(ends.x, ends.y, fraction);
#ifdef OUTLINE
  fragColor = vec4(0.03, 0.04, 0.07, 0.8 * lineColor.a * clamp(1.5 * scaled.z + 0.5 - outside, 0.0, 1.0));
#else
  fragColor = vec4(lineColor.rgb, lineColor.a * clamp(0.5 - outside, 0.0, 1.0));
#endif
}
#endif
