import { GLSL3, RawShaderMaterial, type ShaderMaterialParameters } from "three";
import common from "./common.glsl";

/** Makes a material from one source, which holds both stages behind #ifdef VERTEX. */
export function shaderMaterial(source: string, parameters: ShaderMaterialParameters): RawShaderMaterial {
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: `#define VERTEX\n#define varying out\n${common}\n${source}`,
    fragmentShader: `#define varying in\n${common}\n${source}`,
    ...parameters,
  });
}
