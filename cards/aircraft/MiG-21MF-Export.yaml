type: MiG-21MF-Export
title: MiG-21MF Fishbed J (export)
like: MiG-21MF
same card: yes
source: >-
  The rulebook names it without saying how it differs. It is model-estimated
  to be the same as J.D. Webster's second-edition MiG-21MF, as collected in
  Alan Watson's air-power-data.
origin: estimate
