name: AIM-26B
kind: missile
source: >-
  J.D. Webster's second edition, as tabulated in Alan Watson's
  air-power-rules. Speeds and flight time are converted from its base speed of
  16, sustainer of 0 and time of 2.
origin: later
except:
  pounds: rulebook
  load points: rulebook
  speed: estimate
  flight time: estimate
pounds: 260
load points: 1
seeker: RH
launch g: TT
launch roll: 8
turn: BT/2
flight time: 2
visibility: 8
eccm: 0
chaff: 4
flare: 0
envelope: {front: 9 24, side: 9 18, rear: 6 18}
speed: 13 14 16 18 19 19 # LO to EH
motor: {speed: 16, sustainer: 0, time: 2}
direct: {to hit: 4, rating: 6}
proximity: {to hit: 8, rating: 4}
