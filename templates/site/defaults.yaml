# What a project's _site.yaml is merged over.
title: {de: Spiele, en: Games}
tagline: {de: Antippen und losspielen. Ohne Installation., en: Tap one and play. Nothing to install.}
languages: [en, de]
text:
  play: {de: Spielen, en: Play}
  landscape: {de: Querformat, en: Landscape}
  portrait: {de: Hochformat, en: Portrait}
  any: {de: Hoch oder quer, en: Either way}
