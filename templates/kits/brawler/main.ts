import { launch } from "../../runtime/shell/launch"
import { bot } from "./bot"
import { goal, rules } from "./rules"
import { audit } from "./rules/audit"
import { saving } from "./rules/saving"
import { view } from "./view"
import { bindings } from "./view/hands"

launch({ rules, goal, saving, bot, audit, bindings, view })
