import {
  BoxGeometry,
  DirectionalLight,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from "three"

const renderer = new WebGLRenderer()
renderer.setSize(innerWidth, innerHeight)
document.body.append(renderer.domElement)

const camera = new PerspectiveCamera(50, innerWidth / innerHeight)
camera.position.z = 3
const sun = new DirectionalLight("white", 3)
sun.position.set(1, 2, 3)
const cube = new Mesh(new BoxGeometry(), new MeshLambertMaterial({ color: "orange" }))
const scene = new Scene().add(sun, cube)

renderer.setAnimationLoop((ms) => {
  cube.rotation.set(ms / 2000, ms / 1000, 0)
  renderer.render(scene, camera)
})
