// Draws modules, and with GLASS, OBSTACLE or DEPTH the other things that stand in cells.
// PLANES lists half the planes of a cell's sides, and OCCLUDERS the cells that can dim a module.
varying vec3 local, localNormal, outward, worldNormal, toEye, lightPoint;
varying float ambient;
flat varying vec4 bodyColor;
flat varying uint text;

#ifdef VERTEX
in vec3 position, normal, place;
in vec4 rotation;
in uint style, glyphs, occluderBits;
uniform float scale, floorHeight;

// Rotates a vector by the module's quaternion.
vec3 rotated(vec3 v) { return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v); }

// Returns the fraction of the ambient light that the floor and the neighbours leave. A neighbour is taken as a ball.
float ambientOcclusion(vec3 point) {
  float fraction = 1.0 - 0.4 * (1.0 - max(worldNormal.z, 0.0)) * max(1.0 - (point.z - floorHeight), 0.0);
#ifndef FACETS
  for (int i = 0; i < OCCLUDERS.length(); i++) {
    vec3 to = OCCLUDERS[i] - position;
    float squared = max(dot(to, to), 0.3);
    float isFilled = float((occluderBits >> i) & 1u);
    float covered = OCCLUSION * max(dot(normal, to), 0.0) * inversesqrt(squared) / squared;
    fraction *= 1.0 - isFilled * min(covered, 0.7);
  }
#endif
  return fraction;
}

void main() {
  vec3 point = place + rotated(position * scale);
  gl_Position = project(point);
#ifndef DEPTH
  local = position;
  outward = point - place;
  localNormal = normal;
  worldNormal = rotated(normal);
  toEye = cameraPosition - point;
  lightPoint = inLightSpace(point, worldNormal);
  ambient = ambientOcclusion(point);
  bodyColor = vec4(vec3((uvec3(style) >> uvec3(16, 8, 0)) & 255u) / 255.0, (style >> 24) & 1u);
  text = glyphs;
#endif
}

#elif defined DEPTH
void main() { fragColor = vec4(0); }

#else
uniform sampler2D atlas;
uniform float glow;

// Returns the distance to the nearest edge of the cell, which is the distance to the second nearest side.
float edgeDistance() {
  float nearest = 9.0;
  float second = 9.0;
  for (int i = 0; i < PLANES.length(); i++) {
    float gap = (1.0 - abs(dot(local, PLANES[i]))) / length(PLANES[i]);
    second = min(second, max(nearest, gap));
    nearest = min(nearest, gap);
  }
  return second;
}

// Returns the place on the side that a point lies on, as seen from outside with z or else y up.
vec2 faceCoordinates() {
  vec3 n = abs(localNormal);
  vec3 way = sign(localNormal);
  if (n.z >= max(n.x, n.y)) return vec2(local.x * way.z, local.y);
  return vec2(n.x > n.y ? local.y * way.x : -local.x * way.y, local.z);
}

// Returns how much of a pixel the module's number covers. The text holds four bits for each glyph.
float glyphCoverage(vec2 at, float blur) {
  float count = floor(log2(float(text) + 0.5) / 4.0) + 1.0;
  float width = min(0.3, 0.72 / count);
  vec2 place = vec2(count / 2.0 - at.x / width, at.y / (2.0 * width) + 0.5);
  if (place.x < 0.0 || place.x >= count || abs(place.y - 0.5) > 0.5) return 0.0;
  float code = float((text >> (4 * int(place.x))) & 15u);
  return textureLod(atlas, vec2((code + 1.0 - fract(place.x)) / 16.0, place.y), log2(blur * 48.0 / width)).r;
}

// Lights a colour. It is squared first and rooted last, as a cheap gamma correction.
vec3 shaded(vec3 color, vec3 n, vec3 eye) {
#ifdef FACETS
  float visibility = lightVisibility(lightPoint, 1, 0.0);
#else
  float visibility = lightVisibility(lightPoint, 5, 0.0025);
#endif
  float facing = max(dot(n, eye), 0.0);
  float diffuse = max(dot(n, lightDirection), 0.0) * visibility;
  vec3 sky = mix(vec3(0.13, 0.12, 0.13), vec3(0.30, 0.33, 0.39), n.z * 0.5 + 0.5);
  vec3 light = (sky + 0.24 * facing) * ambient + vec3(0.66, 0.62, 0.55) * diffuse * (0.5 + 0.5 * ambient);
  float specular = pow(max(dot(n, normalize(lightDirection + eye)), 0.0), 48.0) * 0.22 * diffuse;
  float grazing = (1.0 - facing) * (1.0 - facing);
  vec3 rim = vec3(0.7, 0.8, 1) * (0.012 + 0.07 * grazing * grazing) * ambient;
  return sqrt(color * color * light + specular + rim);
}

void main() {
  vec3 n = normalize(worldNormal);
  vec3 eye = normalize(toEye);
  vec3 color = bodyColor.rgb;
  float blur = max(length(dFdx(local)), length(dFdy(local)));
  // Fine markings fade out as a pixel grows to a fifth of a module.
  float nearness = clamp(1.4 - blur * 5.0, 0.0, 1.0);
#ifdef GLASS
#ifdef ROUND
  float edge = pow(1.0 - abs(dot(n, eye)), 2.0);
#else
  float edge = coverage(edgeDistance() - 0.012 * glow, blur) * max(nearness, 0.25);
#endif
  float shade = 0.8 + 0.2 * dot(n, lightDirection);
  fragColor = vec4(mix(color * shade, vec3(1), 0.15 + 0.2 * edge), min(0.18 + 0.4 * edge * glow, 1.0));
#else
  vec2 face = faceCoordinates();
#ifdef OBSTACLE
  color *= 1.0 - 0.25 * nearness * coverage(abs(fract((face.x + face.y) * 3.0) - 0.5) / 4.2 - 0.06, blur);
#else
#ifdef ROUND
  vec2 labelPoint = (mat3(viewMatrix) * outward).xy;
  float isFront = 1.0;
#ifdef FACETS
  n = normalize(outward);
#endif
#else
  vec2 labelPoint = face;
  float isFront = step(0.9, length(localNormal * FRONTS));
#endif
  if (nearness > 0.0) {
    float mark = markings(local, localNormal, face, blur) * nearness * (text == 0u ? 1.0 : 0.4);
    color = mix(color, vec3(step(0.0, mark)), abs(mark));
  }
  // A crashed module is dark, with a red cross.
  if (bodyColor.a > 0.0) {
    float fromCross = max(abs(abs(labelPoint.x) - abs(labelPoint.y)) - 0.07, length(labelPoint) - 0.34);
    float crossed = coverage(fromCross, blur) * isFront;
    color = mix(mix(color, vec3(0.13), 0.85), vec3(1, 0.25, 0.2), crossed);
  } else if (text != 0u) {
    vec3 textColor = vec3(dot(color, vec3(0.3, 0.6, 0.1)) > 0.42 ? 0.04 : 1.0);
    color = mix(color, textColor, glyphCoverage(labelPoint, blur) * isFront);
  }
#endif
#if defined FACETS && defined ROUND && !defined OBSTACLE
  color *= 1.0 - 0.8 * smoothstep(0.52, 0.68, length(local));
#elif defined FACETS
  color *= 1.0 - 0.45 * coverage(edgeDistance() - 0.025, blur) * min(0.08 / blur, 1.0);
#endif
  fragColor = vec4(shaded(color, n, eye), 1);
#endif
}
#endif
