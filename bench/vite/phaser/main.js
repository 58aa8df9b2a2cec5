import Phaser from "phaser"

new Phaser.Game({
  width: innerWidth,
  height: innerHeight,
  scene: {
    create() {
      this.add.rectangle(150, 150, 100, 100, 0xffa500)
    },
  },
})
