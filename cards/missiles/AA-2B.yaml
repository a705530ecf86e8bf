name: AA-2B
kind: missile
source: >-
  J.D. Webster's second edition, as tabulated in Alan Watson's
  air-power-rules. Speeds and flight time are converted from its base speed of
  14, sustainer of 0 and time of 2. The chaff number is model-estimated.
origin: later
except:
  pounds: rulebook
  load points: rulebook
  speed: estimate
  flight time: estimate
  chaff: estimate
pounds: 200
load points: 1
seeker: I
launch g: HT
launch roll: 7
turn: ET/2
flight time: 2
visibility: 7
eccm: 0
chaff: 2
flare: 5
envelope: {rear: 2 12}
speed: 11 13 14 15 17 17 # LO to EH
motor: {speed: 14, sustainer: 0, time: 2}
direct: {to hit: 4, rating: 5}
proximity: {to hit: 8, rating: 3}
