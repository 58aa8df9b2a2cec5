import { launch } from "../../runtime/shell/launch"
import { bot } from "./bot"
import { goal, rules, saving } from "./rules"
import { bindings, view } from "./view"

launch({ rules, goal, saving, bot, bindings, view })
