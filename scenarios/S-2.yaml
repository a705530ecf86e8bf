id: S-2
title: Prelude to War
briefing: >-
  Four Soviet SU-17s are heading west to bomb Swedish ships, and your two
  Viggens stand in their way. The tables fly them: calmly at first, and
  evasively once you come within range 14 or fire a missile at them. They shoot
  back only at a head-on gun attack. Each one that gets off the map scores for
  red, and three times as much by the west edge.
map: {sheets: B / A, top: E, bounded: yes}
rules: {through: 17}
units:
  - {type: JA-37, side: blue, pilot: Swedish, hex: A0901, facing: E, alt: 10, speed: 6,
     load: "1,7:AIM-9P 3,5:AIM-9L"}
  - {type: JA-37, side: blue, pilot: Swedish, hex: A1101, facing: E, alt: 10, speed: 6,
     load: "1,7:AIM-9P 3,5:AIM-9L"}
  - {type: SU-17, side: red, pilot: Soviet, hex: B0904, facing: W, alt: 6, speed: 6,
     fly: non-evasive, set: config DT, always: return}
  - {type: SU-17, side: red, pilot: Soviet, hex: B0702, facing: W, alt: 7, speed: 6,
     fly: non-evasive, set: config DT, always: return}
  - {type: SU-17, side: red, pilot: Soviet, hex: B1103, facing: W, alt: 10, speed: 6,
     fly: non-evasive, set: config DT, always: return}
  - {type: SU-17, side: red, pilot: Soviet, hex: B1301, facing: W, alt: 12, speed: 6,
     fly: non-evasive, set: config DT, always: return}
forbid:
  - {who: red, to: fire first}
when:
  - at: sighting
    who: red
    if:
      not: {raised: alarm}
      any: [{is: targeted}, {near: {who: blue, range: 14}}]
    raise: alarm
    fly: evasive
    say: takes fright, and flies evasively from now on
exits:
  - {name: west, sheet: A, edge: W}
score:
  - {who: red, each: exit, name: west, if: {damage: undamaged}, points: 54, why: through to the west unharmed}
  - {who: red, each: exit, name: west, if: {damage: L 2L}, points: 45, why: through to the west with light damage}
  - {who: red, each: exit, name: west, if: {damage: H}, points: 36, why: through to the west with heavy damage}
  - {who: red, each: exit, name: west, if: {damage: C}, points: 18, why: through to the west crippled}
  - {who: red, each: exit, if: {not: {left by: west}, damage: undamaged}, points: 18, why: got away unharmed}
  - {who: red, each: exit, if: {not: {left by: west}, damage: L 2L}, points: 15, why: got away with light damage}
  - {who: red, each: exit, if: {not: {left by: west}, damage: H}, points: 12, why: got away with heavy damage}
  - {who: red, each: exit, if: {not: {left by: west}, damage: C}, points: 6, why: got away crippled}
end: {count: {who: red, in play: 0}}
