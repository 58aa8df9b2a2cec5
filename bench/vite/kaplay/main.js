import kaplay from "kaplay"

const { add, color, pos, rect } = kaplay({ global: false })
add([rect(100, 100), pos(100, 100), color(255, 165, 0)])
