import { Color, MeshBasicMaterial, PlaneGeometry } from "three"
import { expect, test } from "vitest"
import { Stamps } from "../../templates/runtime/scene/stamps"

test("stamps lie where they are put, the last gives way, and each frame starts empty", () => {
  const stamps = new Stamps(new PlaneGeometry(), new MeshBasicMaterial(), 2)
  const { attributes, drawRange } = stamps.mesh.geometry
  for (const x of [10, 20, 30]) stamps.put({ x, y: 0, z: 0, scale: 2 }, new Color(x, 0, 0))
  stamps.commit()
  const firsts = [0, 6].map((i) => [
    attributes.position.getX(i),
    attributes.color.getX(i),
    attributes.uv.getY(i),
  ])
  expect(firsts).toEqual([
    [9, 10, 1],
    [29, 30, 1],
  ])
  expect([drawRange.count, stamps.mesh.visible]).toEqual([12, true])
  stamps.commit()
  expect([drawRange.count, stamps.mesh.visible]).toEqual([0, false])
})
