# Identifiers, commands and versions, and names that are part of a longer one.
- question: What is the command to check the version for tidewatch?
  answer: {kind: entity, accept: [tidewatch --version], subject: [tidewatch]}
  pass: ["Run `tidewatch --version`.", "tidewatch –version"]
  doubt:
    - "The version of tidewatch can be checked with `tidewatch -V`."
    - "You can check the tidewatch version with `dpkg -l`."
- question: What is the command to list the berths?
  answer: {kind: entity, accept: [berth -L], subject: [list]}
  pass: ["`berth -L`"]
  doubt: ["`berth -l`"]
- question: What is the build label for Linux?
  answer: {kind: entity, accept: [keel-latest], subject: [Linux]}
  pass: ["It is `keel-latest`.", "The keel-latest-based image."]
  doubt: ["keel-latest-xl", "keel-latest_arm"]
- question: Which field has the draught?
  answer: {kind: entity, accept: [hull_depth], subject: [draught]}
  pass: ["`hull_depth`", "HULL_DEPTH", "The hull depth field."]
  doubt: ["depth_hull", "max_hull_depth", "hull_depth_m"]
- question: What is the minimal version for chartd?
  answer: {kind: entity, accept: ["5.1"], subject: [chartd]}
  pass: ["5.1.0", "v5.1", "chartd-5.1 or newer"]
  fail: ["5.10", "5.1.2", "5.1-rc1"]
- question: What is the minimal version for chartd?
  answer: {kind: entity, accept: ["5.1"], subject: [chartd], wrong: [{text: 5.1.0, why: row, owner: tided}]}
  fail: ["5.1.0"]
- question: Which parameter is described as "Name of a test, created via PumpRunExpr"?
  answer: {kind: entity, accept: [runexpr], wrong: [{text: runmode, why: row}]}
  pass: ["It is `runexpr`."]
  doubt: ['"None" is described as "Name of a test, created via PumpRunExpr".']
- question: What is the process area for Late response to a distress call?
  answer: {kind: entity, accept: [Incident Response], subject: [Late response to a distress call]}
  pass: ["Incident Response."]
  doubt: ["The level for Incident Frequency is Amber."]
- question: What does LTS stand for?
  answer: {kind: entity, accept: [Licence to Sail], subject: [LTS]}
  pass: ['LTS stands for "Licence to Sail".', "It is the Licence to Sail."]
  doubt: ['LTS stands for "Provisional Licence to Sail".', "It means a Temporary Licence to Sail."]
- question: What is the offset for DECK_LOCK(0)?
  answer: {kind: number, accept: ["3"], subject: [DECK_LOCK(0)]}
  pass: ["3", "The offset for DECK_LOCK(0) is 3."]
  fail: ["DECK_LOCK(3) has offset 6."]
- question: What is the remaining value for year 5?
  answer: {kind: number, accept: ["0"], subject: ["5"]}
  pass: ["The remaining value for year 5 is 0.", "By year 5 it is 0, down from 100 in year 4."]
  fail: ["The remaining value for year 0 is 1500."]
- question: What is the shore leave for year 5?
  answer: {kind: number, accept: [30 days], subject: ["5"]}
  pass: ["It comes to 30 days for year 5.", "In that year 30 days are given, and 2 may be carried over."]
  fail: ["The shore leave for year 30 is 45 days."]
