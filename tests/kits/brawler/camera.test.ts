import { PerspectiveCamera } from "three"
import { expect, test } from "vitest"
import { mapOf } from "../../../templates/kits/brawler/rules/map"
import { Camera } from "../../../templates/kits/brawler/view/camera"
import { yard } from "./yard"

test("the camera eases after the hero at a fixed depth, shows the way ahead, and stays inside the map", () => {
  const { spec, state } = yard(`.@${".".repeat(97)}X\n${"#".repeat(100)}`)
  const stage = { camera: new PerspectiveCamera(), width: 844, height: 390, follow() {} }
  const camera = new Camera()
  camera.fit(stage)
  const eyeAfter = (x, seconds) => {
    camera.follow(stage, mapOf(spec, state), state.hero, { x, y: 1 }, seconds)
    return stage.camera.position.clone()
  }
  const first = eyeAfter(1.5, 0)
  expect(first.x).toBe(camera.halfWidth)
  expect(eyeAfter(40, 1 / 60).x).toBeLessThan(20)
  expect(eyeAfter(40, 10).x).toBeCloseTo(43)
  expect(eyeAfter(99, 10)).toMatchObject({ x: expect.closeTo(100 - camera.halfWidth), z: first.z })
})
