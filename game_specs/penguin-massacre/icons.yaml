icons:
  fish:
    - {path: "M7 12 1.5 7v10z", fill: "#ff6f4a"}
    - {path: "M5 12c4-7.5 13-8 17.5 0C18 20 9 19.5 5 12z", fill: "#ff9d70"}
    - {path: "M14 8.5q-2 3.5 0 7M18 11v.4"}
  igloo:
    - {path: "M2 20v-4a10 11 0 0 1 20 0v4z", fill: snow}
    - {path: "M4 10h16M2.2 15H8M16 15h5.8M12 5v5"}
    - {path: "M8 20v-3a4 4 0 0 1 8 0v3z", fill: beak}
  snowball:
    - {path: "M8 8 1.5 19l5-2-1.5 5.5L17 17z", fill: deep_ice}
    - {path: "M14 2.5a7.5 7.5 0 1 0 .01 0z", fill: white}
    - {path: "M14 6a4 4 0 0 1 4 3.5"}
  icicles:
    - {path: "M2.5 5h6L5.5 18zM15.5 5h6l-3 11z", fill: deep_ice}
    - {path: "M8.5 5h7L12 23z", fill: ice}
    - {path: "M3.5 2h17a2 2 0 0 1 0 4h-17a2 2 0 0 1 0-4z", fill: white}
  pufferfish:
    - {path: "m12 1 2.5 4 5-1.5-.5 5 4 3.5-4 3 .5 5.5-5-1.5-2.5 4-2.5-4-5 1.5L5 15l-4-3 4-3.5-.5-5 5 1.5z", fill: beak}
    - {path: "M12 4.5a7.5 7.5 0 1 0 .01 0z", fill: "#ffe58a"}
    - {path: "M9 10v1.2M15 10v1.2"}
    - {path: "M12 13.4a1.6 1.6 0 1 0 .01 0z", fill: red}
  lightning:
    - {path: "M14.5 1.5 4 13.5h6.5L9 22.5 20 9.5h-6.5z", fill: gold}
  blast:
    - {path: "m12 1.5 2.5 6 6.5-3-3 6 4.5 3.5-6 1 1 7-5.5-4.5L7 22l.5-6.5-6-2L6.5 10 3.5 4l6 3z", fill: red}
    - {path: "m12 8 1.3 2.7 3 1-2.5 1.8.2 3-2.3-2-2.7 1.5.8-3L7.5 11l3.2-.3z", fill: gold, outline: false}
  pouch:
    - {path: "M8.5 3.5a3.5 3.5 0 1 0 .01 0zM15.5 2.5a3.8 3.8 0 1 0 .01 0z", fill: white}
    - {path: "M4 9h16l1.5 9q0 4-4 4h-11q-4 0-4-4z", fill: wood}
    - {path: "M3.5 8.5h17v3q0 4-4 4h-9q-4 0-4-4z", fill: "#d19458"}
    - {path: "M10 13.5h4v4h-4z", fill: gold}
  hard_hat:
    - {path: "M4.5 11h15v4a7.5 7.5 0 0 1-15 0z", fill: coat}
    - {path: "M8.5 13.2a1.8 1.8 0 1 0 .01 0zM15.5 13.2a1.8 1.8 0 1 0 .01 0z", fill: white, outline: false}
    - {path: "M9 17h6l-3 4z", fill: beak, outline: false}
    - {path: "M4 10a8 8 0 0 1 16 0h2v2.5H2V10z", fill: gold}
    - {path: "M10 2.5V7M14 2.5V7"}
