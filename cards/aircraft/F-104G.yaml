type: F-104G
title: F-104G Starfighter
like: F-104S-Attack
source: >-
  Scenario H-12 makes it an F-104S with fuel in place of the gun. It is
  model-estimated from the attack version, which the errata allow that trade.
origin: estimate

gun: none

fuel: {internal: 340}
typical load: 1,9:FT-600 5:DDS-1 3,4,6,7:AIM-9P
