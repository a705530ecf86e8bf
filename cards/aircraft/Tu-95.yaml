type: Tu-95
title: Tu-95 Bear
callsign: Bear
bloc: Warsaw Pact
like: AWACS
source: >-
  Model-estimated from the AWACS, as another very large aircraft that holds
  one speed. Its gun turrets are left out.
origin: estimate

fixed speed: 4.5 4 4 # whole, heavily damaged, crippled
traits: [sturdy, never engages]
size: -2
ecm: none
victory: {points: 40 27 13 7, modifier: 0.80}
