// The markings tell one family from another at close range. p is a point on a module that is 1 wide,
// n its normal, face its place on the side that it lies on, and blur the size of a pixel.
// The result darkens the module's colour if it is negative, and whitens it if positive.
#ifndef VERTEX
// Returns how much of a pixel lies inside a shape, given the signed distance to its edge.
float coverage(float distance, float blur) { return clamp(0.5 - distance / blur, 0.0, 1.0); }

float ring(float distance, float width, float blur) {
  return coverage(abs(distance) - width, blur) * min(2.0 * width / blur, 1.0);
}

// Returns the signed distance to a square with rounded corners.
float square(vec2 at, float halfSide, float rounding) {
  return length(max(abs(at) - halfSide + rounding, 0.0)) - rounding;
}

// Turned by an eighth, a face-centred lattice has its neighbours towards the edges of a cube.
vec3 cubic(vec3 p) { return abs(vec3((p.x + p.y) * 0.7071, (p.x - p.y) * 0.7071, p.z)); }

float markings(vec3 p, vec3 n, vec2 face, float blur) {
  float radius = length(face);
  float isTop = step(0.9, n.z);
#if defined STUDS
  return 0.1 * coverage(radius - 0.3, blur) * isTop - 0.3 * ring(radius - 0.3, 0.012, blur) * isTop
    - 0.3 * (1.0 - isTop) * coverage(length(abs(face) - 0.33) - 0.03, blur);
#elif defined RAILS
  return -0.25 * ring(square(face, 0.35, 0.05), 0.01, blur);
#elif defined PANEL
  float edge = square(face, 0.36, 0.06);
  return isTop * (0.08 * coverage(edge, blur) - 0.3 * ring(edge, 0.01, blur))
    - 0.5 * (1.0 - isTop) * coverage(square(face * vec2(0.3, 1), 0.06, 0.03), blur);
#elif defined DIAL
  return isTop * (0.08 * coverage(radius - 0.3, blur) - 0.35 * ring(radius - 0.3, 0.012, blur))
    - 0.5 * (1.0 - isTop) * coverage(square(face, 0.12, 0.04), blur);
#elif defined HEXAGON
  float edge = max(abs(p.x), dot(abs(p.xy), vec2(0.5, 0.866))) - 0.35;
  return isTop * (0.08 * coverage(edge, blur) - 0.3 * ring(edge, 0.01, blur));
#elif defined ELECTRODES
  vec2 at = abs(p.xz);
  float spoke = min(at.y, abs(dot(at, vec2(0.866, -0.5))));
  float fromAxis = length(at);
  return 0.4 * coverage(spoke - 0.05, blur) * coverage(0.39 - fromAxis, blur)
    - 0.3 * ring(fromAxis - 0.36, 0.01, blur);
#elif defined CONNECTORS
  vec3 q = cubic(normalize(p));
  float cosine = (q.x + q.y + q.z - min(q.x, min(q.y, q.z))) * 0.7071;
  float edge = 0.5 * sqrt(max(1.0 - cosine * cosine, 0.0)) - 0.105;
  return 0.22 * coverage(edge, blur) - 0.5 * ring(edge, 0.011, blur);
#elif defined PISTONS
  vec3 q = cubic(n);
  float least = min(q.x, min(q.y, q.z));
  float most = max(q.x, max(q.y, q.z));
  return least > 0.3 ? -0.45 : most > 0.9 ? -0.15 : 0.35 * coverage(length(p - n * dot(p, n)) - 0.1, blur);
#elif defined PADS
  vec3 q = abs(p);
  return 0.45 * step(0.375, max(q.x, max(q.y, q.z)));
#elif defined VISOR
  return -0.75 * coverage(abs(p.z + 0.32) - 0.045, blur) + 0.6 * step(0.185, p.z);
#else
  return 0.0;
#endif
}
#endif
