type: Mirage-IIIR
title: Mirage IIIR (reconnaissance)
like: Mirage-IIIE
same card: yes
source: >-
  The unarmed photo aircraft of scenario H-14. It is model-estimated to fly as
  the second-edition community card for the Mirage IIIE does, as collected in
  Alan Watson's air-power-data, and to be worth as much.
origin: estimate

gun: none

stations:
  - {wings: 2 4, pounds: 3000, allows: FT}
  - {body: 3, pounds: 2600, allows: FT EP}
missiles: none
most missiles: 0
typical load: 2,4:FT-600 3:DDS-1
