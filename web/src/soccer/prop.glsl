// Draws things whose vertices have their own colours, and with GROUND the paint that they stand on.
varying vec3 tint, worldNormal, toEye, lampPoint;

#ifdef VERTEX
in vec3 position, normal, color;
uniform mat4 modelMatrix;

void main() {
  vec3 point = (modelMatrix * vec4(position, 1)).xyz;
  tint = color;
  worldNormal = mat3(modelMatrix) * normal;
  toEye = cameraPosition - point;
  lampPoint = inLampSpace(point, normalize(worldNormal) * 0.3);
  gl_Position = project(point);
}
#elif defined DEPTH
void main() { pixel = vec4(0); }
#elif defined GROUND
void main() { pixel = vec4(tint * (0.62 + 0.38 * lampShare(lampPoint, 3, 0.0008)), 1); }
#else
void main() {
  vec3 n = normalize(worldNormal), eye = normalize(toEye);
  float key = max(dot(n, lampDirection), 0.0), gloss = pow(max(dot(n, normalize(lampDirection + eye)), 0.0), 40.0);
  pixel = vec4(sqrt(tint * tint * (0.36 + 0.14 * n.z + 0.62 * key) + 0.07 * gloss), 1);
}
#endif
