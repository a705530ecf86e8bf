# The set-up of a modern battle. Each chart is rows of columns; docs/players/battle.md explains them.
source: The "Recommended Game Setup" page of a modern miniatures rule set that the page does not name.
origin: rulebook
tech-level: # step 2
  Cambodia: D
  Canada: A
  China: B
  Cuba: D
  Egypt: C
  Finland: A
  France: A
  Germany: A
  Indonesia: B
  Iran: B
  Iraq: C
  Israel: A
  Italy: B
  Japan: A
  Jordan: D
  Mexico: C
  Philippines: C
  Russia: B
  Saudi Arabia: B
  South Africa: C
  Sweden: A
  Thailand: C
  UK: A
  Ukraine: B
  USA: A
  Venezuela: D
  Vietnam: B
air-superiority: # step 4
  Afghanistan: 0
  Australia: +3
  Cambodia: 0
  China: +3
  Cuba: 0
  Egypt: +2
  France: +3
  Germany: +2
  Indian Air Force: +4
  Indonesia: +2
  Iran: +1
  Israel: +3
  Italy: +3
  Japan: +3
  Kuwait: +1
  Libya: 0
  Malaysia: +1
  Mexico: +1
  Myanmar: 0
  Niger: 0
  North Korea: +1
  Norway: +1
  Pakistan: +2
  Philippines: +1
  Russian Air Force: +7
  Saudi Arabia: +2
  South Africa: +1
  South Korea: +3
  Sudan: 0
  Sweden: +2
  Thailand: +1
  Turkey: +2
  UK: +3
  Ukraine: +2
  US Air Force: +15
  US Army aviation: +7
  US Marine Corps aviation: +5
  US Naval aviation: +8
  Venezuela: +1
  Vietnam: +1
  Yemen: 0
air-defense: # step 4
  Afghanistan: 0
  Algeria: +2
  Cambodia: 0
  China: +13
  Cuba: 0
  Denmark: +1
  Egypt: +7
  France: +6
  Germany: +6
  Greece: +4
  India: +11
  Indonesia: +3
  Iran: +10
  Israel: +12
  Italy: +6
  Japan: +5
  Jordan: 0
  Kuwait: +1
  Libya: 0
  Malaysia: +1
  Mexico: +1
  Morocco: +2
  Myanmar: 0
  Pakistan: +2
  Philippines: +1
  Poland: +5
  Russia: +15
  Saudi Arabia: +9
  South Korea: +7
  Sudan: 0
  Sweden: +4
  Taiwan: +4
  Thailand: +3
  Turkey: +8
  UK: +5
  Ukraine: +8
  USA: +14
  Venezuela: +1
  Vietnam: +3
force-projection: # step 4
  Australia: -14
  Cambodia: -28
  Canada: -16
  Chile: -22
  China: -12
  Cuba: -28
  Denmark: -26
  Egypt: -18
  France: -10
  Germany: -16
  Greece: -22
  India: -14
  Indonesia: -20
  Iran: -20
  Iraq: -26
  Israel: -22
  Italy: -14
  Japan: -14
  Jordan: -28
  Kuwait: -26
  Malaysia: -22
  Mexico: -20
  Morocco: -22
  Philippines: -22
  Russia: -12
  Saudi Arabia: -18
  South Africa: -26
  South Korea: -16
  Sweden: -26
  Thailand: -20
  Turkey: -14
  UK: -10
  Ukraine: -22
  USA: -8
  Venezuela: -22
point-modifiers: {home: +4, friendly-bases: +2, neighboring: -2, tied-up: -8} # step 4
drone-modifiers: {supremacy: +2, superiority: +1, inferiority: -1, suppression: -2} # step 7
# The page prints neither of these charts. Its examples give one cell of each.
discovery: # step 3
  C: {A: 4}
airspace-presence: # step 5
  high: {parity: 6}
