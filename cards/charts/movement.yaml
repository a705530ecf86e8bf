# The tables that fly a solitaire target, with an entry for each face of the die.
source: The rulebook, under Random Aircraft Movement.
origin: rulebook
non-evasive: straight straight straight straight descend descend climb climb dive dive
# By the attacker's arc: 30, up to 90, up to 180. A number changes the speed.
evasive:
  30:
    - R HR HR H HR H
    - R HR HR H HR H
    - L HL HL H HL HD
    - L HL HL H HL HD
    - R C2 HR H C2R H -1
    - R C2 HR H C2R H -1
    - H HL C2L H HL H -1
    - H HL C2L H HL H -1
    - R H HL H D2L H
    - HD HD HDR H HR H
  90:
    - H H HL H HL H
    - H H HL H HL H
    - H HR H HR H H
    - H HR H HR H H
    - H H C HL C CL
    - H H C HL C CL
    - R H D H DR H
    - R H D H DR H
    - H H D2L H D H
    - L H H D2L H H
  180:
    - H H H HL H H
    - H H H HL H H
    - H HR H H H H
    - H HR H H H H
    - H H HD HD HD HD +1
    - H H HD HD HD HD +1
    - H H HR H H HR
    - H H HR H H HR
    - H H HL H H HL
    - R H CR H CR H -1
