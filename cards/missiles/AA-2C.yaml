name: AA-2C
kind: missile
source: >-
  J.D. Webster's second edition, as tabulated in Alan Watson's
  air-power-rules. Speeds and flight time are converted from its base speed of
  14, sustainer of 0 and time of 2.
origin: later
except:
  pounds: rulebook
  load points: rulebook
  speed: estimate
  flight time: estimate
pounds: 200
load points: 1
seeker: RH
launch g: TT
launch roll: 7
turn: BT
flight time: 2
visibility: 7
eccm: 0
chaff: 4
flare: 0
envelope: {front: 6 24, side: 6 12, rear: 4 15}
speed: 11 13 14 15 17 17 # LO to EH
motor: {speed: 14, sustainer: 0, time: 2}
direct: {to hit: 2, rating: 5}
proximity: {to hit: 7, rating: 3}
