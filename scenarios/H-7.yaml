id: H-7
title: Mideast Scramble
briefing: >-
  Four Syrian MiG-29s (red) are cutting across Jordan, and two Tigersharks
  (blue) scramble to stop them. The MiGs fly straight and level until one
  detects an enemy. Each scores 20 for leaving by the west edge of sheet A
  unhurt, or 10 if lightly damaged; one that is hurt worse must go back by the
  east edge of D. Red gets half the usual points for damage. From game-turn 16,
  blue scores 1 a game-turn for each MiG on the map. Play stays on these sheets,
  and ends when no MiG is left on them.
map: {sheets: D / C / B / A, top: E, bounded: yes}
units:
  - {type: F-20A, side: blue, pilot: Arab, hex: A0901, facing: E, alt: 1, speed: 4.5,
     load: &tigershark "3,5:AIM-7M 1,2,6,7:AIM-9L"}
  - {type: F-20A, side: blue, pilot: Arab, hex: A1101, facing: E, alt: 1, speed: 4.5,
     load: *tigershark}
  - {type: MiG-29, side: red, pilot: Arab, hex: D1010, facing: W, alt: 20, speed: 6,
     load: &fulcrum "2,5:AA-10A 1,6:2xAA-8A 3,4:FT-1200"}
  - {type: MiG-29, side: red, pilot: Arab, hex: D0809, facing: W, alt: 20, speed: 6,
     load: *fulcrum}
  - {type: MiG-29, side: red, pilot: Arab, hex: D1209, facing: W, alt: 22, speed: 6,
     load: *fulcrum}
  - {type: MiG-29, side: red, pilot: Arab, hex: D1408, facing: W, alt: 22, speed: 6,
     load: *fulcrum}
forces:
  place:
    - who: red
      in: {sheets: D, half: E, levels: 1-50}
      facing: W
      speed: 6
      spread: {hexes: 4, levels: 5, from leader: yes}
forbid:
  - {who: red, to: maneuver, until: {is: aware}, why: until its side detects an enemy}
exits:
  - {name: west, sheet: A, edge: W, who: red}
  - {name: east, sheet: D, edge: E, who: red, only way out if: {damage: H C}}
score:
  - {who: red, each: exit, name: west, if: {damage: undamaged}, points: 20, why: MiGs through undamaged}
  - {who: red, each: exit, name: west, if: {damage: L 2L}, points: 10, why: MiGs through lightly damaged}
  - {who: red, each: game-turn survived, if: {turn: 16+}, for: blue, points: 1, why: MiGs held up after game-turn 15}
victory: {half for damage: red}
end: {count: {who: red, in play: 0}}
