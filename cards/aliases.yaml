# Other names that players type for aircraft and stores. Letter case, spaces and punctuation do not matter.

# Aircraft
F-4E USAF: F-4E
F-4E Other: F-4E-Export
F-4M: F-4K
F-4K/M: F-4K
F-4F Upgrade: F-4F+
F-4F ICE: F-4F+
F-4F+ ICE: F-4F+
F-14: F-14A
Tomcat: F-14A
Super Tomcat: F-14D
F-18: FA-18A
F-18A: FA-18A
FA-18: FA-18A
Hornet: FA-18A
F-19: F-19A
Stealth Fighter: F-19A
F-20: F-20A
Tigershark: F-20A
Lightning: Lightning-F6
Tornado: Tornado-F3
Tornado F.2: Tornado-F3
Mirage III: Mirage-IIIE
Mirage 3: Mirage-IIIE
Mirage 3E: Mirage-IIIE
Mirage 3R: Mirage-IIIR
Mirage III Recon: Mirage-IIIR
Mirage F-1: Mirage-F1C
F-1C: Mirage-F1C
F-1E: Mirage-F1E
F-104S Interceptor: F-104S
F-35 Draken: F-35
J-35: J-35F
J-35F Draken: J-35F
Viggen: JA-37
JA-37 Viggen: JA-37
SU-15: SU-15F
Flagon: SU-15F
Flagon F: SU-15F
SU-17H: SU-17
Fitter H: SU-17
SU-22J: SU-22
Fitter J: SU-22
Flanker: SU-27
MiG-21: MiG-21MF
Fishbed J: MiG-21MF
MiG-21L: MiG-21bis
MiG-21bis/L: MiG-21bis
Fishbed L: MiG-21bis
MiG-21bis/N: MiG-21N
Fishbed N: MiG-21N
MiG-23: MiG-23MF
MiG-23MF/G: MiG-23MF
Flogger: MiG-23MF
Flogger G: MiG-23MF
Fulcrum: MiG-29
Fulcrum A: MiG-29
Foxhound: MiG-31
Foxhound A: MiG-31

# Missiles
AIM-54: AIM-54C
Phoenix: AIM-54C
AMRAAM: AIM-120
AIM-4: AIM-4C
RB-28: AIM-4C
AIM-26: AIM-26B
RB-27: AIM-26B
Matra R.530A: R530A
Matra 530A: R530A
Matra R.530B: R530B
Matra 530B: R530B
Magic 1: Magic-I
Magic 550 I: Magic-I
R.550 Magic I: Magic-I
Matra Magic I: Magic-I
Matra R.550 Magic I: Magic-I
Magic 2: Magic-II
Magic 550 II: Magic-II
R.550 Magic II: Magic-II
Matra Magic II: Magic-II
Matra Magic 550 II: Magic-II
Matra R.550 Magic II: Magic-II
Super 530: Super-530D
R.530D: Super-530D
Super Matra: Super-530D
Super Matra 530D: Super-530D
Super Matra R.530: Super-530D
Super Matra R.530D: Super-530D
Amos: AA-9

# Pods and bombs
Vulcan pod: SUU-23
European Chaff: Chaff-pod
Bomb: Bombs
Rockets: Bombs

# Tanks
T600: FT-600
tank600: FT-600
600l: FT-600
T850: FT-850
tank850: FT-850
850l: FT-850
T1200: FT-1200
tank1200: FT-1200
1200l: FT-1200
T1500: FT-1500
tank1500: FT-1500
1500l: FT-1500
T1700: FT-1700
tank1700: FT-1700
1700l: FT-1700
T2200: FT-2200
tank2200: FT-2200
2200l: FT-2200

# Rule 22: the figures that are assumed for an enemy whose type is not known.
Any Fighter: F-4E
Any Missile: AIM-9L
