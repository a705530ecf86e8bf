name: AIM-4C
kind: missile
source: >-
  J.D. Webster's second edition, as tabulated in Alan Watson's
  air-power-rules. Speeds and flight time are converted from its base speed of
  16, sustainer of 0 and time of 1. The chaff number is model-estimated.
origin: later
except:
  pounds: rulebook
  load points: rulebook
  speed: estimate
  flight time: estimate
  chaff: estimate
pounds: 150
load points: 1
seeker: I
launch g: TT
launch roll: 7
turn: BT/2
flight time: 1
visibility: 7
eccm: 0
chaff: 2
flare: 5
envelope: {rear: 2 12}
speed: 13 14 16 18 19 19 # LO to EH
motor: {speed: 16, sustainer: 0, time: 1}
direct: {to hit: 6, rating: 6}
