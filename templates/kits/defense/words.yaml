wave: {de: "Welle {wave}", en: "Wave {wave}"}
wave_of: {de: "Welle {wave}/{total}", en: "Wave {wave}/{total}"}
last_wave: {de: Letzte Welle!, en: Final wave!}
wave_cleared: {de: Geschafft!, en: Wave cleared!}
bonus: {de: "Bonus: {amount} {currency}", en: "Bonus: {amount} {currency}"}
newcomer: {de: "Neu: {name}!", en: "New: {name}!"}
streak: {de: "Serie ×{times}", en: "Streak ×{times}"}
reload: {de: Nachladen, en: Reload}

shop: {de: Laden, en: Shop}
next_wave: {de: "Welle {wave} starten", en: "Start wave {wave}"}
owned: {de: Gekauft, en: Owned}
maxed: {de: Maximum, en: Maxed}

waves: {de: Wellen, en: Waves}
kills: {de: Besiegt, en: Defeated}
won_line:
  de: {one: Du hast die Welle überstanden., other: "Du hast alle {count} Wellen überstanden."}
  en: {one: You survived the wave., other: "You survived all {count} waves."}
lost_line: {de: "In Welle {wave} wurdest du überrannt.", en: "You were overrun in wave {wave}."}

controls_touch: {de: Tippen schießt · Halten für Dauerfeuer, en: Tap to shoot · Hold to keep firing}
controls_keys:
  de: Maus oder Pfeiltasten und Leertaste · R lädt nach · Q wechselt die Waffe
  en: Mouse, or arrow keys and Space · R reloads · Q changes weapon
controls_pad:
  de: Stick zielt · A schießt · X lädt nach · Y wechselt die Waffe
  en: Stick aims · A shoots · X reloads · Y changes weapon

hint_shoot_touch: {de: Tippe auf einen Gegner. Halten für Dauerfeuer!, en: Tap an enemy. Hold to keep firing!}
hint_shoot_keys: {de: Klicke auf einen Gegner. Halten für Dauerfeuer!, en: Click an enemy. Hold to keep firing!}
hint_shoot_pad: {de: Ziele mit dem Stick und schieße mit A., en: Aim with the stick and shoot with A.}
hint_reload_touch: {de: Der runde Knopf lädt vorzeitig nach., en: The round button reloads early.}
hint_reload_keys: {de: R lädt vorzeitig nach., en: R reloads early.}
hint_reload_pad: {de: X lädt vorzeitig nach., en: X reloads early.}
hint_switch_touch: {de: Die Symbole rechts wechseln die Waffe., en: The icons on the right change your weapon.}
hint_switch_keys: {de: Q oder die Zifferntasten wechseln die Waffe., en: Q or the number keys change your weapon.}
hint_switch_pad: {de: Y wechselt die Waffe., en: Y changes your weapon.}
