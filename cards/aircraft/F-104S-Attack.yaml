type: F-104S-Attack
title: F-104S Starfighter (attack)
like: F-104S
source: >-
  The errata give its gun, and take away the interceptor's radar missiles and
  40 fuel points. The rest is model-estimated from J.D. Webster's
  second-edition F-104A, as collected in Alan Watson's air-power-data.
origin: estimate
except:
  gun: rulebook
  most missiles: rulebook

gun: {to hit: 7 6 4, rating: 6, shots: 3.5}

fuel: {internal: 300, burn: {ab: 7, mil: 2, normal: 1, idle: 0}}
stations:
  - {wings: 1 9, pounds: 1300, allows: IRM FT}
  - {wings: 2 8, pounds: 1000, allows: IRM BB}
  - {wings: 3 7, pounds: 1500, allows: IRM FT EP BB}
  - {body: 4 6, pounds: 300, allows: IRM}
  - {body: 5, pounds: 2200, allows: FT EP BB}
missiles: AIM-9P AIM-9L AIM-9M
most missiles: 6
typical load: 1,9:AIM-9L 3:DJM-2 7:DDS-1 5:FT-1200 4,6:AIM-9L
