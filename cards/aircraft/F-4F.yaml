type: F-4F
title: F-4F Phantom II
like: F-4E
source: >-
  Taken to fly and shoot as the F-4E does, of which it is the export model. It
  has no radar missiles, and its stations are model-estimated from the
  rulebook's loads.
origin: estimate
except:
  crew: rulebook
  victory: rulebook
vas: 4
victory: {points: 24 16 8 4, modifier: 0.55}

stations:
  - {wings: 1 5, pounds: 2700, allows: FT EP BB}
  - {wings: 2 4, pounds: 3000, rails: 2, allows: IRM EP BB}
  - {body: 3, pounds: 4500, allows: FT GP BB}
  - {body: 6 7, pounds: 500, allows: EP}
missiles: AIM-9P AIM-9L AIM-9M
most missiles: 4
typical load: 1,5:FT-1200 2,4:2xAIM-9L 6:DJM-1
