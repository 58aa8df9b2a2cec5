/** The world rolls away ahead of the hero, so that a camera that looks down still sees the sky. */

import { ShaderChunk } from "three"

/** Metres ahead of the camera at which it starts to fall, and how fast. */
const LEVEL = 26
const CURVE = 0.04

/** Call it before the stage warms up. It bends every material that three provides. */
export function bendTheWorld(): void {
  ShaderChunk.project_vertex += `
    float beyond = max(0.0, -dot(mvPosition.xyz, viewMatrix[2].xyz) - ${LEVEL}.0);
    mvPosition.xyz -= viewMatrix[1].xyz * ${CURVE} * beyond * beyond;
    gl_Position = projectionMatrix * mvPosition;`
}

/** The same for what the shaders do not place, such as a lamp. */
export const sag = (cameraZ: number, z: number) => CURVE * Math.max(0, cameraZ - z - LEVEL) ** 2
