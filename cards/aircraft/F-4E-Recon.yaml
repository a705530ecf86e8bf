type: F-4E-Recon
title: F-4E Phantom II (reconnaissance)
like: F-4E
same card: yes
source: >-
  The rulebook gives only its victory points. The rest is model-estimated from
  J.D. Webster's second-edition F-4E, as collected in Alan Watson's
  air-power-data, with cameras in place of the gun and no radar missiles.
origin: estimate
except:
  traits smokes: rulebook
  crew: rulebook
  victory: rulebook

vas: 4
gun: none
victory: {points: 32 21 10 5, modifier: 0.70}

stations:
  - {wings: 1 5, pounds: 2700, allows: FT EP}
  - {wings: 2 4, pounds: 3000, rails: 2, allows: IRM EP}
  - {body: 3, pounds: 4500, allows: FT}
missiles: AIM-9P AIM-9L AIM-9M
most missiles: 4
typical load: 1,5:FT-1200 2,4:AIM-9L
