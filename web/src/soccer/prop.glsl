// Draws things whose vertices have their own colours, and with GROUND the paint that they stand on.
varying vec3 vertexColor, worldNormal, toEye, lightPoint;

#ifdef VERTEX
in vec3 position, normal, color;
uniform mat4 modelMatrix;

void main() {
  vec3 point = (modelMatrix * vec4(position, 1)).xyz;
  vertexColor = color;
  worldNormal = mat3(modelMatrix) * normal;
  toEye = cameraPosition - point;
  lightPoint = inLightSpace(point, normalize(worldNormal) * 0.3);
  gl_Position = project(point);
}
#elif defined DEPTH
void main() { fragColor = vec4(0); }
#elif defined GROUND
void main() { fragColor = vec4(vertexColor * (0.62 + 0.38 * lightVisibility(lightPoint, 3, 0.0008)), 1); }
#else
void main() {
  vec3 n = normalize(worldNormal);
  vec3 eye = normalize(toEye);
  float diffuse = max(dot(n, lightDirection), 0.0);
  float specular = pow(max(dot(n, normalize(lightDirection + eye)), 0.0), 40.0);
  fragColor = vec4(sqrt(vertexColor * vertexColor * (0.36 + 0.14 * n.z + 0.62 * diffuse) + 0.07 * specular), 1);
}
#endif
