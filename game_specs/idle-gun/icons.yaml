icons:
  coin:
    - {path: M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z, fill: gold}
    - {path: M12 5.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM10.3 10.3 12.3 8.5v7}
  coins:
    - {path: M2 15v4c0 3 14 3 14 0v-4zM2 15c0-3 14-3 14 0s-14 3-14 0z, fill: gold}
    - {path: M15 2a7 7 0 1 0 0 14 7 7 0 0 0 0-14z, fill: gold}
    - {path: M15 6v6}
  lightning: [{path: M14 1.5 4.5 14H11l-1.5 8.5L20 9.5h-7z, fill: cyan}]
  blast:
    - {path: m12 1 2.5 6 6-3-2.5 6 5 3-6 1.5 2 6.5-6-3.5-3 5.5-1.5-6.5L2 18l4-5.5L1.5 8l6.5.5z, fill: red}
    - {path: m12 8.5 3 3.5-3 3.5L9 12z, fill: gold}
  drop:
    - {path: M12 2c3 5 7 8 7 13a7 7 0 0 1-14 0c0-5 4-8 7-13z, fill: wood}
    - {path: M8.5 15a3.5 3.5 0 0 0 3 3.5}
  finger:
    - {path: M8 14V6a2 2 0 0 1 4 0v5l7 1.5c2 1 1 6-1 9.5H9l-5-7c0-3 2-3 4-1z, fill: pale_wood}
    - {path: M4.5 6h-2M6 2.5 5 1.5M14 2.5l1-1M15.5 6h2}
  crosshair:
    - {path: M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16z, fill: white}
    - {path: M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z, fill: red}
    - {path: M12 1v6M12 17v6M1 12h6M17 12h6}
  spring:
    - {path: M4 2h16v3H4zM4 19h16v3H4z, fill: steel}
    - {path: m7 5 10 2.5L7 10l10 2.5L7 15l10 2-8 2}
  crack:
    - {path: M3 4l9-2 9 2c0 9-3 15-9 18C6 19 3 13 3 4z, fill: steel}
    - {path: m13 2-3 6 5 3-5 4 2 7}
  cartridge:
    - {path: M8 10C8 6 10 3 12 1c2 2 4 5 4 9z, fill: orange}
    - {path: M7.5 10h9v10h-9zM6.5 20h11v2.5h-11z, fill: gold}
  scroll:
    - {path: M4 2h12l4 4v16H4z, fill: white}
    - {path: M7 7h7M7 10.5h10M7 14h4}
    - {path: M15.5 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z, fill: red}
  gear:
    - {path: M12 1.5 21 7v10l-9 5.5L3 17V7z, fill: steel}
    - {path: M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9z, fill: dark}
  medal:
    - {path: M5 1.5h5l2 5 2-5h5L14 11h-4z, fill: red}
    - {path: M12 9a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13z, fill: gold}
    - {path: m12 12.5 2.5 3-2.5 3-2.5-3z}
  cup:
    - {path: M6 5H2.5c0 4 2 6 5 6M18 5h3.5c0 4-2 6-5 6}
    - {path: M6 2h12c0 8-1 11-4.5 12.5V18h-3v-3.5C7 13 6 10 6 2z, fill: gold}
    - {path: M7 18h10v4H7z, fill: wood}
