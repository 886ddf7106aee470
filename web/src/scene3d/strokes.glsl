flat varying vec3 ends;
flat varying vec4 paint;
varying vec3 scaled;

#ifdef VERTEX
in vec3 position, other;
in vec4 color;
in vec2 radii;
uniform vec3 viewport; // width, height, and pixels to a CSS pixel

void main() {
  vec4 from = project(position), to = project(other);
  vec2 along = (to.xy / to.w - from.xy / from.w) * viewport.xy / 2.0;
  float span = length(along);
  along = span > 0.001 ? along / span : vec2(1, 0);
  ends = vec3(radii * viewport.z, span);
  paint = color;

  bool isEnd = (gl_VertexID & 2) != 0;
  vec2 corner = vec2(isEnd ? 1 : -1, (gl_VertexID & 1) * 2 - 1) * (max(ends.x, ends.y) + 3.0 * viewport.z);
  vec4 base = isEnd ? to : from;
  vec2 shift = along * corner.x + vec2(-along.y, along.x) * corner.y;
  scaled = vec3(corner + vec2(isEnd ? span : 0.0, 0), viewport.z);
  gl_Position = min(from.w, to.w) > 0.0 ? vec4(base.xy / base.w + shift * 2.0 / viewport.xy, 0, 1) : vec4(2, 2, 2, 1);
}
#else
void main() {
  float share = clamp(scaled.x / max(ends.z, 0.001), 0.0, 1.0);
  float outside = length(scaled.xy - vec2(share * ends.z, 0)) - mix(ends.x, ends.y, share);
#ifdef OUTLINE
  pixel = vec4(0.03, 0.04, 0.07, 0.8 * paint.a * clamp(1.5 * scaled.z + 0.5 - outside, 0.0, 1.0));
#else
  pixel = vec4(paint.rgb, paint.a * clamp(0.5 - outside, 0.0, 1.0));
#endif
}
#endif
