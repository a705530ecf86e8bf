id: angled
title: Two sheets at an angle to a third
map:
  sheets: C
  angled:
    - {hex: D1000, on: C1005, turned: -120}
    - {hex: A1000, on: C1020, turned: -60}
rules: {through: 7}
length: 5
units:
  - {type: F-4E, side: blue, hex: A1004, facing: NW, alt: 10, speed: 6}
