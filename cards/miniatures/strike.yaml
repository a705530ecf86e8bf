# Air attacks on ground targets. Each chart is rows of columns; docs/players/strike.md explains them.
source: Sections 5.1 to 5.6, "Aircraft", of a miniatures rule set that the page does not name.
origin: rulebook
bomb-drift: # 5.5, yards
  dive: {0-2: 0, 3-5: 50, 6-7: 50, 8-9: 100}
  low: {0-2: 0, 3-5: 50, 6-7: 100, 8-9: 200}
  noe: {0-2: 0, 3-5: 50, 6-7: 100, 8-9: 150}
impact-zone: # 5.5, yards
  single: {light: 50, medium: 50, heavy: 100}
  dual: {light: 100, medium: 100, heavy: 200}
  saturation: {light: 200, medium: 300, heavy: 400}
bomb-hit: # 5.5, percent
  heavy: {inf-open: 60, inf-cover: 40, veh-open: 70, ac1-3: 50, ac4+: 25}
  medium: {inf-open: 60, inf-cover: 25, veh-open: 60, ac1-3: 35, ac4+: 15}
  light: {inf-open: 60, inf-cover: 10, veh-open: 50, ac1-3: 25, ac4+: 10}
anti-aircraft: # 5.6, yards and percent
  inf: {range: 500, hit: 5}
  hmg: {range: 1500, hit: 10}
  20mm: {range: 1500, hit: 15}
  37mm: {range: 2000, hit: 15}
  40mm: {range: 2000, hit: 20}
  88mm+: {range: 3000, hit: 15}
